#include "physics/body.hpp"

#include <algorithm>

#include "physics/checks.hpp"
#include "physics/geometry.hpp"

namespace coinop::physics {
namespace {

Vec2 clamped(Vec2 value) {
  return {std::clamp(value.x, -max_magnitude, max_magnitude), std::clamp(value.y, -max_magnitude, max_magnitude)};
}

// Combines the parts' masses, centres and moments of inertia one at a time, by the parallel axis theorem.
void compute_mass(Body& body, float meter) {
  body.center = {};
  body.actual_mass = body.mass.value_or(1);
  body.inertia = 0;
  if (body.type != BodyType::dynamic) return;
  // A sensor on a solid body has no mass, so that a wide field of view does not make its owner heavy.
  const bool has_solid = std::ranges::any_of(body.parts, [](const Part& part) { return !part.sensor; });
  float total = 0;
  float gyration_squared = 0;
  for (const Part& part : body.parts) {
    if (part.sensor && has_solid) continue;
    const AreaMoments own = area_moments(part.shape);
    const float added = own.area / (meter * meter) * part.material.density;
    if (added == 0) continue;
    total += added;
    const float share = added / total;
    const Vec2 apart = own.center - body.center;
    gyration_squared = lerp(gyration_squared, own.gyration_squared, share) + share * (1 - share) * dot(apart, apart);
    body.center += apart * share;
  }
  if (total == 0) return;
  body.actual_mass = body.mass.value_or(std::clamp(total, min_mass, max_mass));
  if (!body.fixed_rotation) body.inertia = body.actual_mass * gyration_squared;
}

}  // namespace

void Body::update_from_parts(const CollisionClasses& classes, float meter) {
  box = parts.empty() ? Rect{} : parts.front().box;
  kinds = meets = 0;
  has_sensor = false;
  for (const Part& part : parts) {
    box = box_around(box, part.box);
    kinds |= CollisionClasses::bit(part.kind);
    meets |= classes.met_by(part.kind);
    has_sensor = has_sensor || part.sensor;
  }
  compute_mass(*this, meter);
}

void Body::set_angle(float to) {
  if (to == angle) return;
  angle = to;
  facing = heading(angle);
}

void Body::apply_impulse(Vec2 impulse, float spin_impulse) {
  if (type != BodyType::dynamic) return;
  velocity = clamped(velocity + impulse / actual_mass);
  if (inertia > 0) spin = std::clamp(spin + spin_impulse / inertia, -max_magnitude, max_magnitude);
}

void Body::integrate(float dt, Vec2 gravity) {
  if (type == BodyType::dynamic) {
    velocity += gravity * (gravity_scale * dt);
    if (force != Vec2{} || torque != 0) apply_impulse(force * dt, torque * dt);
    if (damping > 0) velocity /= 1 + dt * damping;
    if (spin_damping > 0) spin /= 1 + dt * spin_damping;
  }
  const float angle_before = angle;
  position += velocity * dt;
  if (spin != 0) {
    const Vec2 arm = transform().direction(center);
    set_angle(angle + spin * dt);
    position += arm - transform().direction(center);
  }
  if (is_in_range(position) && is_in_range(velocity) && is_in_range({angle, spin})) return;
  position = before;
  set_angle(angle_before);
  stop();
}

void Body::stop() {
  velocity = {};
  spin = 0;
}

}  // namespace coinop::physics
