#include "love/math/bezier_curve.hpp"

#include <cmath>

namespace coinop::love {
namespace {

using Points = std::vector<Vec2>;

constexpr double max_rendered_points = 1 << 20;
// The work of rendering is about the number of points times the curve's degree.
constexpr double max_rendering_steps = 1 << 28;

void require_room(std::size_t count) {
  if (count > BezierCurve::max_points)
    fail("A Bezier curve can have at most {} control points.", BezierCurve::max_points);
}

const Points& checked_points(const BezierCurve& curve) {
  if (curve.points.size() < 2) throw Error("Invalid Bezier curve: Not enough control points.");
  return curve.points;
}

// Splits a curve at `at` by De Casteljau's algorithm. Returns the control points of the first part, and leaves those of
// the second part in `points`.
Points split(Points& points, float at) {
  Points before;
  before.reserve(points.size());
  for (std::size_t remaining = points.size(); remaining > 0; --remaining) {
    before.push_back(points[0]);
    for (std::size_t i = 0; i + 1 < remaining; ++i) points[i] = points[i] * (1 - at) + points[i + 1] * at;
  }
  return before;
}

// Halves the curve `depth` times, and appends the control points of the pieces, except for the very first.
void subdivide(Points points, int depth, std::vector<float>& coordinates) {
  if (depth > 0) {
    subdivide(split(points, 0.5F), depth - 1, coordinates);
    return subdivide(std::move(points), depth - 1, coordinates);
  }
  for (const Vec2 point : std::span(points).subspan(1)) coordinates.insert(coordinates.end(), {point.x, point.y});
}

std::vector<float> render_curve(BezierCurve& curve, std::optional<int> depth) {
  const Points& points = checked_points(curve);
  const auto degree = static_cast<double>(points.size() - 1);
  const double count = std::ldexp(degree, depth.value_or(5));
  if (count > max_rendered_points || count * degree > max_rendering_steps)
    throw Error("That depth is too great for this Bezier curve.");
  std::vector<float> coordinates{points[0].x, points[0].y};
  subdivide(points, depth.value_or(5), coordinates);
  return coordinates;
}

std::vector<float> render_segment(BezierCurve& curve, double from, double to, std::optional<int> depth) {
  std::vector<float> all = render_curve(curve, depth);
  // A reversed range returns the whole curve. An empty range, or a NaN, returns no points.
  if (from > to) return all;
  if (!(from < to)) return {};
  const auto offset_of = [&](double fraction, double rounding) {
    const double count = static_cast<double>(all.size()) / 2;
    return all.begin() + 2 * static_cast<std::ptrdiff_t>(std::clamp(fraction, 0.0, 1.0) * count + rounding);
  };
  return {offset_of(from, 0), offset_of(to, 0.5)};
}

Vec2 evaluate_curve(BezierCurve& curve, double at) {
  if (at < 0 || at > 1) throw Error("Invalid evaluation parameter: must be between 0 and 1");
  Points points = checked_points(curve);
  return split(points, static_cast<float>(at)).back();
}

std::shared_ptr<BezierCurve> segment_of(BezierCurve& curve, double from, double to) {
  if (from < 0 || to > 1) throw Error("Invalid segment parameters: must be between 0 and 1");
  if (to <= from) throw Error("Invalid segment parameters: t1 must be smaller than t2");
  Points rest = curve.points;
  Points segment = split(rest, static_cast<float>(to));
  split(segment, static_cast<float>(from / to));
  return std::make_shared<BezierCurve>(std::move(segment));
}

std::shared_ptr<BezierCurve> derivative_of(BezierCurve& curve) {
  const Points& points = curve.points;
  if (points.size() < 2) throw Error("Cannot derive a curve of degree < 1.");
  Points slopes;
  for (std::size_t i = 1; i < points.size(); ++i)
    slopes.push_back((points[i] - points[i - 1]) * static_cast<float>(points.size() - 1));
  return std::make_shared<BezierCurve>(std::move(slopes));
}

// Indices wrap around, as in LÖVE: both 0 and 1 are the first point, and -1 is the last.
Points::iterator point_numbered(BezierCurve& curve, int number,
                                const char* if_empty = "Curve contains no control points.") {
  const std::ptrdiff_t count = std::ssize(curve.points);
  if (count == 0) throw Error(if_empty);
  return curve.points.begin() + (number > 0 ? number - 1 : number % count + count) % count;
}

void insert_point(BezierCurve& curve, Vec2 point, std::optional<int> number) {
  Points& points = curve.points;
  require_room(points.size() + 1);
  const int wanted = number.value_or(-1);
  // A number one past the last point appends, instead of wrapping round to the first.
  const bool is_last = points.empty() || (wanted > 1 && (wanted - 1) % std::ssize(points) == 0);
  points.insert(is_last ? points.end() : point_numbered(curve, wanted), point);
}

void transform_about(const Call& call, BezierCurve& curve, const Transform& change) {
  const Vec2 centre{call.float32(3, 0), call.float32(4, 0)};
  for (Vec2& point : curve.points) point = change.direction(point - centre) + centre;
}

Functions curve_methods() {
  using Self = BezierCurve;
  return {
      {"evaluate", evaluate_curve},
      {"getControlPoint", [](Self& self, int number) { return *point_numbered(self, number); }},
      {"getControlPointCount", [](Self& self) { return self.points.size(); }},
      {"getDegree", [](Self& self) { return std::ssize(self.points) - 1; }},
      {"getDerivative", derivative_of},
      {"getSegment", segment_of},
      {"insertControlPoint", insert_point},
      {"removeControlPoint",
       [](Self& self, int number) { self.points.erase(point_numbered(self, number, "No control points to remove.")); }},
      {"render", render_curve},
      {"renderSegment", render_segment},
      {"rotate", [](Call& call, Self& self, float angle) { transform_about(call, self, Transform::rotation(angle)); }},
      {"scale", [](Call& call, Self& self, float by) { transform_about(call, self, Transform::scaling({by, by})); }},
      {"setControlPoint", [](Self& self, int number, Vec2 point) { *point_numbered(self, number) = point; }},
      {"translate",
       [](Self& self, Vec2 by) {
         for (Vec2& point : self.points) point += by;
       }},
  };
}

}  // namespace

const Type BezierCurve::kind{"BezierCurve", &Object::kind, curve_methods};

BezierCurve::BezierCurve(std::vector<Vec2> points) : points(std::move(points)) { require_room(this->points.size()); }

}  // namespace coinop::love
