// Builds sound effects from tones, in the manner of sfxr. Each tone is an oscillator with a pitch slide, vibrato, a
// one-pole low-pass filter and an envelope, and the tones are summed.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "coinop/error.hpp"
#include "coinop/random.hpp"
#include "coinop/sound.hpp"

namespace coinop {
namespace {

constexpr float synth_rate = 44100;

std::size_t samples_in(float seconds) { return std::lround(seconds * synth_rate); }

// PolyBLEP: a correction that smooths a jump in a wave, which would otherwise alias at high pitches.
float poly_blep(float phase, float step) {
  if (phase < step) return -(1 - phase / step) * (1 - phase / step);
  if (phase > 1 - step) return (1 + (phase - 1) / step) * (1 + (phase - 1) / step);
  return 0;
}

class Oscillator {
 public:
  Oscillator(const Tone& tone, std::uint64_t seed) : tone_(tone), random_(seed) {}

  float next(float hertz) {
    const float step = std::clamp(hertz / synth_rate, 1e-6F, 0.5F);
    const float value = shape(step);
    phase_ += step;
    if (phase_ >= 1) {
      phase_ -= 1;
      noise_ = random_.real(-1, 1);
    }
    return value;
  }

 private:
  float shape(float step) const {
    switch (tone_.wave) {
      case Wave::sine: return sine(phase_ * tau);
      case Wave::triangle: return 4 * std::abs(wrap(phase_ - 0.25F, 0, 1) - 0.5F) - 1;
      case Wave::saw: return 2 * phase_ - 1 - poly_blep(phase_, step);
      case Wave::noise: return noise_;
      case Wave::square: break;
    }
    const float centred = phase_ < tone_.duty ? 2 - 2 * tone_.duty : -2 * tone_.duty;
    return centred + poly_blep(phase_, step) - poly_blep(wrap(phase_ - tone_.duty, 0, 1), step);
  }

  const Tone& tone_;
  Random random_;
  float phase_ = 0;
  float noise_ = 0;
};

void mix_tone(const Tone& tone, std::uint64_t seed, std::span<float> out) {
  constexpr float release = 0.002F;  // seconds of fade that prevent a click at the end
  Oscillator oscillator(tone, seed);
  const float slide = tone.end_hertz > 0 ? tone.end_hertz / tone.hertz : 1;
  const float smoothing = tone.cutoff > 0 ? 1 - std::exp(-tau * tone.cutoff / synth_rate) : 1;
  float filtered = 0;
  for (std::size_t i = 0; i < out.size(); ++i) {
    const float time = static_cast<float>(i) / synth_rate;
    const float progress = static_cast<float>(i) / static_cast<float>(out.size());
    float hertz = tone.hertz;
    if (slide != 1) hertz *= std::pow(slide, progress);
    if (tone.vibrato != 0) hertz *= 1 + tone.vibrato * sine(tau * tone.vibrato_hertz * time);
    const float envelope =
        std::min({1.0F, time < tone.attack ? time / tone.attack : 1, (tone.length - time) / release});
    filtered += (oscillator.next(hertz) - filtered) * smoothing;
    out[i] += filtered * tone.volume * envelope * std::pow(1 - progress, tone.fade);
  }
}

Tone read_tone(const Data& table) {
  table.allow_only({"wave", "hertz", "end_hertz", "start", "length", "volume", "attack", "fade", "duty", "vibrato",
                    "vibrato_hertz", "cutoff"});
  const auto read = [&table](std::string_view key, float& value, float low, float high) {
    if (const Data* field = table.find(key)) value = field->number(low, high);
  };
  Tone tone;
  if (const Data* wave = table.find("wave"))
    tone.wave = static_cast<Wave>(wave->choice({"sine", "triangle", "square", "saw", "noise"}));
  read("hertz", tone.hertz, 1, 22050);
  read("end_hertz", tone.end_hertz, 0, 22050);
  read("start", tone.start, 0, Sound::max_tone_seconds);
  read("length", tone.length, 0.001F, Sound::max_tone_seconds);
  read("volume", tone.volume, 0, 4);
  read("attack", tone.attack, 0, Sound::max_tone_seconds);
  read("fade", tone.fade, 0, 100);
  read("duty", tone.duty, 0, 1);
  read("vibrato", tone.vibrato, 0, 1);
  read("vibrato_hertz", tone.vibrato_hertz, 0, 22050);
  read("cutoff", tone.cutoff, 0, 22050);
  return tone;
}

}  // namespace

Sound Sound::synthesize(std::span<const Tone> tones) {
  if (tones.empty() || tones.size() > max_tones) throw Error(fmt::format("an effect has 1 to {} tones", max_tones));
  std::vector<float> samples;
  std::uint64_t seed = 0;
  for (const Tone& tone : tones) {
    const bool fits = tone.start >= 0 && tone.length > 0 && std::max(tone.start, tone.length) <= max_tone_seconds;
    if (!fits || !(tone.hertz > 0)) {
      throw Error(
          fmt::format("a tone needs a pitch above 0, and a start and length of up to {} seconds", max_tone_seconds));
    }
    const std::size_t first = samples_in(tone.start);
    const std::size_t count = samples_in(tone.length);
    samples.resize(std::max(samples.size(), first + count));
    mix_tone(tone, seed++, std::span(samples).subspan(first, count));
  }
  for (float& sample : samples) sample = std::clamp(sample, -1.0F, 1.0F);
  return Sound(std::move(samples), 1, static_cast<int>(synth_rate));
}

Sound Sound::synthesize(const Data& tones) {
  const auto tables = tones.items();
  if (tables.empty() || tables.size() > max_tones) tones.fail(fmt::format("must have 1 to {} tones", max_tones));
  std::vector<Tone> parsed(tables.size());
  std::ranges::transform(tables, parsed.begin(), read_tone);
  return synthesize(parsed);
}

}  // namespace coinop
