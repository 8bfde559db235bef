#include "audio/effect.hpp"

#include <AL/al.h>
#include <AL/efx.h>

#include <algorithm>
#include <array>

#include "audio/safe_clamp.hpp"

namespace coinop {
namespace {

struct EfxParameter {
  AudioEffect::Type type;
  std::string_view name;
  ALenum code;
  float low;
  float high;
  AudioEffect::Value value = AudioEffect::Value::number;
};

// Expands to an EfxParameter's `code`, `low` and `high`, as OpenAL's efx.h defines them.
#define EFX(type, name) AL_##type##_##name, AL_##type##_MIN_##name, AL_##type##_MAX_##name
using enum AudioEffect::Type;
constexpr auto efx_parameters = std::to_array<EfxParameter>({
    {reverb, "gain", EFX(REVERB, GAIN)},
    {reverb, "highgain", EFX(REVERB, GAINHF)},
    {reverb, "density", EFX(REVERB, DENSITY)},
    {reverb, "diffusion", EFX(REVERB, DIFFUSION)},
    {reverb, "decaytime", EFX(REVERB, DECAY_TIME)},
    {reverb, "decayhighratio", EFX(REVERB, DECAY_HFRATIO)},
    {reverb, "earlygain", EFX(REVERB, REFLECTIONS_GAIN)},
    {reverb, "earlydelay", EFX(REVERB, REFLECTIONS_DELAY)},
    {reverb, "lategain", EFX(REVERB, LATE_REVERB_GAIN)},
    {reverb, "latedelay", EFX(REVERB, LATE_REVERB_DELAY)},
    {reverb, "roomrolloff", EFX(REVERB, ROOM_ROLLOFF_FACTOR)},
    {reverb, "airabsorption", EFX(REVERB, AIR_ABSORPTION_GAINHF)},
    {reverb, "highlimit", EFX(REVERB, DECAY_HFLIMIT), AudioEffect::Value::flag},
    {chorus, "waveform", EFX(CHORUS, WAVEFORM), AudioEffect::Value::waveform},
    {chorus, "phase", EFX(CHORUS, PHASE), AudioEffect::Value::integer},
    {chorus, "rate", EFX(CHORUS, RATE)},
    {chorus, "depth", EFX(CHORUS, DEPTH)},
    {chorus, "feedback", EFX(CHORUS, FEEDBACK)},
    {chorus, "delay", EFX(CHORUS, DELAY)},
    {distortion, "gain", EFX(DISTORTION, GAIN)},
    {distortion, "edge", EFX(DISTORTION, EDGE)},
    {distortion, "lowcut", EFX(DISTORTION, LOWPASS_CUTOFF)},
    {distortion, "center", EFX(DISTORTION, EQCENTER)},
    {distortion, "bandwidth", EFX(DISTORTION, EQBANDWIDTH)},
    {echo, "delay", EFX(ECHO, DELAY)},
    {echo, "tapdelay", EFX(ECHO, LRDELAY)},
    {echo, "damping", EFX(ECHO, DAMPING)},
    {echo, "feedback", EFX(ECHO, FEEDBACK)},
    {echo, "spread", EFX(ECHO, SPREAD)},
    {flanger, "waveform", EFX(FLANGER, WAVEFORM), AudioEffect::Value::waveform},
    {flanger, "phase", EFX(FLANGER, PHASE), AudioEffect::Value::integer},
    {flanger, "rate", EFX(FLANGER, RATE)},
    {flanger, "depth", EFX(FLANGER, DEPTH)},
    {flanger, "feedback", EFX(FLANGER, FEEDBACK)},
    {flanger, "delay", EFX(FLANGER, DELAY)},
    {ring_modulator, "waveform", EFX(RING_MODULATOR, WAVEFORM), AudioEffect::Value::waveform},
    {ring_modulator, "frequency", EFX(RING_MODULATOR, FREQUENCY)},
    {ring_modulator, "highcut", EFX(RING_MODULATOR, HIGHPASS_CUTOFF)},
    {compressor, "enable", EFX(COMPRESSOR, ONOFF), AudioEffect::Value::flag},
    {equaliser, "lowgain", EFX(EQUALIZER, LOW_GAIN)},
    {equaliser, "lowcut", EFX(EQUALIZER, LOW_CUTOFF)},
    {equaliser, "lowmidgain", EFX(EQUALIZER, MID1_GAIN)},
    {equaliser, "lowmidfrequency", EFX(EQUALIZER, MID1_CENTER)},
    {equaliser, "lowmidbandwidth", EFX(EQUALIZER, MID1_WIDTH)},
    {equaliser, "highmidgain", EFX(EQUALIZER, MID2_GAIN)},
    {equaliser, "highmidfrequency", EFX(EQUALIZER, MID2_CENTER)},
    {equaliser, "highmidbandwidth", EFX(EQUALIZER, MID2_WIDTH)},
    {equaliser, "highgain", EFX(EQUALIZER, HIGH_GAIN)},
    {equaliser, "highcut", EFX(EQUALIZER, HIGH_CUTOFF)},
    {low_pass, "volume", EFX(LOWPASS, GAIN)},
    {low_pass, "highgain", EFX(LOWPASS, GAINHF)},
    {high_pass, "volume", EFX(HIGHPASS, GAIN)},
    {high_pass, "lowgain", EFX(HIGHPASS, GAINLF)},
    {band_pass, "volume", EFX(BANDPASS, GAIN)},
    {band_pass, "lowgain", EFX(BANDPASS, GAINLF)},
    {band_pass, "highgain", EFX(BANDPASS, GAINHF)},
});
#undef EFX

// The table is in the order of AudioEffect::Type.
constexpr std::array efx_types{AL_EFFECT_REVERB,  AL_EFFECT_CHORUS,         AL_EFFECT_DISTORTION, AL_EFFECT_ECHO,
                               AL_EFFECT_FLANGER, AL_EFFECT_RING_MODULATOR, AL_EFFECT_COMPRESSOR, AL_EFFECT_EQUALIZER,
                               AL_FILTER_LOWPASS, AL_FILTER_HIGHPASS,       AL_FILTER_BANDPASS};

const EfxParameter* find_parameter(AudioEffect::Type type, std::string_view name) {
  const auto* found = std::ranges::find_if(
      efx_parameters, [&](const EfxParameter& parameter) { return parameter.type == type && parameter.name == name; });
  return found == efx_parameters.end() ? nullptr : found;
}

// A ring modulator has no triangle wave, and the other effects have only triangle and sine.
int efx_waveform(AudioEffect::Type type, AudioEffect::Waveform waveform) {
  using enum AudioEffect::Waveform;
  if (type != ring_modulator) return waveform == sine ? AL_CHORUS_WAVEFORM_SINUSOID : AL_CHORUS_WAVEFORM_TRIANGLE;
  if (waveform == sawtooth) return AL_RING_MODULATOR_SAWTOOTH;
  return waveform == square ? AL_RING_MODULATOR_SQUARE : AL_RING_MODULATOR_SINUSOID;
}

// `object` is an OpenAL effect or filter. The setters of the two have the same signatures.
void set_parameters(ALuint object, const AudioEffect& effect, LPALEFFECTF set_float, LPALEFFECTI set_integer) {
  for (const auto& [name, given] : effect.parameters) {
    const EfxParameter* parameter = find_parameter(effect.type, name);
    if (parameter == nullptr) continue;
    const float value = safe_clamp(given, parameter->low, parameter->high);
    if (parameter->value == AudioEffect::Value::number) {
      set_float(object, parameter->code, value);
    } else if (parameter->value == AudioEffect::Value::waveform) {
      set_integer(object, parameter->code, efx_waveform(effect.type, static_cast<AudioEffect::Waveform>(given)));
    } else {
      set_integer(object, parameter->code, static_cast<int>(value));
    }
  }
}

}  // namespace

std::optional<AudioEffect::Value> AudioEffect::value_of(std::string_view parameter) const {
  // Every type has a volume. An effect's is not in the table, because it is the gain of the effect's slot.
  if (parameter == "volume") return Value::number;
  const EfxParameter* found = find_parameter(type, parameter);
  return found == nullptr ? std::nullopt : std::optional(found->value);
}

AlFilter::AlFilter(const std::optional<AudioEffect>& effect) {
  if (!effect) return;
  alGenFilters(1, &name_);
  alFilteri(name_, AL_FILTER_TYPE, efx_types.at(static_cast<std::size_t>(effect->type)));
  set_parameters(name_, *effect, alFilterf, alFilteri);
}

AlFilter::~AlFilter() {
  if (name_ != 0) alDeleteFilters(1, &name_);
}

AlEffectSlot::AlEffectSlot() { alGenAuxiliaryEffectSlots(1, &name_); }

AlEffectSlot::~AlEffectSlot() { alDeleteAuxiliaryEffectSlots(1, &name_); }

void AlEffectSlot::load(const AudioEffect& effect) const {
  ALuint settings = 0;
  alGenEffects(1, &settings);
  alEffecti(settings, AL_EFFECT_TYPE, efx_types.at(static_cast<std::size_t>(effect.type)));
  set_parameters(settings, effect, alEffectf, alEffecti);
  alAuxiliaryEffectSloti(name_, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(settings));
  // The slot has copied the effect's settings.
  alDeleteEffects(1, &settings);
  const auto volume = effect.parameters.find("volume");
  alAuxiliaryEffectSlotf(name_, AL_EFFECTSLOT_GAIN,
                         volume == effect.parameters.end() ? 1 : safe_clamp(volume->second, 0, 1));
}

void AlEffectSlot::silence() const { alAuxiliaryEffectSloti(name_, AL_EFFECTSLOT_EFFECT, AL_EFFECT_NULL); }

}  // namespace coinop
