#include "physics/guards.hpp"

#include <algorithm>

#include "core/log.hpp"
#include "physics/checks.hpp"

namespace coinop::physics {

b2PolygonShape polygon_of(std::span<const Vec2> corners, const Scale& scale) {
  b2PolygonShape polygon;
  polygon.m_count = static_cast<int>(corners.size());
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec2 normal = -perpendicular(normalized(corners[(i + 1) % corners.size()] - corners[i]));
    polygon.m_vertices[i] = scale.meters(corners[i]);
    polygon.m_normals[i] = {normal.x, normal.y};
    polygon.m_centroid += scale.meters(corners[i] / static_cast<float>(corners.size()));
  }
  return polygon;
}

bool can_compute_mass(const b2Shape& shape) {
  if (shape.GetType() != b2Shape::e_polygon) return true;
  const auto& polygon = static_cast<const b2PolygonShape&>(shape);
  const b2Vec2* corners = polygon.m_vertices;
  // The area is summed in the same order as in Box2D, so that it rounds in the same way.
  float area = 0;
  for (int i = 2; i < polygon.m_count; ++i)
    area += 0.5F * b2Cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
  return area > b2_epsilon;
}

void set_mass(b2Body& body, float mass, b2Vec2 center, float inertia) {
  b2MassData data{.mass = mass, .center = center, .I = 0};
  if (inertia > 0) {
    // Box2D wants the inertia about the origin. It subtracts this offset again, and aborts if rounding leaves zero.
    const float offset = mass * b2Dot(center, center);
    data.I = offset + std::max(inertia, offset * 1e-6F);
  }
  body.SetMassData(&data);
}

bool has_diverged(const b2Body& body, const Scale& scale) {
  return !is_in_range(scale.pixels(body.GetPosition())) || !is_in_range(scale.pixels(body.GetLinearVelocity())) ||
         !is_in_range({body.GetAngle(), body.GetAngularVelocity()});
}

void warn_of_lost_joints() {
  warn("a body flew out of range, so its joints were removed; look for joints that pull against each other");
}

Vec2 reaction_force(const b2Joint& joint, float steps_a_second, const Scale& scale) {
  const b2Vec2 force = joint.GetReactionForce(steps_a_second);
  // Box2D leaves a joint's axes uninitialised until the joint is first solved.
  return force.IsValid() ? scale.pixels(force) : Vec2{};
}

}  // namespace coinop::physics
