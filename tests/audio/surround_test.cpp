// What each speaker of a surround system plays.
#include "audio/mixer.hpp"
#include "audio/speaker.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

using testing::FloatNear;
using testing::Gt;

// The peak of each speaker, for a sound that has a steady level of 0.5 in one of its channels. The speakers of 5.1 are
// the front pair, the centre, the subwoofer and the surrounds. Those of 7.1 end with the back pair and then the sides.
std::vector<float> speaker_peaks(std::size_t speakers, int channels, int channel, const SourceParams& params = {}) {
  constexpr int frames = 4000;
  const auto speaker = Speaker::loopback(speakers);
  Mixer mixer(speaker.get());
  mixer.set_effect("hall", {AudioEffect::Type::reverb});
  mixer.set_effect("flat", {AudioEffect::Type::equaliser});
  Clip clip{.channels = channels, .frames = frames, .samples = std::vector<float>(std::size_t{frames} * channels)};
  for (int frame = 0; frame < frames; ++frame) clip.samples[frame * channels + channel] = 0.5F;
  mixer.play(std::make_shared<Source>(std::make_shared<Clip>(clip), params));
  std::vector<float> samples(frames * speakers);
  speaker->render(samples);
  mixer.close();
  std::vector<float> peaks(speakers);
  for (std::size_t i = 0; i < samples.size(); ++i) peaks[i % speakers] = std::max(peaks[i % speakers], samples[i]);
  return peaks;
}

auto are_near(const std::vector<float>& peaks) { return testing::Pointwise(FloatNear(0.002F), peaks); }

TEST(Surround, AStereoSoundKeepsToItsOwnSpeakers) {
  EXPECT_THAT(speaker_peaks(6, 2, 0), ElementsAre(0.5F, 0, 0, 0, 0, 0));
  EXPECT_THAT(speaker_peaks(6, 2, 1, {.pan = 0}), ElementsAre(0, 0.5F, 0, 0, 0, 0));
}

TEST(Surround, APannedSoundComesFromTheFrontPairAlone) {
  EXPECT_THAT(speaker_peaks(6, 1, 0, {.pan = -1}), ElementsAre(0.5F, 0, 0, 0, 0, 0));
  EXPECT_THAT(speaker_peaks(4, 1, 0, {.pan = 0}), are_near({0.298F, 0.298F, 0, 0}));
}

TEST(Surround, EachChannelOfASurroundSoundHasItsOwnSpeaker) {
  for (const int channels : {4, 6, 8}) {
    for (int channel = 0; channel < channels; ++channel) {
      std::vector<float> expected(channels);
      expected[channel] = 0.5F;
      EXPECT_EQ(speaker_peaks(channels, channels, channel), expected);
    }
  }
}

TEST(Surround, AChannelWithNoSpeakerGoesToTheNearest) {
  EXPECT_THAT(speaker_peaks(6, 8, 3), ElementsAre(0, 0, 0, 0.5F, 0, 0));
  EXPECT_THAT(speaker_peaks(6, 8, 4), ElementsAre(0, 0, 0, 0, Gt(0.4F), Gt(0.1F)));
  EXPECT_THAT(speaker_peaks(8, 6, 5),
              ElementsAre(0, 0, 0, 0, testing::Lt(0.02F), Gt(0.2F), testing::Lt(0.04F), Gt(0.4F)));
  EXPECT_THAT(speaker_peaks(4, 6, 2), are_near({0.298F, 0.298F, 0, 0}));
}

TEST(Surround, APlacedSoundComesFromItsDirection) {
  const auto at = [](std::size_t speakers, Float3 position) {
    return speaker_peaks(speakers, 1, 0, {.spatial = {.position = position}});
  };
  EXPECT_THAT(at(6, {0, 0, -1}), are_near({0.298F, 0.298F, 0, 0, 0, 0}));
  EXPECT_THAT(at(6, {0, 0, 1}), are_near({0, 0, 0, 0, 0.298F, 0.298F}));
  EXPECT_THAT(at(4, {1, 0, 0}), are_near({0, 0.354F, 0, 0.354F}));
  EXPECT_THAT(at(8, {-1, 0, 0}), are_near({0, 0, 0, 0, 0, 0, 0.5F, 0}));
}

TEST(Surround, AReverbSurroundsTheListenerAndAnEqualiserKeepsTheDirection) {
  const AudioEffect muted{AudioEffect::Type::low_pass, {{"volume", 0}}};
  EXPECT_THAT(speaker_peaks(6, 1, 0, {.filter = muted, .sends = {{"hall", std::nullopt}}}),
              ElementsAre(Gt(0.01F), Gt(0.01F), 0, 0, Gt(0.01F), Gt(0.01F)));
  EXPECT_THAT(speaker_peaks(6, 6, 5, {.filter = muted, .sends = {{"flat", std::nullopt}}}),
              ElementsAre(0, 0, 0, 0, 0, 0.5F));
}

}  // namespace
}  // namespace coinop
