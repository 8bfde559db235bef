// The chorus and the flanger: a copy of the sound on each side, whose delay swings to and fro. The feedback is taken at
// the middle of the swing.
#include "audio/dsp/delay_line.hpp"
#include "audio/dsp/ramp.hpp"
#include "audio/effects/effect_unit.hpp"

namespace coinop::dsp {
namespace {

class Chorus final : public EffectUnit {
 public:
  explicit Chorus(Format format) : rate_(static_cast<float>(format.rate)), line_(2 * max_delay, format.rate) {}

  void set(const EffectSettings& settings) override {
    const float shortest = std::max(min_delay * rate_, 2.0F);
    const float delay = std::max(settings["delay"] * rate_, shortest);
    delay_.set(delay);
    swing_.set(std::min(settings["depth"] * delay, delay - shortest));
    feedback_.set(settings["feedback"]);
    is_sine_ = settings.waveform() == AudioEffect::Waveform::sine;
    step_ = settings["rate"] / rate_;
    right_lead_.set(step_ > 0 ? settings["phase"] / 360 : 0);
  }

  void process(const Bus& input, Bus& output) override {
    for (std::size_t frame = 0; frame < input.frames(); ++frame) {
      const float delay = delay_.next();
      const float swing = swing_.next();
      // While the delay and the swing are ramping, their difference can be a little short.
      const auto tap = [&](double phase) { return line_.interpolate(std::max(delay + swing * wave(phase), 2.0F)); };
      output[0][frame] = tap(phase_);
      output[1][frame] = tap(phase_ + right_lead_.next());
      const float returned = line_.read(static_cast<std::size_t>(std::round(delay)));
      line_.write(input[Bus::unpanned][frame] + feedback_.next() * returned);
      phase_ += step_;
    }
    phase_ -= std::floor(phase_);
  }

 private:
  static constexpr float min_delay = 0.000544F;
  static constexpr float max_delay = 0.016F;

  // The phase is in cycles.
  float wave(double phase) const {
    const auto within = static_cast<float>(phase - std::floor(phase));
    return is_sine_ ? std::sin(2 * pi * within) : 1 - std::abs(4 * within - 2);
  }

  float rate_;
  DelayLine line_;
  Ramp delay_;  // in frames, as is the swing
  Ramp swing_;
  Ramp feedback_;
  Ramp right_lead_;
  bool is_sine_ = false;
  double step_ = 0;
  double phase_ = 0;
};

}  // namespace

std::unique_ptr<EffectUnit> make_chorus(Format format) { return std::make_unique<Chorus>(format); }

}  // namespace coinop::dsp
