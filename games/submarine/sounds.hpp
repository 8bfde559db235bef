// What the sea sounds like.
#pragma once

#include <coinop/assets.hpp>
#include <coinop/audio.hpp>

#include <vector>

#include "submarine/progress.hpp"
#include "submarine/sea.hpp"

namespace submarine {

// The first four are the dives' own.
enum class Tune : std::uint8_t { coral, ice, vents, midnight, boss, harbour, none };

coinop::Playback playback_of(const Happening& happening, coinop::Random& random);

class Sounds {
 public:
  explicit Sounds(coinop::Assets& assets);

  // `Tune::boss` sounds the alarm, and plays only while the boss lives. The music stops while the submarine is lost,
  // and starts again with the next.
  void update(coinop::Audio& audio, const Sea& sea, Tune tune);
  coinop::Voice music() const { return voice_; }

 private:
  std::vector<coinop::Sound> effects_;  // by kind of happening
  coinop::Sound alarm_;
  std::vector<coinop::Music> tunes_;
  Tune tune_ = Tune::none;
  coinop::Voice voice_;
  coinop::Random random_;
  float crowd_ = 0;  // how much has started to sound lately
};

}  // namespace submarine
