// A picture to draw into.
#pragma once

#include "coinop/callback.hpp"
#include "coinop/image.hpp"

namespace coinop {

class Canvas;

// It starts transparent. Either redraw it in each frame, with Canvas::draw_to, or build it up with paint().
class Target {
 public:
  explicit Target(Size size, Sampling sampling = {});

  // Draws over what is there, once and at once. Call it from a constructor or an update, for decals, trails or a
  // baked map: the result is then the same on any display.
  void paint(Callback<void(Canvas&)> painter);
  void clear(Color color = colors::transparent);

  const Image& image() const { return image_; }

 private:
  Image image_;
};

}  // namespace coinop
