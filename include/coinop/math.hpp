/// @file
/// Vectors, rectangles, transforms, and trigonometry that is the same on every machine. The y axis points down, and
/// angles are in radians, clockwise from the x axis. See docs/drawing.md, and docs/replays.md for why the bits matter.
#pragma once

#include <algorithm>
#include <cmath>

namespace coinop {

inline constexpr float pi = 3.14159265F;  ///< Half a turn, in radians.
inline constexpr float tau = 2 * pi;      ///< A whole turn, in radians.

/// Returns the sine of an angle. It has the same bits in every build, even one with the system's maths library.
float sine(float angle);
/// Returns the cosine of an angle, with the same bits in every build.
float cosine(float angle);
/// Returns the angle of (x, y) from -pi to pi, or 0 for (0, 0), with the same bits in every build.
float arctangent(float y, float x);

/// Wraps `value` into [low, high) by adding or subtracting a multiple of that range's length.
float wrap(float value, float low, float high);
/// Returns the shorter turn from one angle to another, in [-pi, pi).
inline float turn_between(float from, float to) { return wrap(to - from, -pi, pi); }
/// Returns `value` moved towards `goal` by at most `step`, which must not be negative. It never overshoots.
constexpr float approach(float value, float goal, float step) { return std::clamp(goal, value - step, value + step); }
/// Interpolates linearly, returning exactly `from` at 0 and exactly `to` at 1. Beyond those, it extrapolates.
constexpr float lerp(float from, float to, float amount) { return amount == 1 ? to : from + (to - from) * amount; }

/// A 2D vector, used for positions, directions and sizes.
struct Vec2 {
  float x = 0;  ///< The component to the right.
  float y = 0;  ///< The component downwards.

  /// Compares both components exactly, with no tolerance.
  friend constexpr bool operator==(Vec2, Vec2) = default;
  /// Does the arithmetic on each component separately, so `*` between two vectors is not the dot product.
  /// @{
  friend constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
  friend constexpr Vec2 operator*(Vec2 v, float factor) { return {v.x * factor, v.y * factor}; }
  friend constexpr Vec2 operator*(float factor, Vec2 v) { return v * factor; }
  friend constexpr Vec2 operator/(Vec2 v, float divisor) { return {v.x / divisor, v.y / divisor}; }
  /// @}
  /// Changes this vector in place, on each component separately.
  /// @{
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
  constexpr Vec2& operator*=(float factor) { return *this = *this * factor; }
  constexpr Vec2& operator/=(float divisor) { return *this = *this / divisor; }
  /// @}
};

/// Returns the dot product, which is 0 for perpendicular vectors.
constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
/// Returns the 2D cross product, which is positive if `b` points clockwise from `a`, and 0 if they are parallel.
constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
/// Returns `v` rotated a quarter turn clockwise.
constexpr Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }
/// Interpolates linearly between two points, returning exactly `from` at 0 and exactly `to` at 1.
constexpr Vec2 lerp(Vec2 from, Vec2 to, float amount) {
  return {lerp(from.x, to.x, amount), lerp(from.y, to.y, amount)};
}
/// Returns a vector's Euclidean length.
inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }
/// Returns the straight-line distance between two points.
inline float distance(Vec2 a, Vec2 b) { return length(b - a); }
/// Returns a vector's angle from -pi to pi, or 0 for the zero vector.
inline float angle_of(Vec2 v) { return arctangent(v.y, v.x); }
/// Returns the unit vector at an angle: (1, 0) at 0, and straight down at a quarter turn.
Vec2 heading(float angle);
/// Returns `v` rotated clockwise about (0, 0) by `angle`.
Vec2 rotated(Vec2 v, float angle);
/// Returns the unit vector in the direction of `v`, or the zero vector if `v` is zero.
inline Vec2 normalized(Vec2 v) {
  const float size = length(v);
  return size > 0 ? v / size : Vec2{};
}

/// Named points of a box, for the origin of a sprite or a text, and for Rect::point.
struct Align {
  /// A point as a fraction of a box's size, from (0, 0) at the top left to (1, 1). Any other Vec2 works too.
  /// @{
  static constexpr Vec2 top_left{0, 0}, top{0.5F, 0}, top_right{1, 0};
  static constexpr Vec2 left{0, 0.5F}, center{0.5F, 0.5F}, right{1, 0.5F};
  static constexpr Vec2 bottom_left{0, 1}, bottom{0.5F, 1}, bottom_right{1, 1};
  /// @}
};

/// A size in whole pixels.
struct Size {
  int width = 0;   ///< The number of columns of pixels.
  int height = 0;  ///< The number of rows of pixels.

  /// Returns the width and height as a Vec2.
  constexpr Vec2 vec() const { return {static_cast<float>(width), static_cast<float>(height)}; }
  /// Compares the widths and the heights.
  friend constexpr bool operator==(Size, Size) = default;
};

/// An axis-aligned rectangle, given by its top-left corner and its size.
struct Rect {
  float x = 0;       ///< The left edge.
  float y = 0;       ///< The top edge.
  float width = 0;   ///< The extent to the right of `x`.
  float height = 0;  ///< The extent below `y`.

  /// Returns the rectangle of `size` whose top-left corner is `corner`.
  static constexpr Rect at(Vec2 corner, Vec2 size) { return {corner.x, corner.y, size.x, size.y}; }
  /// Returns the rectangle of `size` that is centred on `center`.
  static constexpr Rect around(Vec2 center, Vec2 size) { return at(center - size / 2, size); }

  /// Returns the x of the right edge.
  constexpr float right() const { return x + width; }
  /// Returns the y of the bottom edge.
  constexpr float bottom() const { return y + height; }
  /// Returns the top-left corner.
  constexpr Vec2 corner() const { return {x, y}; }
  /// Returns the width and height as a Vec2.
  constexpr Vec2 size() const { return {width, height}; }
  /// Returns the point at a fraction of the size from the top left, such as Align::bottom.
  constexpr Vec2 point(Vec2 align) const { return corner() + size() * align; }
  /// Returns the point in the middle.
  constexpr Vec2 center() const { return point(Align::center); }
  /// Returns true unless both the width and the height are above 0.
  constexpr bool empty() const { return !(width > 0 && height > 0); }
  /// Returns whether a point is inside. The left and top edges count as inside, and the right and bottom do not.
  constexpr bool contains(Vec2 p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
  /// Returns the rectangle extended by `margin` on every side. A negative margin shrinks it.
  constexpr Rect grown(float margin) const { return {x - margin, y - margin, width + 2 * margin, height + 2 * margin}; }
  /// Returns a rectangle of the same size, shifted by `offset`.
  constexpr Rect moved(Vec2 offset) const { return at(corner() + offset, size()); }
  /// Compares the corners and sizes exactly, so two empty rectangles can differ.
  friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// Returns the area that both rectangles cover, or an empty rectangle if there is none.
Rect intersection(const Rect& a, const Rect& b);
/// Returns the largest rectangle with the aspect ratio of `content` that fits in `frame`, centred there.
Rect fit(Vec2 content, const Rect& frame);
/// Wraps a point into `world`, a rectangle whose opposite edges meet.
Vec2 wrap(Vec2 point, const Rect& world);
/// Returns the shortest vector between two points in a world whose opposite edges meet. It may cross an edge.
Vec2 wrapped_offset(Vec2 from, Vec2 to, const Rect& world);

/// A 2D affine transform, stored as the columns of its matrix. The default is the identity.
struct Transform {
  Vec2 x_axis{1, 0};  ///< What the direction (1, 0) becomes.
  Vec2 y_axis{0, 1};  ///< What the direction (0, 1) becomes.
  Vec2 origin{};      ///< What the point (0, 0) becomes.

  /// Returns the transform that shifts points by `offset`.
  static constexpr Transform translation(Vec2 offset) { return {.origin = offset}; }
  /// Returns the transform that scales about (0, 0) by a factor for each axis.
  static constexpr Transform scaling(Vec2 factor) { return {{factor.x, 0}, {0, factor.y}}; }
  /// Returns the transform that rotates clockwise about (0, 0) by `angle`.
  static Transform rotation(float angle);

  /// Transforms a direction or an offset, which ignores the translation.
  constexpr Vec2 direction(Vec2 v) const { return x_axis * v.x + y_axis * v.y; }
  /// Transforms a point, which includes the translation.
  constexpr Vec2 operator*(Vec2 point) const { return direction(point) + origin; }
  /// Returns the transform that applies `inner` first, and then this one.
  constexpr Transform operator*(const Transform& inner) const {
    return {direction(inner.x_axis), direction(inner.y_axis), *this * inner.origin};
  }
  /// Returns the transform that undoes this one. Throws if there is none, as with a scale of 0.
  Transform inverse() const;
  /// Returns the axis-aligned bounding box of a transformed rectangle.
  Rect bounds(const Rect& rect) const;
  /// Compares the matrices exactly, with no tolerance.
  friend constexpr bool operator==(const Transform&, const Transform&) = default;
};

}  // namespace coinop
