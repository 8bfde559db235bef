/// @file
/// The sounds and music that Audio plays, and a synthesiser for retro effects. See docs/audio.md.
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

/// The waveform of a Tone.
enum class Wave : std::uint8_t {
  sine,      ///< A pure tone.
  triangle,  ///< A soft tone, a little brighter than a sine.
  square,    ///< A hollow tone, whose duty cycle is Tone::duty.
  saw,       ///< A bright, buzzing sawtooth.
  noise      ///< A new random sample, chosen Tone::hertz times a second.
};

/// One note of a synthesised effect.
struct Tone {
  Wave wave = Wave::square;  ///< The waveform.
  float hertz = 440;         ///< The starting frequency, which must be above 0.
  float end_hertz = 0;       ///< If above 0, the frequency to slide to by the end.
  float start = 0;           ///< The delay from the start of the effect, in seconds.
  float length = 0.2F;       ///< The duration in seconds, which must be above 0.
  float volume = 0.5F;       ///< The amplitude, where 1 is full scale.
  float attack = 0.002F;     ///< The seconds taken to reach full volume.
  float fade = 1;            ///< The fade-out: 0 holds the note, 1 fades it linearly, and more dies away sooner.
  float duty = 0.5F;         ///< The fraction of each cycle for which a square wave is high.
  float vibrato = 0;         ///< The depth of vibrato, as a fraction of the frequency.
  float vibrato_hertz = 8;   ///< The rate of vibrato, in cycles a second.
  float cutoff = 0;          ///< If above 0, the cutoff frequency of a low-pass filter, in hertz.
};

/// A short effect, held in memory as decoded samples. Copies are cheap, and share the samples.
class Sound {
 public:
  /// The most samples that decode() accepts, over all channels.
  static constexpr std::size_t max_samples = 32U << 20U;
  static constexpr float max_tone_seconds = 30;  ///< The limit on a tone's `start`, and on its `length`.
  static constexpr std::size_t max_tones = 256;  ///< The most tones in one synthesised effect.

  /// Makes a sound from samples of -1 to 1, interleaved if stereo, at `rate` hertz. Throws unless there are 1 or 2
  /// channels with the same number of samples, at least one, and the rate is positive.
  explicit Sound(std::vector<float> samples, int channels = 1, int rate = 44100);
  /// Decodes a mono or stereo WAV, Ogg, FLAC, MP3 or tracker module, detecting the format from the bytes. Throws an
  /// InputError that names `file` if the sound is in another format, damaged or too long.
  static Sound decode(std::string_view bytes, std::string_view file);
  /// Mixes tones into a mono sound at 44,100 Hz, clipping at full scale. Throws unless there are 1 to max_tones tones,
  /// each with a valid frequency, start and length.
  static Sound synthesize(std::span<const Tone> tones);
  /// Mixes a list of tables with the fields of Tone, as in a `.sfx` file. Throws an InputError for an unknown field or
  /// a value out of range.
  static Sound synthesize(const Data& tones);

  /// Returns the duration when played at a pitch of 1.
  float seconds() const;
  /// Returns the samples, interleaved if the sound is stereo.
  std::span<const float> samples() const;

 private:
  friend class Audio;
  friend struct Internals;
  std::shared_ptr<Clip> clip_;
};

/// A long piece, held in memory as its file's bytes and decoded as it plays. Copies are cheap, and share the bytes.
class Music {
 public:
  /// Accepts the same formats as Sound::decode. Throws an InputError that names `file` if the piece is in another
  /// format, is truncated or has more than two channels.
  Music(std::string bytes, std::string_view file);

  /// Returns the duration of one pass, when played at a pitch of 1.
  float seconds() const;

 private:
  friend class Audio;
  friend struct Internals;
  std::shared_ptr<Clip> clip_;
};

}  // namespace coinop
