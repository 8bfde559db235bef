#pragma once

#include <coinop/assets.hpp>
#include <coinop/canvas.hpp>

#include <vector>

namespace asteroids {

// A nebula for each sector, behind drifting stars.
class Sky {
 public:
  Sky(coinop::Assets& assets, int sector);

  // A new sector's nebula fades in.
  void update(int sector);
  void draw(const coinop::Canvas& canvas) const;

 private:
  struct Star {
    coinop::Vec2 position;
    float nearness;
    float phase;
  };

  void draw_nebula(const coinop::Canvas& canvas, int sector) const;

  std::vector<coinop::Image> nebulae_;
  std::vector<Star> stars_;
  int sector_;
  float fade_ = 1;  // from the sector before
  float time_ = 0;
};

}  // namespace asteroids
