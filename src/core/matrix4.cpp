#include "core/matrix4.hpp"

#include <algorithm>
#include <cmath>

namespace coinop {
namespace {

// Returns the determinant of the 3x3 matrix that is left when one row and one column are removed.
double minor_of(const Matrix4& matrix, int row, int column) {
  const auto at = [&](int down, int across) -> double {
    return matrix.cells[4 * (across < column ? across : across + 1) + (down < row ? down : down + 1)];
  };
  return at(0, 0) * (at(1, 1) * at(2, 2) - at(1, 2) * at(2, 1)) -
         at(0, 1) * (at(1, 0) * at(2, 2) - at(1, 2) * at(2, 0)) +
         at(0, 2) * (at(1, 0) * at(2, 1) - at(1, 1) * at(2, 0));
}

}  // namespace

Matrix4 Matrix4::of(const Transform& transform) {
  const auto& [x, y, origin] = transform;
  return {{x.x, x.y, 0, 0, y.x, y.y, 0, 0, 0, 0, 1, 0, origin.x, origin.y, 0, 1}};
}

bool Matrix4::is_affine_2d() const {
  const Matrix4 identity;
  return std::ranges::all_of(std::array{2, 3, 6, 7, 8, 9, 10, 11, 14, 15},
                             [&](int cell) { return std::abs(cells[cell] - identity.cells[cell]) < 1e-5F; });
}

Matrix4 Matrix4::operator*(const Matrix4& inner) const {
  Matrix4 product;
  for (int column = 0; column < 16; column += 4) {
    for (int row = 0; row < 4; ++row) {
      product.cells[column + row] = cells[row] * inner.cells[column] + cells[4 + row] * inner.cells[column + 1] +
                                    cells[8 + row] * inner.cells[column + 2] +
                                    cells[12 + row] * inner.cells[column + 3];
    }
  }
  return product;
}

Matrix4 Matrix4::inverse() const {
  const auto cofactor = [this](int row, int column) {
    return ((row + column) % 2 == 0 ? 1 : -1) * minor_of(*this, row, column);
  };
  double determinant = 0;
  for (int row = 0; row < 4; ++row) determinant += cells[row] * cofactor(row, 0);
  Matrix4 result;
  // Adding zero turns -0 into 0.
  for (int cell = 0; cell < 16; ++cell)
    result.cells[cell] = static_cast<float>(cofactor(cell / 4, cell % 4) / determinant + 0.0);
  return result;
}

}  // namespace coinop
