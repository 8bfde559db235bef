// A 4x4 matrix, for the places where a 2D Transform is not enough: projections, shader uniforms and LÖVE's Transform.
#pragma once

#include <array>

#include "coinop/math.hpp"

namespace coinop {

struct Matrix4 {
  static Matrix4 of(const Transform& flat);
  // What it does to points at z = 0, seen along z.
  Transform flat() const { return {{cells[0], cells[1]}, {cells[4], cells[5]}, {cells[12], cells[13]}}; }
  // Whether flat() loses nothing.
  bool is_flat() const;
  // `inner` is applied first.
  Matrix4 operator*(const Matrix4& inner) const;
  // Not finite if there is none.
  Matrix4 inverse() const;

  std::array<float, 16> cells{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};  // column by column, as in GL
};

}  // namespace coinop
