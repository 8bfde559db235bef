// The echo: two taps on one delay line, on opposite sides. The later tap is fed back, and is duller each time round.
#include "audio/dsp/biquad.hpp"
#include "audio/dsp/delay_line.hpp"
#include "audio/effects/effect_unit.hpp"

namespace coinop::dsp {
namespace {

class Echo final : public EffectUnit {
 public:
  explicit Echo(Format format) : rate_(format.rate), line_(max_delay, format.rate) {}

  void set(const EffectSettings& settings) override {
    first_.set(frames_in(settings["delay"], rate_));
    second_.set(frames_in(settings["delay"] + settings["tapdelay"], rate_));
    feedback_.set(settings["feedback"]);
    damping_.set(
        Response::high_shelf(high_reference / static_cast<float>(rate_), std::max(1 - settings["damping"], 0.0625F)));
    // With no spread, both taps are in the middle. A positive spread moves the first to the left.
    const float spread = settings["spread"];
    const float own_side = std::min(0.7071F + 0.68F * std::abs(spread), 1.0F);
    const float other_side = 0.7071F * std::pow(1 - std::abs(spread), 2.35F);
    straight_.set(spread > 0 ? own_side : other_side);
    crossed_.set(spread > 0 ? other_side : own_side);
  }

  void process(const Bus& input, Bus& output) override {
    for (std::size_t frame = 0; frame < input.frames(); ++frame) {
      const float first = first_.read(line_);
      const float second = second_.read(line_);
      line_.write(input[Bus::unpanned][frame] + feedback_.next() * damping_.process(second));
      const float straight = straight_.next();
      const float crossed = crossed_.next();
      output[0][frame] = straight * first + crossed * second;
      output[1][frame] = crossed * first + straight * second;
    }
    damping_.flush();
  }

 private:
  static constexpr float max_delay = 0.207F + 0.404F;

  int rate_;
  DelayLine line_;
  Tap first_;
  Tap second_;
  Biquad damping_;
  Ramp feedback_;
  Ramp straight_;  // from the first tap to the left, and from the second to the right
  Ramp crossed_;
};

}  // namespace

std::unique_ptr<EffectUnit> make_echo(Format format) { return std::make_unique<Echo>(format); }

}  // namespace coinop::dsp
