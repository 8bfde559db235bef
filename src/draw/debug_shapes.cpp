// Draws the outlines that collision and physics worlds describe as data, for the overlay and for RigidBodies::draw.
#include "coinop/canvas.hpp"
#include "coinop/inspection.hpp"

namespace coinop {

void draw_debug_shape(const Canvas& canvas, const DebugShape& shape, float width) {
  if (shape.bounds && !touches(*shape.bounds, canvas.visible())) return;
  const Canvas posed = canvas.at(canvas.between(shape.pose.before, shape.pose.position)).rotated(shape.pose.angle);
  const Style style{.stroke = shape.color, .width = width};
  const Pen pen{shape.color, width};
  if (const auto* circle = std::get_if<Circle>(&shape.geometry)) posed.circle(circle->center, circle->radius, style);
  if (const auto* rect = std::get_if<Rect>(&shape.geometry)) posed.rect(*rect, style);
  if (const auto* line = std::get_if<DebugShape::Segment>(&shape.geometry)) posed.line(line->from, line->to, pen);
  if (const auto* path = std::get_if<DebugShape::Path>(&shape.geometry))
    path->closed ? posed.polygon(path->points, style) : posed.polyline(path->points, pen);
}

}  // namespace coinop
