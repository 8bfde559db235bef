// A shot in flight, the player's or an enemy's.
#pragma once

#include "starpath/stage/gun.hpp"

namespace starpath {

class Enemy;

class Shot : public Mover {
 public:
  using Self = coinop::Ref<Shot>;

  static Self launch(Field& field, const ShotKind& kind, const Gun& gun, coinop::Vec2 from, float angle);
  Shot(Field& field, const ShotKind& kind, const Gun& gun, coinop::Vec2 from, float angle);

  void update(const Self& self, Field& field);
  void draw(const Brush& brush) const;

  void strike(const Self& self, Field& field, const coinop::Ref<Enemy>& enemy);
  // Against the ship, or another shot.
  void burst(const Self& self, Field& field, const coinop::Life& struck = {}) const;
  void vanish(const Self& self, Field& field) const;

  Side side() const { return side_; }
  float damage() const { return damage_; }
  coinop::Color color() const { return color_; }
  std::string_view source() const { return source_; }
  float age() const { return age_; }
  bool is_solid() const { return kind_->solid; }
  // The share of the way to its target by which it veers in each update, for as long as it homes.
  float homing() const { return kind_->homes_for == 0 || age_ < kind_->homes_for ? homing_ : 0; }
  // Its velocity, with any zigzag averaged out.
  coinop::Vec2 drift() const { return zigzags_ ? coinop::heading(course_) * (length(velocity) * 0.707F) : velocity; }
  bool zigzags() const { return zigzags_; }
  bool is_orbiting() const { return orbit_ > 0; }

 private:
  float pace() const;
  float swerve() const;
  void circle_owner(Field& field);
  void home_in(Field& field);
  bool meet_wall(const Self& self, Field& field);
  void expire(const Self& self, Field& field) const;
  Gun gun_here(float facing) const {
    return {.side = side_, .position = position, .angle = facing, .color = color_, .source = source_};
  }

  const ShotKind* kind_;
  Side side_;
  coinop::Color color_;
  Mount owner_;
  Mount target_;
  coinop::Life spares_;
  std::string_view source_;
  float course_;  // what it swerves about; in orbit, where it is on the circle
  float speed_;
  float damage_;
  float homing_;
  float life_ = 0;
  float age_ = 0;
  float curve_ = 0;
  float orbit_ = 0;
  float hand_;  // 1 or -1: the side to which it first swerves
  int bounces_;
  int pierce_ = 0;
  bool zigzags_;
  bool waves_ = false;
  bool fast_slow_ = false;
  bool slow_fast_ = false;
};

}  // namespace starpath
