#pragma once

#include <memory>

#include "graphics/renderer.hpp"
#include "platform/window.hpp"

namespace coinop {

// Renders without a display.
class Studio {
 public:
  // One for all who hold it at a time, as a thread has one current GL context.
  static std::shared_ptr<Studio> shared();

  Bitmap shoot(Size size, Canvas::Painter paint) { return shoot({.game = size}, size, paint); }
  Bitmap shoot(const View& view, Size window, Canvas::Painter paint);
  int draw_calls() const { return renderer_.draw_calls(); }

 private:
  Window context_ = Window::offscreen();
  Renderer renderer_;
  DrawList list_;
};

}  // namespace coinop
