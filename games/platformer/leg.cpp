#include "platformer/leg.hpp"

namespace platformer {

Controls Leg::steer(const Hero& hero) {
  Controls controls{.walk = walk_towards(hero, step_.feet.x), .dash = wants_to_dash(hero)};
  if (is_on_foot()) return controls;
  // A spring or a feather may have begun the jump.
  begun_ = begun_ || (!hero.ground() && (pressed_ || hero.fall_speed() < 0));
  if (begun_) {
    controls.jump = is_a_jump(step_.kind) && hero.fall_speed() < 0 && --options_.hold > 0;
    // A box is for landing on, so it rises past one before it goes on.
    pushed_ = (pushed_ || hero.is_pushing()) && hero.feet().y > step_.feet.y;
    if (pushed_) controls.walk = 0;
    return controls;
  }
  // A button must be up before it can be pressed.
  pressed_ = hero.ground() && !hero.held().jump && !hero.held().down;
  if (!pressed_) return {};
  (step_.kind == Kind::drop ? controls.down : controls.jump) = true;
  return controls;
}

bool Leg::wants_to_dash(const Hero& hero) const {
  if (!hero.can_dash() || hero.held().dash || hero.is_pushing()) return false;
  const float away = std::abs(step_.feet.x - hero.feet().x);
  const float reach = dash_speed * dash_updates * dt;
  if (step_.kind == Kind::dash) return hero.is_blocked() || (options_.hurries && away > reach);
  if (step_.kind != Kind::leap && !options_.hurries) return false;
  if (hero.ground()) return step_.kind == Kind::walk && away > reach;
  // In the air it saves the dash until the last moment: when that will just get there, or before it sinks too low.
  const float above = step_.feet.y - hero.feet().y;
  if (away < reach - tile / 2) return false;
  return (away < reach + tile / 4 && above > 10) || (hero.fall_speed() > 0 && above < 45);
}

bool Leg::is_done(const Hero& hero) const {
  if (!hero.ground()) return false;
  if (!is_on_foot()) return begun_;
  return walk_towards(hero, step_.feet.x) == 0 || (step_.kind == Kind::walk && hero.is_blocked());
}

}  // namespace platformer
