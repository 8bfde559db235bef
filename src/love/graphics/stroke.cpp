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
        half_width_(graphics.style.pen.width / 2 - (is_smooth_ ? smooth_narrowing * pixel_ : 0)) {}

  void draw_separate(std::span<const Vec2> points) const {
    const auto add = [this](Vec2 a, Vec2 b, Vec2 c, Vec2 d, Form form) {
      graphics_.add_shape({to_pixels_ * lanes(a, b), to_pixels_ * lanes(c, d)}, color_, form);
    };
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
      const Vec2 from = points[i];
      const Vec2 to = points[i + 1];
      const Vec2 side = leg(from, to).side;
      add(from + side, from - side, to + side, to - side, Form::flat);
      if (!is_smooth_) continue;
      const Vec2 out = normalized(side) * pixel_;
      const Vec2 on = normalized(to - from) * pixel_;
      const std::array inner{from + side, from - side, to - side, to + side};
      const std::array outer{inner[0] + out - on, inner[1] - out - on, inner[2] - out + on, inner[3] + out + on};
      for (std::size_t a = 0, b = 3; a < 4; b = a++) add(inner[b], outer[b], inner[a], outer[a], Form::fading);
    }
  }

  [[gnu::flatten]] void draw_joined(std::span<const Vec2> points) {
    if (graphics_.ribs.size() < 2 * points.size()) graphics_.ribs.resize(2 * points.size());
    StrokeRib* const first = graphics_.ribs.data();
    StrokeRib* end = first;
    const std::size_t last = points.size() - 1;
    const bool is_closed = points.front() == points.back();
    const Leg start = leg(points[0], points[1]);
    Leg in = is_closed ? leg(points[last - 1], points[last]) : start;
    for (std::size_t i = 0; i <= last; ++i) {
      Leg out = i == 0 || is_closed ? start : in;
      if (i > 0 && i < last) out = leg(points[i], points[i + 1]);
      end = join(end, points[i], in, out);
      in = out;
    }
    const std::span ribs(first, end);
    if (!is_closed) reach_past_ends(ribs);
    for (StrokeRib& each : ribs) each = {to_pixels_ * each.edges, to_pixels_ * each.fringes};
    for (const StrokeRib* each = first; each + 1 != end; ++each)
      graphics_.add_shape({each[0].edges, each[1].edges}, color_);
    if (is_smooth_) draw_fringe(ribs, is_closed);
  }

 private:
  // From one point to the next.
  struct Leg {
    Vec2 way;
    float length;
    Vec2 side;  // from the middle of the line to its left edge
  };

  Leg leg(Vec2 from, Vec2 to) const {
    const float size = length(to - from);
    return {to - from, size, perpendicular(to - from) * (half_width_ / size)};
  }

  Vec2 fringe_of(Vec2 side) const { return side * (pixel_ / length(side)); }
  StrokeRib rib(Vec2 point, Vec2 side) const {
    const Lanes sides = lanes(side, -side);
    const Lanes edges = twice(point) + sides;
    return {edges, edges + sides * (pixel_ / length(side))};
  }
  StrokeRib rib(Vec2 point, Vec2 left, Vec2 right) const {
    const Lanes edges = twice(point) + lanes(left, right);
    return {edges, edges + lanes(fringe_of(left), fringe_of(right))};
  }

  // Writes one rib or two, and gives the end of them.
  StrokeRib* join(StrokeRib* ribs, Vec2 point, const Leg& in, const Leg& out) const {
    const float turn = cross(in.way, out.way);
    if (std::abs(turn) < straight_sine * (in.length * out.length) && dot(in.way, out.way) > 0) {
      *ribs++ = rib(point, is_bevel_ ? out.side : in.side);
    } else if (turn == 0) {
      for (const Vec2 side : {in.side, out.side}) *ribs++ = rib(point, side);
    } else if (const Vec2 mitre = in.side + in.way * (cross(out.side - in.side, out.way) / turn); !is_bevel_) {
      *ribs++ = rib(point, mitre);
    } else {
      for (const Vec2 side : {in.side, out.side})
        *ribs++ = turn > 0 ? rib(point, mitre, -side) : rib(point, side, -mitre);
    }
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

  // It runs up the left side and back down the right.
  void draw_fringe(std::span<const StrokeRib> ribs, bool is_closed) const {
    const auto add = [&graphics = graphics_, color = color_](Lanes from, Lanes to) {
      graphics.add_shape({from, to}, color, Form::fading);
    };
    const auto left = [](const StrokeRib& of) { return firsts(of.edges, of.fringes); };
    const auto right = [](const StrokeRib& of) { return seconds(of.edges, of.fringes); };
    if (!is_closed) add(right(ribs.front()), left(ribs.front()));
    for (std::size_t i = 1; i < ribs.size(); ++i) add(left(ribs[i - 1]), left(ribs[i]));
    add(left(ribs.back()), right(ribs.back()));
    for (std::size_t i = ribs.size() - 1; i > 0; --i) add(right(ribs[i]), right(ribs[i - 1]));
  }

  Graphics& graphics_;
  PairTransform to_pixels_;
  Color color_;
  bool is_smooth_;
  bool is_bevel_;
  float pixel_;
  float half_width_;
};

}  // namespace

void stroke_outline(Graphics& graphics) {
  std::vector<Vec2>& points = graphics.outline;
  // A stretch of no length has no direction.
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() < 2) return;
  Stroke stroke(graphics);
  graphics.style.pen.join == LineJoin::none ? stroke.draw_separate(points) : stroke.draw_joined(points);
}

}  // namespace coinop::love
