#pragma once

#include <memory>

#include "graphics/draw_list.hpp"

namespace coinop {

// Turns draw lists into pixels. It needs a current GL context for its whole life.
class Renderer {
 public:
  Renderer();
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  // The one whose GL context is current on this thread; null in a run that makes no picture.
  static Renderer* current();

  // To the window, which is black outside the game's viewport.
  void render(const DrawList& list, Size window);
  // For a list that draws only into targets.
  void render_targets(const DrawList& list);
  // What a window of this size would show.
  Bitmap capture(const DrawList& list, Size size);

  // Of the last frame.
  int draw_calls() const;

 private:
  class Device;
  std::unique_ptr<Device> device_;
};

}  // namespace coinop
