#include "physics/debug_shapes.hpp"

#include <box2d/box2d.h>

#include <vector>

namespace coinop::physics {
namespace {

// Returns a shape's outline as a polyline. For a circle it returns only a spoke, which shows the circle's angle.
std::vector<Vec2> polyline_of(const b2Shape& shape, const Scale& scale) {
  std::vector<Vec2> points;
  const auto append = [&](const b2Vec2* first, int count) {
    for (const b2Vec2 point : std::span(first, count)) points.push_back(scale.pixels(point));
  };
  if (const auto* circle = dynamic_cast<const b2CircleShape*>(&shape)) {
    points = {scale.pixels(circle->m_p), scale.pixels(circle->m_p) + Vec2{scale.pixels(shape.m_radius), 0}};
  } else if (const auto* polygon = dynamic_cast<const b2PolygonShape*>(&shape)) {
    append(polygon->m_vertices, polygon->m_count);
    points.push_back(points.front());
  } else if (const auto* edge = dynamic_cast<const b2EdgeShape*>(&shape)) {
    points = {scale.pixels(edge->m_vertex1), scale.pixels(edge->m_vertex2)};
  } else if (const auto* chain = dynamic_cast<const b2ChainShape*>(&shape)) {
    append(chain->m_vertices, chain->m_count);
  }
  return points;
}

}  // namespace

void describe_fixtures(const b2World& world, const Scale& scale, Callback<void(const DebugShape&)> visit) {
  for (const b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
    if (!body->IsEnabled()) continue;
    const Vec2 position = scale.pixels(body->GetPosition());
    const DebugShape::Pose pose{position, position, body->GetAngle()};
    const Color solid = body->GetType() == b2_staticBody ? Inspected::fixed : Inspected::moving;
    for (const b2Fixture* fixture = body->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
      const b2Shape& shape = *fixture->GetShape();
      const Color color = fixture->IsSensor() ? Inspected::sensing : solid;
      const std::vector<Vec2> points = polyline_of(shape, scale);
      if (shape.GetType() == b2Shape::e_circle) visit({Circle{points[0], scale.pixels(shape.m_radius)}, color, pose});
      visit({DebugShape::Path{points}, color, pose});
    }
  }
}

}  // namespace coinop::physics
