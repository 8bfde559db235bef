// Converts between the pixels that games use and the metres that Box2D uses. `meter` is the number of pixels in a
// metre.
#pragma once

#include <box2d/b2_math.h>

#include "coinop/math.hpp"

namespace coinop::physics {

class Scale {
 public:
  explicit Scale(float meter) : meter_(meter) {}

  float meter() const { return meter_; }
  float meters(float pixels) const { return pixels / meter_; }
  float pixels(float meters) const { return meters * meter_; }
  b2Vec2 meters(Vec2 pixels) const { return {pixels.x / meter_, pixels.y / meter_}; }
  Vec2 pixels(b2Vec2 meters) const { return {meters.x * meter_, meters.y * meter_}; }

 protected:
  float meter_;
};

}  // namespace coinop::physics
