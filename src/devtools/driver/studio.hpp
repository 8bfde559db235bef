#pragma once

#include <exception>
#include <memory>
#include <optional>

#include "draw/renderer.hpp"
#include "platform/window.hpp"

namespace coinop {

// Renders for tests, without a display. It prefers the software renderer, as graphics cards differ at edges by more
// than a golden image allows. It starts OpenGL only when something must be drawn: a picture, or a Target's paint,
// which a later picture may show.
class Studio {
 public:
  // One for all who hold it at a time, as a thread has one current GL context.
  static std::shared_ptr<Studio> shared();

  Studio();
  ~Studio();
  Studio(const Studio&) = delete;
  Studio& operator=(const Studio&) = delete;

  // Throws if there is no OpenGL.
  Renderer& renderer();
  Bitmap shoot(Size size, Canvas::Painter paint) { return shoot({.game = size}, size, paint); }
  Bitmap shoot(const View& view, Size window, Canvas::Painter paint);
  int draw_calls() { return renderer().draw_calls(); }

 private:
  // A failure is kept for whoever asks for a picture, so that a test that takes none needs no OpenGL.
  void start();

  std::optional<Window> context_;
  std::unique_ptr<Renderer> renderer_;
  std::exception_ptr failure_;
  DrawList list_;
};

}  // namespace coinop
