// Vectors, rectangles and transforms. Angles are radians, clockwise from the x axis; y points down.
#pragma once

#include <algorithm>
#include <cmath>

namespace coinop {

inline constexpr float pi = 3.14159265F;
inline constexpr float tau = 2 * pi;

// Use these in place of <cmath>'s, whose last bits differ between processors and so break replays.
float sine(float angle);
float cosine(float angle);
float arctangent(float y, float x);

// `value` brought into [low, high).
float wrap(float value, float low, float high);
// The shorter turn from one angle to another, in [-pi, pi).
inline float turn_between(float from, float to) { return wrap(to - from, -pi, pi); }
// `value` moved towards `goal` by at most `step`.
constexpr float approach(float value, float goal, float step) { return std::clamp(goal, value - step, value + step); }
// Exactly `from` at 0 and exactly `to` at 1.
constexpr float lerp(float from, float to, float amount) { return amount == 1 ? to : from + (to - from) * amount; }

struct Vec2 {
  float x = 0;
  float y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
  friend constexpr Vec2 operator*(Vec2 v, float factor) { return {v.x * factor, v.y * factor}; }
  friend constexpr Vec2 operator*(float factor, Vec2 v) { return v * factor; }
  friend constexpr Vec2 operator/(Vec2 v, float divisor) { return {v.x / divisor, v.y / divisor}; }
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
  constexpr Vec2& operator*=(float factor) { return *this = *this * factor; }
  constexpr Vec2& operator/=(float divisor) { return *this = *this / divisor; }
};

constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }
constexpr Vec2 lerp(Vec2 from, Vec2 to, float amount) {
  return {lerp(from.x, to.x, amount), lerp(from.y, to.y, amount)};
}
inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline float distance(Vec2 a, Vec2 b) { return length(b - a); }
inline float angle_of(Vec2 v) { return arctangent(v.y, v.x); }
// The vector of length 1 at this angle.
Vec2 heading(float angle);
Vec2 rotated(Vec2 v, float angle);
// Length 1, or zero for the zero vector.
inline Vec2 normalized(Vec2 v) {
  const float size = length(v);
  return size > 0 ? v / size : Vec2{};
}

// Places within a box, as fractions of its size. Any other Vec2 serves as well.
struct Align {
  static constexpr Vec2 top_left{0, 0}, top{0.5F, 0}, top_right{1, 0};
  static constexpr Vec2 left{0, 0.5F}, center{0.5F, 0.5F}, right{1, 0.5F};
  static constexpr Vec2 bottom_left{0, 1}, bottom{0.5F, 1}, bottom_right{1, 1};
};

// A size in whole pixels.
struct Size {
  int width = 0;
  int height = 0;

  constexpr Vec2 vec() const { return {static_cast<float>(width), static_cast<float>(height)}; }
  friend constexpr bool operator==(Size, Size) = default;
};

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static constexpr Rect at(Vec2 corner, Vec2 size) { return {corner.x, corner.y, size.x, size.y}; }
  static constexpr Rect around(Vec2 center, Vec2 size) { return at(center - size / 2, size); }

  constexpr float right() const { return x + width; }
  constexpr float bottom() const { return y + height; }
  constexpr Vec2 corner() const { return {x, y}; }
  constexpr Vec2 size() const { return {width, height}; }
  constexpr Vec2 point(Vec2 align) const { return corner() + size() * align; }
  constexpr Vec2 center() const { return point(Align::center); }
  constexpr bool empty() const { return !(width > 0 && height > 0); }
  constexpr bool contains(Vec2 p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
  constexpr Rect grown(float margin) const { return {x - margin, y - margin, width + 2 * margin, height + 2 * margin}; }
  constexpr Rect moved(Vec2 offset) const { return at(corner() + offset, size()); }
  friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

// The part that both cover; empty when there is none.
Rect intersection(const Rect& a, const Rect& b);
// The largest rectangle of `content`'s proportions that fits `frame`, centred in it.
Rect fit(Vec2 content, const Rect& frame);
// `point` brought into a world whose opposite edges meet.
Vec2 wrap(Vec2 point, const Rect& world);
// The shortest way between two points of such a world.
Vec2 wrapped_offset(Vec2 from, Vec2 to, const Rect& world);

struct Transform {
  Vec2 x_axis{1, 0};
  Vec2 y_axis{0, 1};
  Vec2 origin{};

  static constexpr Transform translation(Vec2 offset) { return {.origin = offset}; }
  static constexpr Transform scaling(Vec2 factor) { return {{factor.x, 0}, {0, factor.y}}; }
  static Transform rotation(float angle);

  constexpr Vec2 direction(Vec2 v) const { return x_axis * v.x + y_axis * v.y; }
  constexpr Vec2 operator*(Vec2 point) const { return direction(point) + origin; }
  // `inner` is applied first.
  constexpr Transform operator*(const Transform& inner) const {
    return {direction(inner.x_axis), direction(inner.y_axis), *this * inner.origin};
  }
  // Throws for a transform that flattens the plane.
  Transform inverse() const;
  // The box around a transformed rectangle.
  Rect bounds(const Rect& rect) const;
  friend constexpr bool operator==(const Transform&, const Transform&) = default;
};

}  // namespace coinop
