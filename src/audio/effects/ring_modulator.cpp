// The ring modulator: the sound goes through a high-pass filter, and is then multiplied by a carrier wave.
#include "audio/dsp/biquad.hpp"
#include "audio/effects/effect_unit.hpp"

namespace coinop::dsp {
namespace {

class RingModulator final : public EffectUnit {
 public:
  explicit RingModulator(Format format) : hertz_(1 / static_cast<float>(format.rate)) {}

  void set(const EffectSettings& settings) override {
    waveform_ = settings.waveform();
    step_ = settings["frequency"] * hertz_;
    const Response response = Response::high_pass(std::max(settings["highcut"], 86.0F) * hertz_, 0.75F);
    for (Biquad& filter : filters_) filter.set(response);
  }

  void process(const Bus& input, Bus& output) override {
    Block carrier;
    for (float& sample : std::span(carrier).first(input.frames())) {
      phase_ += step_;
      phase_ -= std::floor(phase_);
      sample = wave(static_cast<float>(phase_));
    }
    Block scratch;
    for (std::size_t speaker = 0; speaker < input.speakers(); ++speaker) {
      const std::span<const float> filtered = filters_[speaker].process(input[speaker], scratch);
      std::ranges::transform(filtered, std::span(carrier).first(input.frames()), output[speaker].begin(),
                             std::multiplies());
    }
  }

 private:
  // The phase is in cycles. There is no triangle wave, so a sine stands in for it.
  float wave(float phase) const {
    if (step_ == 0) return 1;
    if (waveform_ == AudioEffect::Waveform::sawtooth) return 2 * phase - 1;
    if (waveform_ == AudioEffect::Waveform::square) return phase < 0.5F ? -1 : 1;
    return std::sin(2 * pi * phase);
  }

  float hertz_;  // one hertz, as a fraction of the sample rate
  AudioEffect::Waveform waveform_ = AudioEffect::Waveform::sine;
  double step_ = 0;
  double phase_ = 0;
  std::array<Biquad, max_channels> filters_;
};

}  // namespace

std::unique_ptr<EffectUnit> make_ring_modulator(Format format) { return std::make_unique<RingModulator>(format); }

}  // namespace coinop::dsp
