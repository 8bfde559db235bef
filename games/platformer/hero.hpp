// How the fox walks, jumps, dashes and falls.
#pragma once

#include <coinop/solids.hpp>

#include <optional>
#include <utility>

#include "platformer/rules.hpp"

namespace platformer {

struct Controls {
  float walk = 0;  // from -1 to 1
  bool jump = false;
  bool down = false;
  bool dash = false;
};

// A box that moves, and where it was an update ago.
struct Body {
  Rect box{};
  Rect before = box;

  void move_to(const Rect& place) { before = std::exchange(box, place); }
  // All that it passed through in the last update.
  Rect swept() const {
    const Rect corners = coinop::bounds(before.corner(), box.corner());
    return Rect::at(corners.corner(), corners.size() + box.size());
  }
};

class Hero {
 public:
  // What came of one update.
  struct Outcome {
    bool jumped = false;
    bool dashed = false;
    float landing_speed = 0;
    std::optional<coinop::Solid> bumped{};  // with its head
    std::optional<coinop::Solid> rammed{};  // in a dash
  };

  // The movement must outlast it.
  Hero(coinop::Solids& solids, const Movement& movement, Vec2 feet, int strength);

  Outcome update(coinop::Solids& solids, const Controls& controls);
  // Letting go of jump does not cut this short, and it gives the dash back.
  void launch(float speed);
  // Off an enemy: as high as a jump, if jump is held.
  void bounce();
  void stop_dash() { dash_left_ = 0; }
  void set_strength(coinop::Solids& solids, int strength);

  coinop::Solid solid() const { return solid_; }
  const Body& body() const { return body_; }
  Vec2 feet() const { return feet_of(body_.box); }
  const std::optional<coinop::Solid>& ground() const { return ground_; }
  int strength() const { return strength_; }
  float fall_speed() const { return fall_speed_; }
  float run_speed() const { return run_speed_; }
  // What it runs at with a direction held.
  float top_speed() const { return pushing_ ? push_speed : movement_->walk_speed + surge_; }
  float surge() const { return surge_; }
  float facing() const { return facing_; }
  const Controls& held() const { return held_; }
  bool is_pushing() const { return pushing_; }
  bool is_blocked() const { return blocked_; }
  bool is_on_ice() const { return ground_ && on_ice_; }
  bool is_on_a_slope() const { return ground_ && slope_ != 0; }
  bool is_dashing() const { return dash_left_ > 0; }
  bool can_dash() const { return movement_->has_dash && has_dash_ && dash_wait_ == 0; }

 private:
  float weight(const Controls& controls) const;
  bool try_jump(const Controls& controls);
  bool try_dash(const Controls& controls);
  void run(const Controls& controls);
  void take_off(float speed);
  Outcome note_hits(const coinop::Moved& moved);

  const Movement* movement_;
  Body body_;
  coinop::Solid solid_;
  int strength_;
  std::optional<coinop::Solid> ground_;
  Controls held_{.jump = true, .down = true, .dash = true};  // so that the press that left a menu does nothing here
  float fall_speed_ = 0;
  float run_speed_ = 0;
  float surge_ = 0;
  float slope_ = 0;  // above 0 where the ground falls to the right
  float drift_ = 0;  // the speed of the lift that it left, kept until the player steers
  float facing_ = 1;
  int coyote_ = 0;
  int buffer_ = 0;
  int dash_buffer_ = 0;
  int dash_left_ = 0;
  int dash_wait_ = 0;
  bool has_dash_ = true;
  bool on_ice_ = false;
  bool can_cut_ = false;
  bool pushing_ = false;
  bool blocked_ = false;
};

}  // namespace platformer
