// Distortion: a low-pass filter, a soft clipper and a band-pass filter, heard from straight ahead. Clipping makes
// harmonics, so all three run at four times the sample rate, where fewer of those fold back as aliases.
#include "audio/dsp/biquad.hpp"
#include "audio/dsp/panning.hpp"
#include "audio/effects/effect_unit.hpp"

namespace coinop::dsp {
namespace {

class Distortion final : public EffectUnit {
 public:
  explicit Distortion(Format format) : hertz_(1 / static_cast<float>(format.rate * oversampling)) {}

  void set(const EffectSettings& settings) override {
    const float edge = std::min(std::sin(settings["edge"] * pi / 2), 0.99F);
    drive_.set(std::pow((1 + edge) / (1 - edge), 3.0F));
    gain_.set(settings["gain"] * gains_of_pan(0, 0, 1)[0]);
    // A band that is as wide as its centre frequency spans about an octave and a half.
    constexpr float octaves_per_width = 1.5F;
    before_.set(Response::low_pass(settings["lowcut"] * hertz_, octaves_per_width / 2));
    after_.set(Response::band_pass(settings["center"] * hertz_,
                                   octaves_per_width * settings["bandwidth"] / settings["center"]));
  }

  void process(const Bus& input, Bus& output) override {
    for (std::size_t frame = 0; frame < input.frames(); ++frame) {
      const float drive = drive_.next();
      const auto distort = [&](float sample) {
        const float smooth = before_.process(sample);
        return after_.process(drive * smooth / (1 + (drive - 1) * std::abs(smooth)));
      };
      // The rate is raised by putting zeros between the samples, which the low-pass filter smooths over.
      output[0][frame] = output[1][frame] = gain_.next() * distort(input[Bus::unpanned][frame] * oversampling);
      for (int extra = 1; extra < oversampling; ++extra) distort(0);
      before_.flush();
      after_.flush();
    }
  }

 private:
  static constexpr int oversampling = 4;

  float hertz_;  // one hertz, as a fraction of the raised rate
  Ramp drive_;   // the gain for a quiet sound
  Ramp gain_;
  Biquad before_;
  Biquad after_;
};

}  // namespace

std::unique_ptr<EffectUnit> make_distortion(Format format) { return std::make_unique<Distortion>(format); }

}  // namespace coinop::dsp
