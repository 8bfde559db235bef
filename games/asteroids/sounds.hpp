#pragma once

#include <coinop/game.hpp>

#include <vector>

#include "asteroids/mode.hpp"

namespace asteroids {

// Turns what happens into sound, placed left or right as it is on the screen.
class Sounds {
 public:
  explicit Sounds(coinop::Assets& assets);

  void update(coinop::Audio& audio, const Mode& mode);

 private:
  // A sound that loops for as long as it has a source, and fades in and out.
  struct Hum {
    coinop::Sound sound;
    coinop::Voice voice{};
    float volume = 0;
    float pan = 0;

    void update(coinop::Audio& audio, float wanted_volume, float pitch);
  };

  std::vector<coinop::Sound> sounds_;  // one for each cue
  Hum engine_;
  Hum siren_;
  float siren_pitch_ = 1;
  coinop::Random random_;
};

}  // namespace asteroids
