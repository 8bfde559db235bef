// The settings of effects and filters, as plain data. They follow OpenAL's EFX extension, as LÖVE's do. The effects
// themselves are in effects/.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace coinop {

// An effect or a filter. Its parameters have LÖVE's names. One that is left out has its default, and one that is out of
// range is clamped.
struct AudioEffect {
  enum class Type : std::uint8_t {
    reverb,
    chorus,
    distortion,
    echo,
    flanger,
    ring_modulator,
    compressor,
    equaliser,
    low_pass,
    high_pass,
    band_pass
  };
  enum class Value : std::uint8_t { number, integer, flag, waveform };
  enum class Waveform : std::uint8_t { sine, triangle, sawtooth, square };

  // Returns the type of a parameter, or nothing if this kind of effect has no such parameter.
  std::optional<Value> value_of(std::string_view parameter) const;

  Type type = Type::reverb;
  std::map<std::string, float, std::less<>> parameters{};
};

// An effect or a filter in which every parameter has a value within its range. It holds no memory, so the audio thread
// can use it.
class EffectSettings {
 public:
  explicit EffectSettings(const AudioEffect& effect);

  AudioEffect::Type type() const { return type_; }
  // The type must have a parameter of this name.
  float operator[](std::string_view name) const;
  AudioEffect::Waveform waveform() const { return static_cast<AudioEffect::Waveform>((*this)["waveform"]); }

 private:
  AudioEffect::Type type_;
  float volume_;
  std::array<float, 13> values_{};
};

}  // namespace coinop
