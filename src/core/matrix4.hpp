// A 4x4 matrix, for the places where a 2D Transform is not enough: projections, shader uniforms and LÖVE's Transform.
#pragma once

#include <array>

#include "coinop/math.hpp"

namespace coinop {

struct Matrix4 {
  static Matrix4 of(const Transform& transform);
  // Returns the effect of the matrix on points at z = 0, seen along the z axis.
  Transform to_2d() const { return {{cells[0], cells[1]}, {cells[4], cells[5]}, {cells[12], cells[13]}}; }
  // Whether to_2d() loses nothing.
  bool is_affine_2d() const;
  // In the product, `inner` is applied first.
  Matrix4 operator*(const Matrix4& inner) const;
  // If the matrix is singular, the result is not finite.
  Matrix4 inverse() const;

  std::array<float, 16> cells{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};  // column by column, as in GL
};

}  // namespace coinop
