// Audio effects and filters, as OpenAL's EFX extension has them. An AudioEffect is plain data that works without a
// device, and the two other classes load one into OpenAL.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "os/non_copyable.hpp"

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

class AlFilter : NonCopyable {
 public:
  // An empty `effect` makes the null filter.
  explicit AlFilter(const std::optional<AudioEffect>& effect);
  ~AlFilter();

  int name() const { return static_cast<int>(name_); }

 private:
  unsigned name_ = 0;
};

// A slot must outlive the sources that send to it.
class AlEffectSlot : NonCopyable {
 public:
  AlEffectSlot();
  ~AlEffectSlot();

  void load(const AudioEffect& effect) const;
  void silence() const;
  int name() const { return static_cast<int>(name_); }

 private:
  unsigned name_ = 0;
};

}  // namespace coinop
