// Holds the tests' loudness meter to tones whose loudness is known.
#include "support/loudness.hpp"

#include <cmath>
#include <numbers>
#include <vector>

#include "support/support.hpp"

namespace coinop {
namespace {

struct MeterTone {
  double dbfs = 0;
  double seconds = 1;
  double hertz = 997;
};

// Plays the tones in turn, on both channels.
Loudness meter_reading(const std::vector<MeterTone>& tones, int rate = 48000) {
  std::vector<float> samples;
  for (const MeterTone& tone : tones) {
    const double amplitude = std::pow(10, tone.dbfs / 20);
    for (int frame = 0; frame < tone.seconds * rate; ++frame) {
      const auto sample = static_cast<float>(amplitude * std::sin(2 * std::numbers::pi * tone.hertz * frame / rate));
      samples.push_back(sample);
      samples.push_back(sample);
    }
  }
  return loudness_of(samples, rate);
}

TEST(LoudnessMeter, AStereoToneOf997HertzReadsAsItsPeakAtAnyRate) {
  for (const int rate : {44100, 48000}) {
    const Loudness reading = meter_reading({{.dbfs = -23}}, rate);
    EXPECT_NEAR(reading.lufs, -23, 0.02);
    EXPECT_NEAR(reading.peak, -23, 0.01);
  }
}

TEST(LoudnessMeter, TrebleCountsForMoreThanBass) {
  EXPECT_NEAR(meter_reading({{.dbfs = -20, .hertz = 8000}}).lufs, -16.65, 0.1);
  EXPECT_NEAR(meter_reading({{.dbfs = -20, .hertz = 50}}).lufs, -24.6, 0.1);
}

TEST(LoudnessMeter, SilentAndQuietPassagesAreLeftOut) {
  // The three blocks that straddle the first change still count.
  EXPECT_NEAR(meter_reading({{.dbfs = -20, .seconds = 4}, {.dbfs = -40, .seconds = 2}, {.dbfs = -90}}).lufs, -20.2,
              0.1);
  EXPECT_TRUE(std::isinf(meter_reading({{.dbfs = -75}}).lufs));
}

TEST(LoudnessMeter, TheStandardRefusesALevelOrAPeakThatIsOff) {
  EXPECT_THAT((Loudness{.lufs = -21, .peak = -2}), has_standard_loudness());
  EXPECT_THAT((Loudness{.lufs = -18.5, .peak = -2}), Not(has_standard_loudness()));
  EXPECT_THAT((Loudness{.lufs = -20, .peak = -0.5}), Not(has_standard_loudness()));
}

}  // namespace
}  // namespace coinop
