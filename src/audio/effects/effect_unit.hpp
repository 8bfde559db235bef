// The signal processing of one of LÖVE's effects. The parameters mean what they do in OpenAL's EFX extension. Where
// that leaves a constant open, it is chosen to match what OpenAL Soft was measured to do: see tests/audio/reference.
#pragma once

#include <memory>

#include "audio/dsp/bus.hpp"
#include "audio/effect.hpp"
#include "os/non_copyable.hpp"

namespace coinop::dsp {

// The frequencies, in hertz, at which the "high" and "low" gains of EFX apply.
constexpr float high_reference = 5000;
constexpr float low_reference = 250;

// A unit allocates all its memory when it is made, because both functions run on the audio thread.
class EffectUnit : NonCopyable {
 public:
  virtual ~EffectUnit() = default;

  virtual void set(const EffectSettings& settings) = 0;
  // Writes the effect's own sound, without the original, to `output`, which starts silent.
  virtual void process(const Bus& input, Bus& output) = 0;
};

// `type` must not be a filter.
std::unique_ptr<EffectUnit> make_effect_unit(AudioEffect::Type type, Format format);

std::unique_ptr<EffectUnit> make_chorus(Format format);
std::unique_ptr<EffectUnit> make_compressor(Format format);
std::unique_ptr<EffectUnit> make_distortion(Format format);
std::unique_ptr<EffectUnit> make_echo(Format format);
std::unique_ptr<EffectUnit> make_equaliser(Format format);
std::unique_ptr<EffectUnit> make_reverb(Format format);
std::unique_ptr<EffectUnit> make_ring_modulator(Format format);

}  // namespace coinop::dsp
