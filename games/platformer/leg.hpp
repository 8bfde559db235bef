// How the bot carries out one step of a route.
#pragma once

#include <cmath>

#include "platformer/hero.hpp"
#include "platformer/level.hpp"

namespace platformer {

// Left or right, until one more update would not bring it nearer.
inline float walk_towards(const Hero& hero, float x) {
  const float away = x - hero.feet().x;
  return std::abs(away) <= hero.top_speed() * dt / 2 + 0.1F ? 0 : std::copysign(1.0F, away);
}

// A leap is a jump with a dash in it.
constexpr bool is_a_jump(Kind kind) { return kind == Kind::jump || kind == Kind::leap; }

struct LegOptions {
  int hold = 999;        // the most updates for which a jump is held
  bool hurries = false;  // it dashes wherever there is room to
};

class Leg {
 public:
  explicit Leg(const Step& step, const LegOptions& options = {}) : step_(step), options_(options) {}

  Controls steer(const Hero& hero);
  bool is_done(const Hero& hero) const;

 private:
  bool is_on_foot() const { return step_.kind == Kind::walk || step_.kind == Kind::dash; }
  bool wants_to_dash(const Hero& hero) const;

  Step step_;
  LegOptions options_;
  bool pressed_ = false;
  bool begun_ = false;
  bool pushed_ = false;
};

}  // namespace platformer
