// The meter, and the checks that each number passes on its way to Box2D.
#pragma once

#include <algorithm>

#include "love/core/game.hpp"
#include "physics/checks.hpp"
#include "physics/scale.hpp"

namespace coinop::love::bodies {

using physics::checked;
using physics::max_effort;
using physics::max_measure;

// For what a game may set to math.huge, meaning "as much as there is". LÖVE lets a negative amount through as well,
// which would abort Box2D or fill a world with NaNs, so it counts as none.
inline float capped(std::string_view what, float value, float most) {
  return checked(what, std::clamp(value, 0.0F, most), 0, most);
}
// A negative damping speeds a body up.
inline float checked_damping(float damping) { return checked("damping", std::min(damping, max_effort), max_effort); }
inline float checked_friction(float friction) { return capped("friction", friction, 1e6F); }
inline float checked_restitution(float restitution) { return checked("restitution", restitution, 1000); }

// One meter serves every world.
class Units final : public Module, public physics::Scale {
 public:
  explicit Units(Game& /*game*/) : Scale(30) {}

  void set_meter(float meter) {
    if (meter < 1) throw Error("Physics error: invalid meter");
    meter_ = checked("the meter", meter, 1, 1e6F);
  }

  b2Vec2 point(Vec2 given) const { return meters(checked("a position", given)); }
  b2Transform place(Vec2 position, float angle) const { return {point(position), b2Rot(checked("an angle", angle))}; }
  float length(float given) const { return meters(checked("a length", given)); }
  // Of a torque or an inertia, which hold a length twice.
  float square_meters(float given) const { return meters(meters(given)); }
  float square_pixels(float given) const { return pixels(pixels(given)); }
  float most_force(float given) const { return meters(capped("a force", given, max_effort)); }
  float most_torque(float given) const { return square_meters(capped("a torque", given, max_effort)); }
};

}  // namespace coinop::love::bodies
