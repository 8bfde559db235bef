#include "audio/effect.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "audio/safe_clamp.hpp"
#include "coinop/error.hpp"

namespace coinop {
namespace {

struct EffectParameter {
  AudioEffect::Type type;
  std::string_view name;
  float low;
  float high;
  float standard;
  AudioEffect::Value value = AudioEffect::Value::number;
};

// The ranges and defaults are those of EFX. The rows of a type are together, and the types are in order.
using enum AudioEffect::Type;
constexpr auto effect_parameters = std::to_array<EffectParameter>({
    {reverb, "gain", 0, 1, 0.32F},
    {reverb, "highgain", 0, 1, 0.89F},
    {reverb, "density", 0, 1, 1},
    {reverb, "diffusion", 0, 1, 1},
    {reverb, "decaytime", 0.1F, 20, 1.49F},
    {reverb, "decayhighratio", 0.1F, 2, 0.83F},
    {reverb, "earlygain", 0, 3.16F, 0.05F},
    {reverb, "earlydelay", 0, 0.3F, 0.007F},
    {reverb, "lategain", 0, 10, 1.26F},
    {reverb, "latedelay", 0, 0.1F, 0.011F},
    {reverb, "roomrolloff", 0, 10, 0},
    {reverb, "airabsorption", 0.892F, 1, 0.994F},
    {reverb, "highlimit", 0, 1, 1, AudioEffect::Value::flag},
    {chorus, "waveform", 0, 3, 1, AudioEffect::Value::waveform},
    {chorus, "phase", -180, 180, 90, AudioEffect::Value::integer},
    {chorus, "rate", 0, 10, 1.1F},
    {chorus, "depth", 0, 1, 0.1F},
    {chorus, "feedback", -1, 1, 0.25F},
    {chorus, "delay", 0, 0.016F, 0.016F},
    {distortion, "gain", 0.01F, 1, 0.05F},
    {distortion, "edge", 0, 1, 0.2F},
    {distortion, "lowcut", 80, 24000, 8000},
    {distortion, "center", 80, 24000, 3600},
    {distortion, "bandwidth", 80, 24000, 3600},
    {echo, "delay", 0, 0.207F, 0.1F},
    {echo, "tapdelay", 0, 0.404F, 0.1F},
    {echo, "damping", 0, 0.99F, 0.5F},
    {echo, "feedback", 0, 1, 0.5F},
    {echo, "spread", -1, 1, -1},
    {flanger, "waveform", 0, 3, 1, AudioEffect::Value::waveform},
    {flanger, "phase", -180, 180, 0, AudioEffect::Value::integer},
    {flanger, "rate", 0, 10, 0.27F},
    {flanger, "depth", 0, 1, 1},
    {flanger, "feedback", -1, 1, -0.5F},
    {flanger, "delay", 0, 0.004F, 0.002F},
    {ring_modulator, "waveform", 0, 3, 0, AudioEffect::Value::waveform},
    {ring_modulator, "frequency", 0, 8000, 440},
    {ring_modulator, "highcut", 0, 24000, 800},
    {compressor, "enable", 0, 1, 1, AudioEffect::Value::flag},
    {equaliser, "lowgain", 0.126F, 7.943F, 1},
    {equaliser, "lowcut", 50, 800, 200},
    {equaliser, "lowmidgain", 0.126F, 7.943F, 1},
    {equaliser, "lowmidfrequency", 200, 3000, 500},
    {equaliser, "lowmidbandwidth", 0.01F, 1, 1},
    {equaliser, "highmidgain", 0.126F, 7.943F, 1},
    {equaliser, "highmidfrequency", 1000, 8000, 3000},
    {equaliser, "highmidbandwidth", 0.01F, 1, 1},
    {equaliser, "highgain", 0.126F, 7.943F, 1},
    {equaliser, "highcut", 4000, 16000, 6000},
    {low_pass, "highgain", 0, 1, 1},
    {high_pass, "lowgain", 0, 1, 1},
    {band_pass, "lowgain", 0, 1, 1},
    {band_pass, "highgain", 0, 1, 1},
});
static_assert(std::ranges::is_sorted(effect_parameters, {}, &EffectParameter::type));

std::span<const EffectParameter> parameters_of(AudioEffect::Type type) {
  return std::ranges::equal_range(effect_parameters, type, {}, &EffectParameter::type);
}

}  // namespace

std::optional<AudioEffect::Value> AudioEffect::value_of(std::string_view parameter) const {
  // Every type has a volume, so that is not in the table.
  if (parameter == "volume") return Value::number;
  const auto known = parameters_of(type);
  const auto found = std::ranges::find(known, parameter, &EffectParameter::name);
  return found == known.end() ? std::nullopt : std::optional(found->value);
}

EffectSettings::EffectSettings(const AudioEffect& effect) : type_(effect.type) {
  const auto resolve = [&effect](const EffectParameter& parameter) {
    const auto given = effect.parameters.find(parameter.name);
    if (given == effect.parameters.end()) return parameter.standard;
    const float value = safe_clamp(given->second, parameter.low, parameter.high);
    // Anything as small as a denormal number would slow down the arithmetic.
    if (std::abs(value) < 1e-9F) return 0.0F;
    return parameter.value == AudioEffect::Value::number ? value : std::trunc(value);
  };
  volume_ = resolve({type_, "volume", 0, 1, 1});
  std::size_t index = 0;
  for (const EffectParameter& parameter : parameters_of(type_)) values_.at(index++) = resolve(parameter);
}

float EffectSettings::operator[](std::string_view name) const {
  if (name == "volume") return volume_;
  const auto known = parameters_of(type_);
  const auto found = std::ranges::find(known, name, &EffectParameter::name);
  if (found == known.end()) throw Error("this kind of effect has no parameter " + std::string(name));
  return values_.at(found - known.begin());
}

}  // namespace coinop
