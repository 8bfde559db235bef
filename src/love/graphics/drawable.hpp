// LÖVE's Drawable: the base class of everything that love.graphics.draw accepts.
#pragma once

#include "love/core/common.hpp"

namespace coinop::love {

class Graphics;

class Drawable : public Object {
 public:
  static const Type kind;

  // `local` is applied before the current transform, so `graphics.transform() * local` maps to pixels.
  virtual void draw(Graphics& graphics, const Transform& local) = 0;
  std::size_t memory_held() override { return 16U << 10U; }
};

// Reads x, y, r, sx, sy, ox, oy, kx, ky, all optional, or a Transform, from `index` on.
Transform read_transform(const Call& call, int index);

}  // namespace coinop::love
