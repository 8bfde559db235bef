#include "audio/mixer.hpp"

#include <bit>

#include "audio/speaker.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

// At half of full scale, after some silence.
std::shared_ptr<Clip> sine_clip(float hertz, float seconds, float silence = 0) {
  const Sound sound = Sound::synthesize(
      std::array{Tone{.wave = Wave::sine, .hertz = hertz, .start = silence, .length = seconds, .fade = 0}});
  return std::make_shared<Clip>(
      Clip{.frames = std::ssize(sound.samples()), .samples = {sound.samples().begin(), sound.samples().end()}});
}

// The same samples, as a WAV file of floats.
std::shared_ptr<Clip> streamed(const Clip& clip) {
  const auto size = static_cast<std::uint32_t>(clip.samples.size() * sizeof(float));
  std::string bytes = "RIFF";
  const auto add = [&bytes](std::uint32_t word) {
    for (const unsigned shift : {0U, 8U, 16U, 24U}) bytes += static_cast<char>(word >> shift);
  };
  add(36 + size);
  bytes += "WAVEfmt ";
  for (const std::uint32_t field : {16U, 0x10003U, 44100U, 4 * 44100U, 0x200004U}) add(field);
  bytes += "data";
  add(size);
  for (const float sample : clip.samples) add(std::bit_cast<std::uint32_t>(sample));
  return std::make_shared<Clip>(Clip{.frames = clip.frames, .encoded = bytes});
}

// Listens to what is really mixed.
class Mixing : public testing::Test {
 protected:
  struct Peaks {
    float left = 0;
    float right = 0;
  };

  // The first update is left out, since a change of volume glides over it.
  Peaks peaks(int updates = 4) {
    Peaks peaks;
    for (int update = 0; update < updates; ++update) {
      std::array<float, 2 * Speaker::loopback_rate / 60> block{};
      speaker->render(block);
      audio.advance(Tick::dt);
      for (std::size_t i = 0; update > 0 && i < block.size(); i += 2)
        peaks = {std::max(peaks.left, block[i]), std::max(peaks.right, block[i + 1])};
    }
    return peaks;
  }

  std::shared_ptr<Source> play(std::shared_ptr<Clip> clip, SourceParams params = {}) {
    auto source = std::make_shared<Source>(std::move(clip), std::move(params));
    mixer.play(source);
    return source;
  }

  float left_with(Source& source, SourceParams params) {
    source.params = std::move(params);
    mixer.refresh(source);
    return peaks().left;
  }

  std::unique_ptr<Speaker> speaker = Speaker::loopback();
  Audio audio{speaker.get()};
  Mixer& mixer = *audio.mixer();
};

TEST_F(Mixing, ASeekIsHeard) {
  const auto whole = sine_clip(400, 1, 2);
  for (const auto& clip : {whole, streamed(*whole)}) {
    const auto source = play(clip);
    EXPECT_LT(peaks().left, 0.01F);
    mixer.seek(*source, 2.2);
    EXPECT_GT(peaks().left, 0.2F);
    mixer.pause(*source);
    mixer.seek(*source, 2.5);
    EXPECT_LT(peaks().left, 0.01F);
    mixer.play(source);
    EXPECT_GT(peaks().left, 0.2F);
    mixer.stop(*source);
  }
}

TEST_F(Mixing, AStreamThatStopsLoopingEndsWithThatRound) {
  const auto source = play(streamed(*sine_clip(400, 0.25F)), {.loop = true});
  peaks(20);
  EXPECT_GT(left_with(*source, {}), 0.2F);
  peaks(7);
  EXPECT_EQ(source->state(), Source::State::stopped);
  EXPECT_LT(peaks().left, 0.01F);
}

TEST_F(Mixing, AQueuePlaysItsPiecesInOrder) {
  const auto source = std::make_shared<Source>(std::make_shared<Clip>());
  mixer.queue(*source, sine_clip(400, 0.1F));
  mixer.play(source);
  mixer.queue(*source, sine_clip(400, 0.1F, 0.1F));
  EXPECT_GT(peaks(6).left, 0.2F);
  EXPECT_LT(peaks(5).left, 0.01F);
  EXPECT_GT(peaks(8).left, 0.2F);
  EXPECT_TRUE(mixer.sources().empty());
}

TEST_F(Mixing, VolumeStaysWithinItsLimitsAndFollowsTheListeners) {
  const auto source = play(sine_clip(400, 2));
  const float full = peaks().left;
  EXPECT_NEAR(left_with(*source, {.volume = 3, .max_volume = 0.5F}), full / 2, 0.01F);
  EXPECT_NEAR(left_with(*source, {.volume = 0, .min_volume = 0.25F}), full / 4, 0.01F);
  mixer.set_listener({.volume = 0.5F});
  EXPECT_NEAR(peaks().left, full / 8, 0.01F);
}

TEST_F(Mixing, APlaceIsHeardFromTheListeners) {
  play(sine_clip(400, 2), {.spatial = {.position = {-1, 0, 0}}});
  const Peaks near = peaks();
  EXPECT_GT(near.left, 5 * near.right);
  mixer.set_listener({.position = {-5, 0, 0}});
  EXPECT_NEAR(peaks().right, near.left / 4, 0.01F);
  mixer.set_listener({.position = {-5, 0, 0}, .distance_model = DistanceModel::none});
  EXPECT_NEAR(peaks().right, near.left, 0.01F);
}

TEST_F(Mixing, AFilterTakesAwayItsOwnBand) {
  const auto source = play(sine_clip(10000, 2));
  const float plain = peaks().left;
  const AudioEffect low_pass{AudioEffect::Type::low_pass, {{"highgain", 0.05F}}};
  const AudioEffect high_pass{AudioEffect::Type::high_pass, {{"lowgain", 0.05F}}};
  EXPECT_LT(left_with(*source, {.filter = low_pass}), plain / 5);
  EXPECT_NEAR(left_with(*source, {.filter = high_pass}), plain, 0.03F);
}

TEST_F(Mixing, AnEchoComesAfterItsDelayUntilItIsRemoved) {
  mixer.set_effect("cave", {AudioEffect::Type::echo, {{"delay", 0.2F}, {"tapdelay", 0}, {"feedback", 0.9F}}});
  play(sine_clip(400, 0.05F), {.sends = {{"cave", std::nullopt}}});
  peaks();
  EXPECT_LT(peaks(7).left, 0.01F);
  EXPECT_GT(peaks(6).left, 0.1F);
  mixer.remove_effect("cave");
  EXPECT_LT(peaks(30).left, 0.01F);
}

TEST(Mixer, InRealTimeASourceEndsWithNoUpdate) {
  Audio audio;
  Mixer& mixer = *audio.mixer();
  mixer.lock()->follow_real_time();
  mixer.lock()->play(std::make_shared<Source>(sine_clip(400, 0.01F)));
  std::this_thread::sleep_for(std::chrono::milliseconds(20));
  EXPECT_TRUE(mixer.lock()->sources().empty());
}

TEST_F(Mixing, WhatStartsInAHushIsHeardAfterItFromWhereItHasGot) {
  speaker->set_suspended(true);
  play(sine_clip(440, 0.5F));
  play(sine_clip(440, 1, 1));
  EXPECT_LT(peaks().left, 0.01F);
  audio.advance(1);
  speaker->set_suspended(false);
  EXPECT_NEAR(peaks().left, 0.3F, 0.1F);
}

}  // namespace
}  // namespace coinop
