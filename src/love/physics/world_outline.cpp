// A World as the overlay shows it.
#include <box2d/box2d.h>

#include <vector>

#include "love/physics/world.hpp"

namespace coinop::love::bodies {
namespace {

thread_local std::uint64_t world_updates = 0;

void outline_shape(const Canvas& canvas, const b2Shape& shape, float meter, const Pen& pen) {
  const auto in_pixels = [meter](b2Vec2 point) { return Vec2{point.x, point.y} * meter; };
  std::vector<Vec2> points;
  const auto take = [&](const b2Vec2* first, int count) {
    for (const b2Vec2 point : std::span(first, count)) points.push_back(in_pixels(point));
  };
  if (const auto* circle = dynamic_cast<const b2CircleShape*>(&shape)) {
    const Vec2 centre = in_pixels(circle->m_p);
    canvas.circle(centre, shape.m_radius * meter, {.stroke = pen.color, .width = pen.width});
    points = {centre, centre + Vec2{shape.m_radius * meter, 0}};
  } else if (const auto* polygon = dynamic_cast<const b2PolygonShape*>(&shape)) {
    take(polygon->m_vertices, polygon->m_count);
    points.push_back(points.front());
  } else if (const auto* edge = dynamic_cast<const b2EdgeShape*>(&shape)) {
    points = {in_pixels(edge->m_vertex1), in_pixels(edge->m_vertex2)};
  } else if (const auto* chain = dynamic_cast<const b2ChainShape*>(&shape)) {
    take(chain->m_vertices, chain->m_count);
  }
  canvas.polyline(points, pen);
}

}  // namespace

void World::note_update(const Units& units) {
  meter_ = units.meter();
  update_number_ = ++world_updates;
}

// The last level's world may live on until it is collected.
bool World::is_in_play() const {
  constexpr std::uint64_t most_worlds_at_once = 8;
  return box_ && update_number_ > 0 && world_updates - update_number_ < most_worlds_at_once;
}

void World::count_into(Census& census) const {
  if (!is_in_play()) return;
  census.add("Bodies", box_->GetBodyCount() - 1);  // but for the ground
  census.add("Contacts", box_->GetContactCount());
}

void World::outline(const Canvas& world, float pixel) const {
  if (!is_in_play()) return;
  for (const b2Body* body = box_->GetBodyList(); body != nullptr; body = body->GetNext()) {
    if (!body->IsEnabled()) continue;
    const Canvas placed =
        world.at(Vec2{body->GetPosition().x, body->GetPosition().y} * meter_).rotated(body->GetAngle());
    const Color color = body->GetType() == b2_staticBody ? fixed : moving;
    for (const b2Fixture* fixture = body->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
      outline_shape(placed, *fixture->GetShape(), meter_, {fixture->IsSensor() ? sensing : color, pixel});
  }
}

}  // namespace coinop::love::bodies
