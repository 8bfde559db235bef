// Things to play. Copies share their samples.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coinop/data.hpp"

namespace coinop {

struct Clip;

enum class Wave : std::uint8_t { sine, triangle, square, saw, noise };

// One note of a synthesised effect. Times are seconds.
struct Tone {
  Wave wave = Wave::square;
  float hertz = 440;
  float end_hertz = 0;  // the pitch slides to this, if above 0
  float start = 0;
  float length = 0.2F;
  float volume = 0.5F;
  float attack = 0.002F;
  float fade = 1;     // 0 holds the note, 1 fades it evenly, more dies away sooner
  float duty = 0.5F;  // of a square wave
  float vibrato = 0;  // as a fraction of the pitch
  float vibrato_hertz = 8;
  float cutoff = 0;  // of a low-pass filter, in hertz, if above 0
};

// An effect, held whole in memory.
class Sound {
 public:
  static constexpr std::size_t max_samples = 32U << 20U;
  static constexpr float max_tone_seconds = 30;
  static constexpr std::size_t max_tones = 256;

  // From -1 to 1; stereo is interleaved.
  explicit Sound(std::vector<float> samples, int channels = 1, int rate = 44100);
  // WAV, Ogg, FLAC or MP3. `file` is the name that messages use.
  static Sound decode(std::string_view bytes, std::string_view file);
  static Sound synthesize(std::span<const Tone> tones);
  // From a list of tables with Tone's fields.
  static Sound synthesize(const Data& tones);

  float seconds() const;
  std::span<const float> samples() const;

 private:
  friend class Audio;
  std::shared_ptr<Clip> clip_;
};

// A longer piece, decoded as it plays.
class Music {
 public:
  Music(std::string bytes, std::string_view file);

  float seconds() const;

 private:
  friend class Audio;
  std::shared_ptr<Clip> clip_;
};

}  // namespace coinop
