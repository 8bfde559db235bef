// The lit pixels of each sprite, by which things collide and shields wear away.
#pragma once

#include <coinop/assets.hpp>
#include <coinop/pixel_mask.hpp>

#include <vector>

namespace invaders {

struct Masks {
  explicit Masks(coinop::Assets& assets);

  std::vector<coinop::PixelMask> creatures, bombs;
  coinop::PixelMask gunner, saucer, shield, shot_burst, bomb_burst;
};

}  // namespace invaders
