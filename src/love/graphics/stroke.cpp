// A line is a strip of triangles. A smooth one is narrower, within a fringe that fades over one pixel.
#include "love/graphics/stroke.hpp"

#include <algorithm>
#include <cmath>

#include "love/graphics/graphics.hpp"

namespace coinop::love {
namespace {

constexpr float smooth_narrowing = 0.3F;  // pixels, on each side
constexpr float straight_sine = 0.05F;    // a gentler turn gets no corner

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
        fringe_(std::copysign(pixel_, half_width_)) {}

  void draw_separate(std::span<const Vec2> points) const {
    const auto add = [this](Vec2 a, Vec2 b, Vec2 c, Vec2 d, Form form) {
      graphics_.add_shape({to_pixels_ * lanes(a, b), to_pixels_ * lanes(c, d)}, color_, form);
    };
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
      const Vec2 from = points[i];
      const Vec2 to = points[i + 1];
      const Vec2 way = normalized(to - from);
      const Vec2 side = perpendicular(way) * half_width_;
      add(from + side, from - side, to + side, to - side, Form::flat);
      if (!is_smooth_) continue;
      const Vec2 out = perpendicular(way) * fringe_;
      const Vec2 on = way * pixel_;
      const std::array inner{from + side, from - side, to - side, to + side};
      const std::array outer{inner[0] + out - on, inner[1] - out - on, inner[2] - out + on, inner[3] + out + on};
      for (std::size_t a = 0, b = 3; a < 4; b = a++) add(inner[b], outer[b], inner[a], outer[a], Form::fading);
    }
  }

  void draw_joined(std::span<const Vec2> points) const {
    const bool is_closed = points.front() == points.back();
    const std::span ribs = ribs_through(points, is_closed);
    if (!is_closed) reach_past_ends(ribs);
    for (StrokeRib& each : ribs) each = {to_pixels_ * each.edges, to_pixels_ * each.fringes};
    const std::size_t last = ribs.size() - 1;
    graphics_.add_shapes(last, color_, Form::flat,
                         [ribs](std::size_t i) { return Corners{ribs[i].edges, ribs[i + 1].edges}; });
    if (!is_smooth_) return;

    // The fringe runs up the left side and back down the right.
    const auto left = [ribs](std::size_t i) { return firsts(ribs[i].edges, ribs[i].fringes); };
    const auto right = [ribs](std::size_t i) { return seconds(ribs[i].edges, ribs[i].fringes); };
    const auto add = [this](std::size_t count, auto piece) {
      graphics_.add_shapes(count, color_, Form::fading, piece);
    };
    add(is_closed ? 0 : 1, [=](std::size_t i) { return Corners{right(i), left(i)}; });
    add(last + 1, [=](std::size_t i) { return Corners{left(i), i < last ? left(i + 1) : right(i)}; });
    add(last, [=](std::size_t i) { return Corners{right(last - i), right(last - i - 1)}; });
  }

 private:
  std::span<StrokeRib> ribs_through(std::span<const Vec2> points, bool is_closed) const {
    const std::size_t last = points.size() - 1;
    if (graphics_.ways.size() < last) {
      graphics_.ways.resize(last);
      graphics_.ribs.resize(2 * points.size());
    }
    const std::span ways(graphics_.ways.data(), last);
    for (std::size_t i = 0; i < last; ++i) ways[i] = (points[i + 1] - points[i]) / distance(points[i], points[i + 1]);
    StrokeRib* const first = graphics_.ribs.data();
    StrokeRib* const second = join(first, points[0], is_closed ? ways.back() : ways[0], ways[0]);
    StrokeRib* end = second;
    for (std::size_t i = 1; i < last; ++i) end = join(end, points[i], ways[i - 1], ways[i]);
    if (!is_closed) return {first, join(end, points[last], ways.back(), ways.back())};
    *end++ = *first;
    if (second != first + 1) *end++ = first[1];
    return {first, end};
  }

  // `sides` lead to the two edges of a line two units wide, and `ways` are their directions.
  StrokeRib rib(Vec2 point, Lanes sides, Lanes ways) const {
    const Lanes edges = twice(point) + sides * half_width_;
    return {edges, edges + ways * fringe_};
  }

  // `in` and `out` are one unit long. It writes one rib or two, and gives the end of them.
  [[gnu::always_inline]] StrokeRib* join(StrokeRib* ribs, Vec2 point, Vec2 in, Vec2 out) const {
    const auto across = [](Vec2 way) { return lanes(perpendicular(way), -perpendicular(way)); };
    const auto square = [&](Vec2 way) { return rib(point, across(way), across(way)); };
    const float turn = cross(in, out);
    if (std::abs(turn) < straight_sine && dot(in, out) > 0) {
      *ribs++ = square(is_bevel_ ? out : in);
      return ribs;
    }
    const float squared = dot(in + out, in + out);
    if (turn == 0 || squared == 0) {
      *ribs++ = square(in);
      *ribs++ = square(out);
      return ribs;
    }
    const float shrink = 1 / squared;
    const Lanes mitre = across(in + out) * (2 * shrink);
    const Lanes ways = across(in + out) * (shrink * std::sqrt(squared));
    if (!is_bevel_) {
      *ribs++ = rib(point, mitre, ways);
      return ribs;
    }
    // Only the inner edge is mitred.
    const auto mixed = [turn](Lanes inner, Lanes outer) {
      return turn > 0 ? __builtin_shufflevector(inner, outer, 0, 1, 6, 7)
                      : __builtin_shufflevector(outer, inner, 0, 1, 6, 7);
    };
    for (const Vec2 way : {in, out}) *ribs++ = rib(point, mixed(mitre, across(way)), mixed(ways, across(way)));
    return ribs;
  }

  void reach_past_ends(std::span<StrokeRib> ribs) const {
    const auto reach = [this](StrokeRib& end, const StrokeRib& neighbour) {
      const Lanes way = end.fringes - neighbour.fringes;
      end.fringes += twice(normalized({way[0], way[1]}) * pixel_);
    };
    reach(ribs.front(), ribs[1]);
    reach(ribs.back(), ribs[ribs.size() - 2]);
  }

  Graphics& graphics_;
  PairTransform to_pixels_;
  Color color_;
  bool is_smooth_;
  bool is_bevel_;
  float pixel_;
  float half_width_;
  float fringe_;  // a line narrower than its narrowing is inside out
};

}  // namespace

void stroke_outline(Graphics& graphics) {
  std::vector<Vec2>& points = graphics.outline;
  // A stretch of no length has no direction.
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() < 2) return;
  const Stroke stroke(graphics);
  graphics.style.pen.join == LineJoin::none ? stroke.draw_separate(points) : stroke.draw_joined(points);
}

}  // namespace coinop::love
