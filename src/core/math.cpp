#include "coinop/math.hpp"

#include "coinop/error.hpp"

namespace coinop {

float wrap(float value, float low, float high) {
  if (value >= low && value < high) return value;
  const float rest = std::fmod(value - low, high - low);
  const float wrapped = rest < 0 ? high + rest : low + rest;
  return wrapped >= high ? low : wrapped;  // a value just below `low` can round up to `high`
}

Vec2 rotated(Vec2 v, float angle) { return Transform::rotation(angle).direction(v); }

Rect intersection(const Rect& a, const Rect& b) {
  const float left = std::max(a.x, b.x);
  const float top = std::max(a.y, b.y);
  return {left, top, std::max(0.0F, std::min(a.right(), b.right()) - left),
          std::max(0.0F, std::min(a.bottom(), b.bottom()) - top)};
}

Rect fit(Vec2 content, const Rect& frame) {
  return Rect::around(frame.center(), content * std::min(frame.width / content.x, frame.height / content.y));
}

Vec2 wrap(Vec2 point, const Rect& world) {
  return {wrap(point.x, world.x, world.right()), wrap(point.y, world.y, world.bottom())};
}

Vec2 wrapped_offset(Vec2 from, Vec2 to, const Rect& world) { return wrap(to - from, Rect::around({}, world.size())); }

Transform Transform::rotation(float angle) {
  const Vec2 axis = heading(angle);
  return {axis, perpendicular(axis)};
}

Transform Transform::inverse() const {
  const float area = cross(x_axis, y_axis);
  if (area == 0) throw Error("a transform with a scale of zero has no inverse");
  Transform result{Vec2{y_axis.y, -x_axis.y} / area, Vec2{-y_axis.x, x_axis.x} / area};
  result.origin = -result.direction(origin);
  return result;
}

Rect Transform::bounds(const Rect& rect) const {
  const Vec2 across = x_axis * rect.width;
  const Vec2 down = y_axis * rect.height;
  return Rect::around(*this * rect.center(),
                      {std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)});
}

}  // namespace coinop
