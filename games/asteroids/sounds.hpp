#pragma once

#include <coinop/game.hpp>

#include "asteroids/field.hpp"

namespace asteroids {

// Turns what happens into sound, placed left or right as it is on the screen.
class Sounds {
 public:
  explicit Sounds(coinop::Assets& assets);

  void update(coinop::Audio& audio, const Field& field);

 private:
  void play(coinop::Audio& audio, const Happening& happening);

  coinop::Sound shot_, hit_, rock_, wreck_, arrive_, wave_, life_, engine_;
  coinop::Voice engine_voice_;
  float engine_volume_ = 0;
  coinop::Random random_;
};

}  // namespace asteroids
