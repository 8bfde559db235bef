// The functions that draw shapes. They cut each shape into the same triangles as LÖVE, so that the same pixels are
// covered. A record holds a quad, and so carries two triangles of a fan.
#include <algorithm>
#include <cmath>

#include "love/graphics/bindings.hpp"
#include "love/graphics/graphics.hpp"
#include "love/graphics/stroke.hpp"

namespace coinop::love {
namespace {

constexpr int max_segments = 16384;

enum class DrawMode : std::uint8_t { line, fill };
constexpr EnumNames names_of(DrawMode /*value*/) { return {"draw mode", "line fill"}; }
enum class ArcMode : std::uint8_t { open, closed, pie };
constexpr EnumNames names_of(ArcMode /*value*/) { return {"arc mode", "open closed pie"}; }

struct Arc {
  using Parts = std::tuple<Vec2, float, float, float, std::optional<int>>;

  Vec2 center;
  float radius;
  float from;
  float to;
  std::optional<int> segments;
};

// Fills a triangle fan. `rim` returns each of the `count` points around `center`.
template <class Rim>
void fill_fan(Graphics& graphics, Vec2 center, std::size_t count, Rim rim) {
  const SimdTransform to_pixels(graphics.transform());
  Float4 pair = to_pixels * float4(center, rim(0));
  const Float4 centers = firsts(pair, pair);
  const Color color = graphics.style.tint;
  const auto [records, texture] = graphics.add_records(count / 2);
  for (std::size_t index = 0; index < count / 2; ++index) {
    const Float4 before = seconds(pair, centers);
    pair = to_pixels * float4(rim(2 * index + 1), rim(std::min(2 * index + 2, count - 1)));
    records[index].set({before, pair}, Float4{}, color, texture, Form::solid);
  }
}

void fill_outline(Graphics& graphics) {
  const std::span points = graphics.outline;
  fill_fan(graphics, points[0], points.size() - 1, [points](std::size_t index) { return points[index + 1]; });
}

// Whether the corners are only two points, however often each is repeated.
bool is_collapsed(std::span<const Vec2> corners) {
  const auto second = std::ranges::find_if(corners, [&](Vec2 corner) { return corner != corners[0]; });
  return std::all_of(second, corners.end(), [&](Vec2 corner) { return corner == corners[0] || corner == *second; });
}

void draw_closed(Graphics& graphics, DrawMode mode) {
  if (mode == DrawMode::fill) return fill_outline(graphics);
  // LÖVE draws no outline for such a shape, and games rely on that to hide a box by giving it no width.
  if (graphics.style.pen.join != LineJoin::none && is_collapsed(graphics.outline)) return;
  graphics.outline.push_back(graphics.outline.front());
  stroke_outline(graphics);
}

int segments_for(const Graphics& graphics, Vec2 radii) {
  const float squared = (radii.x + radii.y) / 2 * 20 * graphics.pixel_scale;
  return squared > 64 ? static_cast<int>(std::min<float>(std::sqrt(squared), max_segments)) : 8;
}

int chosen_segments(const Graphics& graphics, std::optional<int> given, Vec2 radii) {
  return given ? std::min(*given, max_segments) : segments_for(graphics, radii);
}

void add_curve(std::vector<Vec2>& points, Vec2 center, Vec2 radii, float angle, float step, int count) {
  for (int i = 0; i < count; ++i, angle += step) points.push_back(center + radii * heading(angle));
}

void draw_box(Graphics& graphics, DrawMode mode, Vec2 corner, Vec2 size) {
  if (mode == DrawMode::fill) {
    const auto [top, bottom] = simd_corners(SimdTransform(graphics.transform()), Rect::at(corner, size));
    return graphics.add_shape({firsts(bottom, top), seconds(bottom, top)}, graphics.style.tint);
  }
  const Vec2 far = corner + size;
  graphics.outline.assign({corner, {corner.x, far.y}, far, {far.x, corner.y}});
  draw_closed(graphics, mode);
}

void draw_rounded_box(Graphics& graphics, DrawMode mode, Vec2 corner, Vec2 size, Vec2 radii,
                      std::optional<int> segments) {
  if (!(radii.x > 0 && radii.y > 0)) return draw_box(graphics, mode, corner, size);
  const Vec2 far = corner + size;
  const Vec2 fitting{std::min(radii.x, std::abs(size.x / 2)), std::min(radii.y, std::abs(size.y / 2))};
  const int steps = std::max(chosen_segments(graphics, segments, fitting) / 4, 1) + 1;
  // The curves stay a little apart, so that each side keeps a direction.
  if (size.x >= 0.02F) radii.x = std::min(radii.x, size.x / 2 - 0.01F);
  if (size.y >= 0.02F) radii.y = std::min(radii.y, size.y / 2 - 0.01F);
  const Vec2 low = corner + radii;
  const Vec2 high = far - radii;
  graphics.outline.clear();
  float angle = 0;
  for (const Vec2 center : {low, Vec2{high.x, low.y}, high, Vec2{low.x, high.y}}) {
    add_curve(graphics.outline, center, -radii, angle, pi / 2 / static_cast<float>(steps), steps + 1);
    angle += pi / 2;
  }
  draw_closed(graphics, mode);
}

void draw_rectangle(Call& call, Graphics& graphics, DrawMode mode, Vec2 corner, Vec2 size,
                    std::optional<float> radius) {
  if (!radius) return draw_box(graphics, mode, corner, size);
  const Vec2 radii{*radius, call.float32(7, *radius)};
  draw_rounded_box(graphics, mode, corner, size, radii, call.has(8) ? std::optional(call.integer(8)) : std::nullopt);
}

// Circles with few segments are cached. All larger ones share the first slot.
std::span<const Vec2> unit_circle(Graphics& graphics, int segments) {
  std::vector<Vec2>& points = graphics.unit_circles[segments < std::ssize(graphics.unit_circles) ? segments : 0];
  if (std::ssize(points) == segments) return points;
  points.clear();
  add_curve(points, {}, {1, 1}, 0, tau / static_cast<float>(segments), segments);
  return points;
}

void draw_ellipse(Graphics& graphics, DrawMode mode, Vec2 center, Vec2 radii, std::optional<int> segments) {
  const std::span unit = unit_circle(graphics, std::max(chosen_segments(graphics, segments, radii), 1));
  if (mode == DrawMode::line) {
    graphics.outline.clear();
    for (const Vec2 point : unit) graphics.outline.push_back(center + radii * point);
    return draw_closed(graphics, mode);
  }
  fill_fan(graphics, center, unit.size() + 1,
           [=](std::size_t index) { return center + radii * unit[index < unit.size() ? index : 0]; });
}

void draw_arc(Graphics& graphics, DrawMode mode, ArcMode arc_mode, const Arc& arc) {
  const auto& [center, radius, from, to, given] = arc;
  const Vec2 radii{radius, radius};
  const float sweep = to - from;
  const float fraction = std::abs(sweep) < tau ? std::abs(sweep) / tau : 1;
  const auto full_circle = static_cast<float>(segments_for(graphics, {std::abs(radius), std::abs(radius)}));
  const int segments = std::min(given.value_or(static_cast<int>(std::lround(full_circle * fraction))), max_segments);
  if (segments <= 0 || sweep == 0) return;
  if (fraction == 1) return draw_ellipse(graphics, mode, center, radii, segments);
  graphics.outline.assign(arc_mode == ArcMode::pie ? 1 : 0, center);
  add_curve(graphics.outline, center, radii, from, sweep / static_cast<float>(segments), segments + 1);
  // A very thin closed arc is drawn open, because its mitred corners would reach far beyond it.
  const bool is_open = arc_mode == ArcMode::open || (arc_mode == ArcMode::closed && std::abs(sweep) < tau / 90);
  if (is_open && mode == DrawMode::line) return stroke_outline(graphics);
  draw_closed(graphics, mode);
}

void read_arc(Call& call, Graphics& graphics, DrawMode mode) {
  const int at = call.is_string(2) ? 3 : 2;
  const ArcMode arc_mode = at == 3 ? call.choice<ArcMode>(2) : ArcMode::pie;
  draw_arc(graphics, mode, arc_mode,
           {call.point(at), call.float32(at + 2), call.float32(at + 3), call.float32(at + 4),
            call.has(at + 5) ? std::optional(call.integer(at + 5)) : std::nullopt});
}

// Reads x and y pairs from the arguments, or from a table if the first argument is one.
void read_outline(const Call& call, int index, std::vector<Vec2>& points) {
  const bool is_list = call.is_table(index);
  const int count = is_list ? call.length(index) : call.count() - index + 1;
  if (count % 2 != 0) throw Error("Number of vertex components must be a multiple of two.");
  points.clear();
  for (int i = 0; i < count; i += 2) {
    points.push_back(is_list ? Vec2{call.float32(call.item(index, i + 1)), call.float32(call.item(index, i + 2))}
                             : call.point(index + i));
    if (is_list) call.pop(2);
  }
}

void draw_line(Graphics& graphics) {
  if (graphics.outline.size() < 2) throw Error("Need at least two vertices to draw a line.");
  stroke_outline(graphics);
}

void draw_polygon(Graphics& graphics, DrawMode mode) {
  if (graphics.outline.size() < 3) throw Error("Need at least three vertices to draw a polygon");
  draw_closed(graphics, mode);
}

void add_point(Graphics& graphics, Vec2 point, Color color) {
  const float side = std::max(graphics.render_state().point_size * graphics.dpi_scale(), 1.0F) / graphics.dpi_scale();
  graphics.add_shape(simd_corners(SimdTransform(Transform()), Rect::around(graphics.transform() * point, {side, side})),
                     color, graphics.uses_vertex_id() ? Form::point : Form::solid);
}

void draw_points(Call& call, Graphics& graphics) {
  const bool is_nested = call.is_table(1) && call.is_table(call.item(1, 1));
  if (!is_nested) {
    read_outline(call, 1, graphics.outline);
    for (const Vec2 point : graphics.outline) add_point(graphics, point, graphics.style.tint);
    return;
  }
  call.for_each_item(1, [&](int point) {
    const Vec2 location{call.float32(call.item(point, 1)), call.float32(call.item(point, 2))};
    FloatColor color = graphics.style.color;
    for (int channel = 0; channel < 4; ++channel)
      color[channel] *= std::clamp(call.float32(call.item(point, 3 + channel), 1), 0.0F, 1.0F);
    add_point(graphics, location, to_bytes(color));
  });
}

}  // namespace

Library shapes_bindings() {
  using G = Graphics;
  using Number = std::optional<float>;
  using Count = std::optional<int>;
  return {
      "graphics",
      {
          {"rectangle", draw_rectangle},
          fast_overload("rectangle",
                        [](G& self, DrawMode mode, Vec2 corner, Vec2 size) { draw_box(self, mode, corner, size); }),
          fast_overload("rectangle",
                        [](G& self, DrawMode mode, Vec2 corner, Vec2 size, float rx, Number ry, Count segments) {
                          draw_rounded_box(self, mode, corner, size, {rx, ry.value_or(rx)}, segments);
                        }),
          fast("circle", [](G& self, DrawMode mode, Vec2 center, float radius,
                            Count segments) { draw_ellipse(self, mode, center, {radius, radius}, segments); }),
          fast("ellipse", [](G& self, DrawMode mode, Vec2 center, float rx, Number ry,
                             Count segments) { draw_ellipse(self, mode, center, {rx, ry.value_or(rx)}, segments); }),
          {"arc", read_arc},
          fast_overload("arc", [](G& self, DrawMode mode, Arc arc) { draw_arc(self, mode, ArcMode::pie, arc); }),
          fast_overload("arc",
                        [](G& self, DrawMode mode, ArcMode arc_mode, Arc arc) { draw_arc(self, mode, arc_mode, arc); }),
          {"line",
           [](Call& call, G& self) {
             if (!call.is_table(1) && !call.is_number(1)) call.wrong_type(1, "table or number");
             read_outline(call, 1, self.outline);
             draw_line(self);
           }},
          fast_overload("line",
                        [](G& self, PointList points) {
                          self.outline.assign(points.begin(), points.end());
                          draw_line(self);
                        }),
          {"polygon",
           [](Call& call, G& self, DrawMode mode) {
             read_outline(call, 2, self.outline);
             draw_polygon(self, mode);
           }},
          fast_overload("polygon",
                        [](G& self, DrawMode mode, PointList points) {
                          self.outline.assign(points.begin(), points.end());
                          draw_polygon(self, mode);
                        }),
          {"points", draw_points},
          fast_overload("points",
                        [](G& self, PointList points) {
                          for (const Vec2 point : points) add_point(self, point, self.style.tint);
                        }),
      }};
}

}  // namespace coinop::love
