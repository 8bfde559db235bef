// LÖVE's Transform, and the run of arguments (x, y, angle, sx, sy, ox, oy, kx, ky) that many LÖVE functions accept in
// place of one.
#pragma once

#include <tuple>

#include "core/matrix4.hpp"
#include "love/core/common.hpp"

namespace coinop::love {

class TransformObject : public Object {
 public:
  static const Type kind;

  explicit TransformObject(const Matrix4& matrix = {}) : matrix(matrix) {}

  const Type& type() const override { return kind; }

  Matrix4 matrix;
};

// The arguments after x and y: rotation, scale, origin and shear. Any may be left out. `Parts` gives the FFI fast path
// their types and defaults.
struct TransformOptions {
  using Parts = std::tuple<OrZero, OrOne, OrPrevious, OrZero, OrZero, OrZero, OrZero>;

  double angle = 0;
  double sx = 1;
  double sy = 1;
  double ox = 0;
  double oy = 0;
  double kx = 0;
  double ky = 0;
};

// All nine arguments. The FFI fast path requires x and y, but read_transform_args lets those be left out too.
struct TransformArgs {
  using Parts = std::tuple<double, double, TransformOptions>;

  Transform transform() const {
    const auto pair = [](double first, double second) {
      return Vec2{static_cast<float>(first), static_cast<float>(second)};
    };
    const Vec2 scale = pair(options.sx, options.sy);
    Transform placed{scale * pair(1, options.ky), scale * pair(options.kx, 1)};
    if (options.angle != 0) placed = Transform::rotation(static_cast<float>(options.angle)) * placed;
    placed.origin = pair(x, y) - placed.direction(pair(options.ox, options.oy));
    return placed;
  }

  double x = 0;
  double y = 0;
  TransformOptions options{};
};

// Reads the arguments, starting at `index`.
TransformArgs read_transform_args(const Call& call, int index);

}  // namespace coinop::love
