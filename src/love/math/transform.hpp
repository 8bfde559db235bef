// LÖVE's Transform, and the matrix in it.
#pragma once

#include <array>
#include <tuple>

#include "love/core/shortcut.hpp"

namespace coinop::love {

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

class TransformObject : public Object {
 public:
  static const Type kind;

  explicit TransformObject(const Matrix4& matrix = {}) : matrix(matrix) {}

  const Type& type() const override { return kind; }

  Matrix4 matrix;
};

// The arguments angle, sx, sy, ox, oy, kx, ky. Any may be left out.
struct Bearing {
  using Parts = std::tuple<OrZero, OrOne, OrLast, OrZero, OrZero, OrZero, OrZero>;

  Bearing(float angle = 0, float sx = 1, float sy = 1, float ox = 0, float oy = 0, float kx = 0, float ky = 0)
      : angle(angle), scale{sx, sy}, pivot{ox, oy}, shear{kx, ky} {}

  float angle;
  Vec2 scale;
  Vec2 pivot;
  Vec2 shear;
};

// The arguments x and y, and a bearing. The plain way in lets x and y be left out too.
struct Placement {
  using Parts = std::tuple<Vec2, Bearing>;

  Transform transform() const {
    Transform placed{bearing.scale * Vec2{1, bearing.shear.y}, bearing.scale * Vec2{bearing.shear.x, 1}};
    if (bearing.angle != 0) placed = Transform::rotation(bearing.angle) * placed;
    placed.origin = position - placed.direction(bearing.pivot);
    return placed;
  }

  Vec2 position;
  Bearing bearing;
};

// From the arguments, the first at `index`.
Placement read_placement(const Call& call, int index);

}  // namespace coinop::love
