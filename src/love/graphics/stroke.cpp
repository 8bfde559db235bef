// A line is a strip of triangles. A smooth one is narrower, within a fringe that fades over one pixel.
#include "love/graphics/stroke.hpp"

#include <algorithm>
#include <cmath>

#include "love/graphics/graphics.hpp"

namespace coinop::love {
namespace {

constexpr float smooth_narrowing = 0.3F;  // pixels, on each side
constexpr float straight_sine = 0.05F;    // a gentler turn gets no corner

Float4 swapped(Float4 pair) { return __builtin_shufflevector(pair, pair, 1, 0, 3, 2); }
// Of each of two vectors, in both of its lanes.
Float4 squared_lengths(Float4 pair) { return pair * pair + swapped(pair * pair); }

class Stroke {
 public:
  explicit Stroke(Graphics& graphics)
      : graphics_(graphics),
        to_pixels_(graphics.transform()),
        color_(graphics.style.tint),
        is_smooth_(graphics.style.pen.style == LineStyle::smooth),
        is_bevel_(graphics.style.pen.join == LineJoin::bevel),
        pixel_(1 / std::max(graphics.pixel_scale, 1e-6F)),
        half_width_(graphics.style.pen.width / 2 - (is_smooth_ ? smooth_narrowing * pixel_ : 0)),
        fringe_(half_width_ < 0 ? -pixel_ : pixel_) {}

  void draw_separate(std::span<const Vec2> points) const {
    const auto add = [this](Vec2 a, Vec2 b, Vec2 c, Vec2 d, Form form) {
      graphics_.add_shape({to_pixels_ * float4(a, b), to_pixels_ * float4(c, d)}, color_, form);
    };
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
      const Vec2 from = points[i];
      const Vec2 to = points[i + 1];
      const Vec2 way = normalized(to - from);
      const Vec2 side = perpendicular(way) * half_width_;
      add(from + side, from - side, to + side, to - side, Form::solid);
      if (!is_smooth_) continue;
      const Vec2 out = perpendicular(way) * fringe_;
      const Vec2 on = way * pixel_;
      const std::array inner{from + side, from - side, to - side, to + side};
      const std::array outer{inner[0] + out - on, inner[1] - out - on, inner[2] - out + on, inner[3] + out + on};
      for (std::size_t a = 0, b = 3; a < 4; b = a++) add(inner[b], outer[b], inner[a], outer[a], Form::feather);
    }
  }

  void draw_joined(std::span<const Vec2> points) const {
    const bool is_closed = points.front() == points.back();
    const std::span ribs = ribs_through(points, is_closed);
    if (!is_closed) reach_past_ends(ribs);
    const std::size_t stretches = ribs.size() - 1;
    const std::size_t caps = is_closed ? 1 : 2;
    const auto [strip, texture] = graphics_.add_records(is_smooth_ ? 3 * stretches + caps : stretches);
    const auto set = [strip = strip, texture = texture, color = color_](std::size_t at, Corners corners, Form form) {
      strip[at].set(corners, Float4{}, color, texture, form);
    };
    const auto in_pixels = [to_pixels = to_pixels_](const StrokeRib& rib) {
      return StrokeRib{to_pixels * rib.edges, to_pixels * rib.fringes};
    };
    const auto left = [](const StrokeRib& rib) { return firsts(rib.edges, rib.fringes); };
    const auto right = [](const StrokeRib& rib) { return seconds(rib.edges, rib.fringes); };

    // After the strip, the fringe runs up the left side, over the far end and back down the right.
    const std::size_t first_left = stretches + caps - 1;
    const std::size_t last_right = first_left + 2 * stretches;
    const bool is_smooth = is_smooth_;
    StrokeRib from = in_pixels(ribs[0]);
    if (is_smooth && !is_closed) set(stretches, {right(from), left(from)}, Form::feather);
    for (std::size_t i = 0; i < stretches; ++i) {
      const StrokeRib to = in_pixels(ribs[i + 1]);
      set(i, {from.edges, to.edges}, Form::solid);
      if (is_smooth) {
        set(first_left + i, {left(from), left(to)}, Form::feather);
        set(last_right - i, {right(to), right(from)}, Form::feather);
      }
      from = to;
    }
    if (is_smooth) set(first_left + stretches, {left(from), right(from)}, Form::feather);
  }

 private:
  std::span<StrokeRib> ribs_through(std::span<const Vec2> points, bool is_closed) const {
    const std::size_t last = points.size() - 1;
    const StrokeSides* const sides = graphics_.sides.data();
    StrokeRib* const first = graphics_.ribs.data();
    StrokeRib* end = first;
    Float4 in = sides[is_closed ? last - 1 : 0].ways;
    for (std::size_t i = 0; i < last; ++i) end = join(end, points[i], std::exchange(in, sides[i].ways), sides[i].ways);
    return {first, join(end, points[last], in, is_closed ? sides[0].ways : in)};
  }

  // `sides` lead to the two edges of a line two units wide, and `ways` are their directions.
  StrokeRib rib(Vec2 point, Float4 sides, Float4 ways) const {
    const Float4 edges = twice(point) + sides * half_width_;
    return {edges, edges + ways * fringe_};
  }

  // `in` and `out` are the sides of the stretches that meet. It writes one rib or two, and gives the end of them.
  [[gnu::always_inline]] StrokeRib* join(StrokeRib* ribs, Vec2 point, Float4 in, Float4 out) const {
    const auto square = [&](Float4 sides) { return rib(point, sides, sides); };
    const Float4 both = in + out;
    const Float4 squared = squared_lengths(both);
    const Float4 crossed = in * swapped(out);
    const float turn = crossed[0] - crossed[1];
    if (std::abs(turn) < straight_sine) [[unlikely]] {
      const bool goes_on = squared[0] > 2;
      // A line that turns back on itself is cut square there, since its mitre would reach far beyond the point.
      if (!goes_on || !is_bevel_) *ribs++ = square(in);
      if (!goes_on || is_bevel_) *ribs++ = square(out);
      return ribs;
    }
    const Float4 mitre = (both + both) / squared;
    const Float4 ways = both / std::sqrt(squared[0]);
    if (!is_bevel_) {
      *ribs++ = rib(point, mitre, ways);
      return ribs;
    }
    // Only the inner edge is mitred.
    const auto mixed = [turn](Float4 inner, Float4 outer) {
      return turn > 0 ? __builtin_shufflevector(inner, outer, 0, 1, 6, 7)
                      : __builtin_shufflevector(outer, inner, 0, 1, 6, 7);
    };
    for (const Float4 sides : {in, out}) *ribs++ = rib(point, mixed(mitre, sides), mixed(ways, sides));
    return ribs;
  }

  void reach_past_ends(std::span<StrokeRib> ribs) const {
    const auto reach = [this](StrokeRib& end, const StrokeRib& neighbour) {
      const Float4 way = end.fringes - neighbour.fringes;
      end.fringes += twice(normalized({way[0], way[1]}) * pixel_);
    };
    reach(ribs.front(), ribs[1]);
    reach(ribs.back(), ribs[ribs.size() - 2]);
  }

  Graphics& graphics_;
  SimdTransform to_pixels_;
  Color color_;
  bool is_smooth_;
  bool is_bevel_;
  float pixel_;
  float half_width_;
  float fringe_;  // a line narrower than its narrowing is inside out
};

}  // namespace

void stroke_outline(Graphics& graphics) {
  std::span points = graphics.outline;
  if (graphics.sides.size() < points.size()) {
    graphics.sides.resize(points.size());
    graphics.ribs.resize(2 * points.size());
  }
  std::size_t last = 0;
  for (const Vec2 point : points.subspan(1)) {
    const Float4 way = twice(point) - twice(points[last]);
    const float squared = squared_lengths(way)[0];
    // A stretch of no length has no direction.
    if (squared == 0) continue;
    graphics.sides[last] = {swapped(way) * Float4{-1, 1, 1, -1} / std::sqrt(squared)};
    points[++last] = point;
  }
  if (last == 0) return;
  points = points.first(last + 1);
  const Stroke stroke(graphics);
  graphics.style.pen.join == LineJoin::none ? stroke.draw_separate(points) : stroke.draw_joined(points);
}

}  // namespace coinop::love
