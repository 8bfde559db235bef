// LÖVE's meter, which converts pixels to Box2D's metres, and the range checks that each number passes on its way to
// Box2D.
#pragma once

#include <algorithm>

#include "love/core/common.hpp"
#include "physics/checks.hpp"
#include "physics/scale.hpp"

namespace coinop::love::bodies {

using physics::checked;
using physics::max_force;
using physics::max_magnitude;

// Checks an amount that a game may set to math.huge to mean "no limit". LÖVE also accepts a negative amount, which
// would abort Box2D or fill a world with NaNs, so here it counts as 0.
inline float clamped_amount(std::string_view what, float value, float high) {
  return checked(what, std::clamp(value, 0.0F, high), 0, high);
}
// A negative damping is allowed, and speeds a body up.
inline float checked_damping(float damping) { return checked("damping", std::min(damping, max_force), max_force); }
inline float checked_friction(float friction) { return clamped_amount("friction", friction, 1e6F); }
inline float checked_restitution(float restitution) { return checked("restitution", restitution, 1000); }

// As in LÖVE, all worlds share one meter.
class Units final : public Module, public physics::Scale {
 public:
  explicit Units(Game& /*game*/) : Scale(30) {}

  void set_meter(float meter) {
    if (meter < 1) throw Error("Physics error: invalid meter");
    meter_ = checked("the meter", meter, 1, 1e6F);
  }

  b2Vec2 point(Vec2 given) const { return meters(checked("a position", given)); }
  b2Transform transform(Vec2 position, float angle) const {
    return {point(position), b2Rot(checked("an angle", angle))};
  }
  float length(float given) const { return meters(checked("a length", given)); }
  float rope_length(float given) const { return meters(clamped_amount("a rope's length", given, max_magnitude)); }
  // These two convert a torque or an inertia, whose unit has length squared.
  float square_meters(float given) const { return meters(meters(given)); }
  float square_pixels(float given) const { return pixels(pixels(given)); }
  float force_limit(float given) const { return meters(clamped_amount("a force", given, max_force)); }
  float torque_limit(float given) const { return square_meters(clamped_amount("a torque", given, max_force)); }
};

}  // namespace coinop::love::bodies
