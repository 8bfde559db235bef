// The worlds of shapes as the overlay shows them.
#include <variant>

#include "coinop/canvas.hpp"
#include "coinop/collision_world.hpp"
#include "coinop/solids.hpp"
#include "collision/solids/solid_world.hpp"

namespace coinop {

void draw_outline(const Canvas& canvas, const Shape& shape, Color color, float width) {
  if (!touches(bounds(shape), canvas.visible())) return;
  const Style style{.stroke = color, .width = width};
  if (const auto* circle = std::get_if<Circle>(&shape)) canvas.circle(circle->center, circle->radius, style);
  if (const auto* rect = std::get_if<Rect>(&shape)) canvas.rect(*rect, style);
  if (const auto* polygon = std::get_if<Polygon>(&shape)) canvas.polygon(polygon->points(), style);
}

void Colliders::count_into(Census& census) const { census.add("Colliders", size()); }

void Colliders::outline(const Canvas& world, float pixel) const {
  grid_.each([&](Collider collider, const Shape& shape) {
    if (is_in(collider, ~std::uint64_t{0})) draw_outline(world, shape, moving, pixel);
  });
}

void Solids::count_into(Census& census) const { census.add("Solids", size()); }

void Solids::outline(const Canvas& world, float pixel) const {
  for (const SolidWorld::Body& body : world_->bodies) {
    if (!contains(body.id)) continue;
    const Color solid = body.strength == SolidOptions::immovable ? fixed : moving;
    draw_outline(world, body.box.rect(), body.one_way ? sensing : solid, pixel);
  }
}

}  // namespace coinop
