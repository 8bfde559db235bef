#include "draw/triangulate.hpp"

#include <algorithm>

namespace coinop {
namespace {

// Clips ears from a ring of points. Only a reflex corner can spoil an ear, so a convex polygon takes linear time.
class EarClipper {
 public:
  EarClipper(std::span<const Vec2> points, std::vector<std::uint32_t>& scratch) : points_(points) {
    const std::size_t count = points.size();
    scratch.resize(3 * count);
    next_ = std::span(scratch).first(count);
    previous_ = std::span(scratch).subspan(count, count);
    float area = 0;
    for (std::uint32_t i = 0; i < count; ++i) {
      next_[i] = static_cast<std::uint32_t>((i + 1) % count);
      previous_[next_[i]] = i;
      area += cross(points[i] - points[0], points[next_[i]] - points[0]);
    }
    winding_ = area < 0 ? -1 : 1;
    std::size_t reflex_count = 0;
    for (std::uint32_t i = 0; i < count; ++i) {
      if (bend(i) <= 0) scratch[2 * count + reflex_count++] = i;
    }
    reflex_ = std::span(scratch).subspan(2 * count, reflex_count);
  }

  void run(Callback<void(Vec2, Vec2, Vec2)> emit) {
    std::uint32_t corner = 0;
    std::size_t misses = 0;
    for (std::size_t left = points_.size(); left >= 3;) {
      const std::uint32_t before = previous_[corner];
      const std::uint32_t after = next_[corner];
      const bool is_flat = bend(corner) == 0;
      if (is_flat || misses > left || is_ear(corner)) {
        if (!is_flat) emit(points_[before], points_[corner], points_[after]);
        next_[before] = after;
        previous_[after] = before;
        --left;
        if (misses <= left) misses = 0;  // after a full lap with no ear, clip every corner as it comes
      } else {
        ++misses;
      }
      corner = after;
    }
  }

 private:
  float side(Vec2 from, Vec2 to, Vec2 point) const { return winding_ * cross(to - from, point - from); }
  float bend(std::uint32_t i) const { return side(points_[previous_[i]], points_[i], points_[next_[i]]); }

  bool is_ear(std::uint32_t corner) const {
    const Vec2 a = points_[previous_[corner]];
    const Vec2 b = points_[corner];
    const Vec2 c = points_[next_[corner]];
    return bend(corner) > 0 && std::ranges::none_of(reflex_, [&](std::uint32_t other) {
             const Vec2 p = points_[other];
             const bool clipped = next_[previous_[other]] != other;
             return !clipped && p != a && p != b && p != c && side(a, b, p) >= 0 && side(b, c, p) >= 0 &&
                    side(c, a, p) >= 0;
           });
  }

  std::span<const Vec2> points_;
  std::span<std::uint32_t> next_;
  std::span<std::uint32_t> previous_;
  std::span<std::uint32_t> reflex_;
  float winding_ = 1;
};

}  // namespace

void triangulate(std::span<const Vec2> points, std::vector<std::uint32_t>& scratch,
                 Callback<void(Vec2, Vec2, Vec2)> emit) {
  if (points.size() >= 3) EarClipper(points, scratch).run(emit);
}

}  // namespace coinop
