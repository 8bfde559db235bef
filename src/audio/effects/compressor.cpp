// The compressor, which is an automatic gain control: it follows the sound's peaks, and scales them towards full scale
// by at most a factor of two either way.
#include "audio/effects/effect_unit.hpp"

namespace coinop::dsp {
namespace {

class Compressor final : public EffectUnit {
 public:
  // The envelope takes 0.1 s to rise through its range, and 0.2 s to fall.
  explicit Compressor(Format format)
      : attack_(std::pow(highest / lowest, 1 / (0.1F * static_cast<float>(format.rate)))),
        release_(std::pow(lowest / highest, 1 / (0.2F * static_cast<float>(format.rate)))) {}

  void set(const EffectSettings& settings) override { is_enabled_ = settings["enable"] != 0; }

  void process(const Bus& input, Bus& output) override {
    for (std::size_t frame = 0; frame < input.frames(); ++frame) {
      const float level = is_enabled_ ? std::clamp(std::abs(input[Bus::unpanned][frame]), lowest, highest) : 1;
      envelope_ = std::clamp(level, envelope_ * release_, envelope_ * attack_);
      for (std::size_t speaker = 0; speaker < input.speakers(); ++speaker)
        output[speaker][frame] = input[speaker][frame] / envelope_;
    }
  }

 private:
  static constexpr float lowest = 0.5F;
  static constexpr float highest = 2;

  float attack_;
  float release_;
  bool is_enabled_ = true;
  float envelope_ = 1;
};

}  // namespace

std::unique_ptr<EffectUnit> make_compressor(Format format) { return std::make_unique<Compressor>(format); }

}  // namespace coinop::dsp
