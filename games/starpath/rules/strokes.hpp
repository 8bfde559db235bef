// A small line drawing: an icon, or a letter of the logo.
#pragma once

#include <coinop/canvas.hpp>
#include <coinop/data.hpp>

#include <vector>

namespace starpath {

struct Strokes {
  // A list of lines such as "00 48 80". Each pair of digits is a point: x, then y, from 0 to 8. One point is a dot.
  static Strokes read(const coinop::Data& data);

  void draw(const coinop::Canvas& canvas, coinop::Vec2 center, float radius, const coinop::Pen& pen) const;

  std::vector<std::vector<coinop::Vec2>> lines;  // from -1 to 1
};

}  // namespace starpath
