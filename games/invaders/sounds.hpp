#pragma once

#include <coinop/assets.hpp>
#include <coinop/audio.hpp>

#include "invaders/field.hpp"

namespace invaders {

// Turns what happens into sound, placed left or right as it is on the field. The march is the only music.
class Sounds {
 public:
  explicit Sounds(coinop::Assets& assets);

  void update(coinop::Audio& audio, const Field& field);

 private:
  void play(coinop::Audio& audio, const Happening& happening, int note) const;

  coinop::Sound march_, shot_, crumble_, kill_, siren_, saucer_hit_, wreck_, life_;
  coinop::Voice siren_voice_;
};

}  // namespace invaders
