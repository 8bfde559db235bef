// The equaliser: a low shelf, two peaks and a high shelf, in series on each speaker.
#include "audio/dsp/biquad.hpp"
#include "audio/effects/effect_unit.hpp"

namespace coinop::dsp {
namespace {

class Equaliser final : public EffectUnit {
 public:
  explicit Equaliser(Format format) : hertz_(1 / static_cast<float>(format.rate)) {}

  void set(const EffectSettings& settings) override {
    // These shelves' gains apply far beyond the cutoff, so at the cutoff itself they have the square root.
    constexpr float slope = 0.75F;
    const std::array responses{
        Response::low_shelf(settings["lowcut"] * hertz_, std::sqrt(settings["lowgain"]), slope),
        Response::peak(settings["lowmidfrequency"] * hertz_, settings["lowmidgain"], settings["lowmidbandwidth"]),
        Response::peak(settings["highmidfrequency"] * hertz_, settings["highmidgain"], settings["highmidbandwidth"]),
        Response::high_shelf(settings["highcut"] * hertz_, std::sqrt(settings["highgain"]), slope)};
    for (auto& bands : speakers_) {
      for (std::size_t band = 0; band < bands.size(); ++band) bands[band].set(responses[band]);
    }
  }

  void process(const Bus& input, Bus& output) override {
    Block scratch;
    for (std::size_t speaker = 0; speaker < input.speakers(); ++speaker) {
      std::span<const float> samples = input[speaker];
      for (Biquad& band : speakers_[speaker]) samples = band.process(samples, scratch);
      std::ranges::copy(samples, output[speaker].begin());
    }
  }

 private:
  float hertz_;  // one hertz, as a fraction of the sample rate
  std::array<std::array<Biquad, 4>, max_channels> speakers_;
};

}  // namespace

std::unique_ptr<EffectUnit> make_equaliser(Format format) { return std::make_unique<Equaliser>(format); }

}  // namespace coinop::dsp
