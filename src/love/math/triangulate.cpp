// Ear clipping by the method of Kong, Everett and Toussaint, which tests an ear only against the concave corners.
#include "love/math/triangulate.hpp"

#include <algorithm>
#include <utility>

#include "coinop/error.hpp"

namespace coinop::love {
namespace {

// A polygon whose corners are linked in the direction that gives it a positive area.
class EarRing {
 public:
  explicit EarRing(std::span<const Vec2> corners) : corners_(corners) {
    const std::size_t count = corners.size();
    for (std::size_t at = 0; at < count; ++at) {
      next_.push_back((at + 1) % count);
      previous_.push_back((at + count - 1) % count);
    }
    // The leftmost corner is always convex, so it shows which way the polygon runs.
    const auto leftmost = std::ranges::min_element(corners, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    if (!is_convex_at(leftmost - corners.begin())) next_.swap(previous_);
    for (std::size_t at = 0; at < count; ++at) {
      if (!is_convex_at(at)) concave_.push_back(at);
    }
  }

  std::size_t after(std::size_t at) const { return next_[at]; }

  bool is_ear(std::size_t at) const {
    const Vec2 a = corners_[previous_[at]];
    const Vec2 b = corners_[at];
    const Vec2 c = corners_[next_[at]];
    return is_convex_at(at) && std::ranges::none_of(concave_, [&](std::size_t other) {
             const Vec2 point = corners_[other];
             return other != at && other != previous_[at] && other != next_[at] && are_on_one_side(point, a, b, c) &&
                    are_on_one_side(point, b, a, c) && are_on_one_side(point, c, a, b);
           });
  }

  // Removes the corner from the ring, and returns the triangle that it made with its neighbours.
  std::vector<float> clip_ear(std::size_t at) {
    const Vec2 a = corners_[previous_[at]];
    const Vec2 c = corners_[next_[at]];
    next_[previous_[at]] = next_[at];
    previous_[next_[at]] = previous_[at];
    std::erase(concave_, at);
    return {a.x, a.y, corners_[at].x, corners_[at].y, c.x, c.y};
  }

 private:
  // Whether two points are on the same side of the line through `from` and `to`. A point on the line is on both sides.
  static bool are_on_one_side(Vec2 first, Vec2 second, Vec2 from, Vec2 to) {
    return cross(to - from, first - from) * cross(to - from, second - from) >= 0;
  }

  // A flat corner counts as convex.
  bool is_convex_at(std::size_t at) const {
    const Vec2 before = corners_[previous_[at]];
    return cross(corners_[at] - before, corners_[next_[at]] - before) >= 0;
  }

  std::span<const Vec2> corners_;
  std::vector<std::size_t> next_;
  std::vector<std::size_t> previous_;
  std::vector<std::size_t> concave_;
};

}  // namespace

std::vector<std::vector<float>> triangulate_like_love(std::span<const Vec2> corners) {
  EarRing ring(corners);
  std::vector<std::vector<float>> triangles;
  std::size_t at = 1;
  for (std::size_t left = corners.size(), passed = 0; left > 3; at = ring.after(at)) {
    if (ring.is_ear(at)) {
      triangles.push_back(ring.clip_ear(at));
      --left;
      passed = 0;
    } else if (++passed > left) {
      throw Error("Cannot triangulate polygon.");
    }
  }
  triangles.push_back(ring.clip_ear(at));
  return triangles;
}

}  // namespace coinop::love
