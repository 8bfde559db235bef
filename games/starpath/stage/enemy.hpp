// An enemy on the field. All that sets one kind apart from another is in its EnemyKind.
#pragma once

#include <coinop/state_machine.hpp>

#include <array>
#include <optional>

#include "starpath/rules/enemy_kind.hpp"
#include "starpath/rules/stats.hpp"
#include "starpath/stage/gun.hpp"

namespace starpath {

class Enemy : public Mover {
 public:
  using Self = coinop::Ref<Enemy>;
  static constexpr float contact_damage = 30;

  // From beyond the edge of the screen.
  static Self send(Field& field, const EnemyKind& kind);
  // At `position`, on its way along `course`, an angle.
  static Self put(Field& field, const EnemyKind& kind, coinop::Vec2 position, float course);
  Enemy(Field& field, const EnemyKind& kind, coinop::Vec2 position, float course);

  void update(const Self& self, Field& field);
  void draw(const Brush& brush) const;
  // Armour stops a hit that comes `from` in front of it.
  void hit(const Self& self, Field& field, float damage = 100, std::optional<coinop::Vec2> from = {});
  // For one whose course is led: where it is to be after this update, and how it faces.
  void lead(Field& field, coinop::Vec2 place, float facing);
  Gun gun(const Self& self) const;

  const EnemyKind& kind() const { return *kind_; }
  float hp() const { return hp_; }
  float health() const { return hp_ / full_hp_; }
  float age() const { return age_; }
  bool is_armoured_towards(coinop::Vec2 place) const;
  std::span<const coinop::Vec2> outline() const { return outline_; }
  bool is_on_screen() const;
  bool is_flashing() const { return flash_ > 0; }
  bool is_immune() const { return is_warded || gunnery_.is(Gunnery::halted); }
  bool is_shielded() const { return kind_->shield > 0 && static_cast<int>(age_ / kind_->shield) % 2 == 1; }

  // A guardian sets these for its body.
  bool is_warded = false;
  float least_health = 0;  // no hit takes it below this share of its HP

 private:
  enum class Gunnery : std::uint8_t { waiting, charging, halted };

  coinop::Polygon hull() const;
  void steer(Field& field);
  void work_weapon(const Self& self, Field& field, const Weapon& weapon);
  void sap(Field& field);
  void die(const Self& self, Field& field) const;

  const EnemyKind* kind_;
  std::array<coinop::Vec2, 8> outline_{};  // of a rock
  float course_;
  float speed_;
  float full_hp_;
  float hp_;
  float age_ = 0;
  float flash_ = 0;
  float interval_ = 0;
  float reload_ = 0;
  coinop::StateMachine<Gunnery> gunnery_;
  const Stats* drain_ = nullptr;  // what it saps
  Mount victim_;                  // while it does
};

}  // namespace starpath
