// The saucer, whose side and worth follow from how many shots the player has fired in this wave and this turn.
#pragma once

#include <array>
#include <cstddef>

#include "invaders/layout.hpp"

namespace invaders {

struct Saucer {
  static constexpr coinop::Size size{24, 8};
  static constexpr float left_end = 9;
  static constexpr float right_end = 192;
  static constexpr int frames_between = 1536;
  static constexpr float rack_altitude = 120;  // the frames count only once the rack is below this
  static constexpr int least_invaders = 8;
  static constexpr int burst_steps = 7;
  static constexpr int wreck_steps = 32;

  Vec2 position{};
  float stride = 0;
  int points = 0;  // once it is hit
  int steps_since_hit = 0;

  static Saucer after(int shots) {
    const bool from_left = shots % 2 == 1;
    return {.position = {from_left ? left_end : right_end, top_at(208, size.height)},
            .stride = from_left ? 2.0F : -2.0F};
  }
  // `shot` counts from 1, and is the one that hits it.
  static int worth_at(int shot) {
    constexpr std::array worths{100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100};
    return worths.at(static_cast<std::size_t>(shot) % worths.size());
  }

  // False once it has gone.
  bool step() {
    if (!flying()) return ++steps_since_hit < wreck_steps;
    position.x += stride;
    return position.x >= left_end && position.x <= right_end;
  }

  bool flying() const { return points == 0; }
  Rect box() const { return Rect::at(position, size.vec()); }
};

}  // namespace invaders
