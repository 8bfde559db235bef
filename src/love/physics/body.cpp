#include "love/physics/body.hpp"

#include <box2d/box2d.h>

#include <algorithm>
#include <limits>

#include "love/physics/fixture.hpp"
#include "love/physics/shape.hpp"
#include "physics/geometry.hpp"
#include "physics/guards.hpp"

namespace coinop::love::bodies {
namespace {

constexpr float min_inertia = 1e-10F;

// As in LÖVE, a dynamic body with no mass counts as one kilogram.
float usable_mass(float mass) { return mass > 0 ? std::clamp(mass, physics::min_mass, physics::max_mass) : 1; }

float inertia_about_center(const b2MassData& data) { return data.I - data.mass * b2Dot(data.center, data.center); }

void send_mass(b2Body& body, const b2MassData& data) {
  physics::set_mass(body, usable_mass(data.mass), data.center,
                    data.I > 0 ? std::max(inertia_about_center(data), min_inertia) : 0);
}

}  // namespace

b2Body& Body::unlocked() const {
  world().unlocked();
  return get();
}

void Body::reset_mass() const {
  b2MassData total{.mass = 0, .center = {0, 0}, .I = 0};
  for (b2Fixture* fixture = get().GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
    const float density = Fixture::of(*fixture).density;
    if (density == 0 || !physics::can_compute_mass(*fixture->GetShape())) continue;
    const b2MassData part = mass_of(*fixture->GetShape(), density);
    total.mass += part.mass;
    total.center += part.mass * part.center;
    total.I += part.I;
  }
  if (total.mass > 0) total.center *= 1 / std::max(total.mass, std::numeric_limits<float>::min());
  // If the mass has to be clamped, the inertia is scaled with it.
  if (const float usable = usable_mass(total.mass); total.mass > 0 && usable != total.mass) {
    total.I = total.I / total.mass * usable;
    total.mass = usable;
  }
  send_mass(get(), total);
}

void Body::set_mass(const b2MassData& data) const {
  b2Body& box2d = unlocked();
  if (box2d.GetType() != b2_dynamicBody) return;
  const b2MassData usable{.mass = usable_mass(data.mass), .center = data.center, .I = data.I};
  if (usable.I > 0 && !box2d.IsFixedRotation() && inertia_about_center(usable) <= 0) {
    throw Error("A body's inertia must be more than its mass times the squared distance to its centre of mass.");
  }
  send_mass(box2d, usable);
}

void Body::destroy() {
  world().get().DestroyBody(&get());
  detach();
}

}  // namespace coinop::love::bodies
