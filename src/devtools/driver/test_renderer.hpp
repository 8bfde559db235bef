// Renders for tests, without a display. It prefers the software renderer, because GPUs differ at the edges of shapes
// by more than a golden image allows. It starts OpenGL only when something must be drawn: a screenshot, or the painting
// of a Target, which a later screenshot may show. So a test that draws nothing runs on a machine without OpenGL.
#pragma once

#include <exception>
#include <memory>
#include <optional>

#include "draw/renderer.hpp"
#include "platform/window.hpp"

namespace coinop {

class TestRenderer {
 public:
  // Returns the thread's shared instance. Drivers share one, because a thread has only one current GL context.
  static std::shared_ptr<TestRenderer> shared();

  TestRenderer();
  ~TestRenderer();

  // Throws if there is no OpenGL.
  Renderer& renderer();
  Bitmap capture(Size size, Canvas::Painter paint) { return capture({.game = size}, size, paint); }
  Bitmap capture(const View& view, Size window, Canvas::Painter paint);
  int draw_calls() { return renderer().draw_calls(); }

 private:
  // A failure to start is stored, and thrown only when someone asks for the renderer.
  void start();

  std::optional<Window> context_;
  std::unique_ptr<Renderer> renderer_;
  std::exception_ptr failure_;
  DrawList list_;
};

}  // namespace coinop
