// A flight's music: one piece for the first four sectors, one for the rest and one for guardians.
#pragma once

#include <coinop/assets.hpp>
#include <coinop/audio.hpp>

#include <array>

namespace starpath {

class Field;

class Soundtrack {
 public:
  explicit Soundtrack(coinop::Assets& assets);

  // It fades one piece out, and starts the next.
  void update(coinop::Audio& audio, const Field& field);

 private:
  std::array<coinop::Music, 3> pieces_;
  std::size_t playing_ = 0;
  coinop::Voice voice_;
  float volume_ = 0;
};

}  // namespace starpath
