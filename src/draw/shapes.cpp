// Canvas's shapes. Circles, boxes and lines are one record each, and the fragment shader finds their edges.
#include <algorithm>
#include <optional>

#include "coinop/canvas.hpp"
#include "draw/internals.hpp"
#include "draw/triangulate.hpp"

namespace coinop {
namespace {

// `to_pixels` has its origin at the box's centre. With no stroke the box is filled.
void add_rounded(const Canvas& canvas, const Transform& to_pixels, Vec2 half, float radius, float stroke, Color color) {
  const float scale = pixel_scale(to_pixels);
  if (!(scale > 0)) return;
  const float beyond = stroke / 2 + edge_margin / scale;
  Internals::add(canvas, {.points = corners(to_pixels, Rect::around({}, half * 2).grown(beyond)),
                          .source = {half.x * scale, half.y * scale, radius * scale, stroke / 2 * scale},
                          .color = color,
                          .form = Form::rounded});
}

bool is_stroked(const Style& style) { return style.stroke.a > 0 && style.width > 0; }

// Returns the points in pixels. It drops repeated points, because a segment of no length has no direction.
std::span<const Vec2> outline_of(const Canvas& canvas, std::span<const Vec2> points, bool closed) {
  std::vector<Vec2>& outline = Internals::list(canvas).outline;
  outline.clear();
  for (const Vec2 point : points) {
    const Vec2 pixel = Internals::transform(canvas) * point;
    if (outline.empty() || outline.back() != pixel) outline.push_back(pixel);
  }
  if (closed && outline.size() > 1 && outline.front() == outline.back()) outline.pop_back();
  return outline;
}

// Returns the offset from a corner to where the edges of its two segments meet. Returns nothing if the mitre would be a
// long spike, or would fold a short segment over; the caller then makes a round join.
std::optional<Vec2> mitre(Vec2 before, Vec2 corner, Vec2 after, float reach) {
  const Vec2 in = normalized(corner - before);
  const Vec2 out = normalized(after - corner);
  const float openness = 1 + dot(in, out);
  if (openness < 0.2F) return std::nullopt;
  const Vec2 offset = perpendicular(in + out) * (reach / openness);
  if (std::abs(dot(offset, in)) > std::min(distance(before, corner), distance(corner, after))) return std::nullopt;
  return offset;
}

void add_stroke(const Canvas& canvas, std::span<const Vec2> pixels, bool closed, const Pen& pen) {
  const std::size_t count = pixels.size();
  if (count < 2 || !(pen.width > 0)) return;
  const float half = pen.width * pixel_scale(Internals::transform(canvas)) / 2;
  const float reach = half + edge_margin;
  const auto is_end = [&](std::size_t i) { return !closed && (i == 0 || i == count - 1); };
  const auto mitre_at = [&](std::size_t i) {
    return is_end(i) ? std::nullopt : mitre(pixels[(i + count - 1) % count], pixels[i], pixels[(i + 1) % count], reach);
  };

  std::optional<Vec2> start = mitre_at(0);
  for (std::size_t i = 0; i < (closed ? count : count - 1); ++i) {
    const Vec2 from = pixels[i];
    const Vec2 to = pixels[(i + 1) % count];
    const std::optional<Vec2> end = mitre_at((i + 1) % count);
    const Vec2 square = perpendicular(normalized(to - from)) * reach;
    const Vec2 first = start.value_or(square);
    const Vec2 last = end.value_or(square);
    Internals::add(canvas, {.points = {from - first, to - last, from + first, to + last},
                            .source = {half},
                            .color = pen.color,
                            .form = Form::line});
    if (!start && !is_end(i)) add_rounded(canvas, Transform::translation(from), {half, half}, half, 0, pen.color);
    start = end;
  }
}

}  // namespace

void Canvas::rect(const Rect& rect, const Style& style) const {
  const Vec2 half{std::abs(rect.width) / 2, std::abs(rect.height) / 2};
  const float radius = std::clamp(style.corner, 0.0F, std::min(half.x, half.y));
  const Transform centred = transform_ * Transform::translation(rect.center());
  if (style.fill.a > 0 && radius > 0) {
    add_rounded(*this, centred, half, radius, 0, style.fill);
  } else if (style.fill.a > 0) {
    // Hard edges, so that boxes side by side leave no seam.
    Internals::add(*this, {.points = corners(transform_, rect), .color = style.fill});
  }
  if (is_stroked(style)) add_rounded(*this, centred, half, radius, style.width, style.stroke);
}

void Canvas::circle(Vec2 center, float radius, const Style& style) const {
  if (!(radius > 0)) return;
  const Transform centred = transform_ * Transform::translation(center);
  if (style.fill.a > 0) add_rounded(*this, centred, {radius, radius}, radius, 0, style.fill);
  if (is_stroked(style)) add_rounded(*this, centred, {radius, radius}, radius, style.width, style.stroke);
}

void Canvas::polygon(std::span<const Vec2> points, const Style& style) const {
  const auto pixels = outline_of(*this, points, true);
  if (style.fill.a > 0) {
    triangulate(pixels, list_->triangles,
                [&](Vec2 a, Vec2 b, Vec2 c) { Internals::add(*this, {.points = {a, b, c, c}, .color = style.fill}); });
  }
  if (is_stroked(style)) add_stroke(*this, pixels, true, {style.stroke, style.width});
}

void Canvas::line(Vec2 from, Vec2 to, const Pen& pen) const {
  if (!(pen.width > 0)) return;
  const Vec2 along = normalized(to - from);
  const Transform centred = transform_ * Transform{along, perpendicular(along), (from + to) / 2};
  add_rounded(*this, centred, Vec2{distance(from, to), pen.width} / 2, 0, 0, pen.color);
}

void Canvas::polyline(std::span<const Vec2> points, const Pen& pen) const {
  add_stroke(*this, outline_of(*this, points, false), false, pen);
}

}  // namespace coinop
