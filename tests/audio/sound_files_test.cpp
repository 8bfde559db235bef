// Sound files as encoders and people really write them. tests/media/make_sounds.sh says what they hold.
#include <cmath>
#include <numbers>

#include "audio/decoder.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

// Only a build with the pinned libraries can decode MPEG audio.
bool is_playable(std::string_view name) {
  const bool is_mpeg = name.find("mp3") != std::string_view::npos || name.ends_with(".MP3") || name.ends_with(".mp2");
  return COINOP_PINNED != 0 || !is_mpeg;
}

class SoundFiles : public testing::Test {
 protected:
  void SetUp() override {
    const TempFolder::Outcome made = folder.run("'" SOURCE_DIR "/tests/media/make_sounds.sh'");
    ASSERT_EQ(made.status, 0) << made.errors;
    ASSERT_GT(folder.list().size(), 60U);
  }

  static double tone(int channel, double time) {
    const double t = std::fmod(time, 2);
    if (t < 0.5 || channel > 1) return 0;
    const double cycles = channel == 0 ? 100 * t + 50 * t * t : 400 * t - 50 * t * t;
    return (channel == 0 ? 0.5 : 0.25) * std::sin(2 * std::numbers::pi * cycles);
  }

  // The root mean square of the difference from the true sound.
  static double error_of(std::span<const float> samples, const Clip& format, std::int64_t first_frame) {
    constexpr int stride = 11;  // it shares no factor with any number of channels
    double sum = 0;
    for (std::int64_t index = 0; index < std::ssize(samples); index += stride) {
      const std::int64_t frame = first_frame + index / format.channels;
      const double time = static_cast<double>(frame) / format.rate;
      sum += std::pow(
          samples[index] - (time < format.seconds() ? tone(static_cast<int>(index % format.channels), time) : 0), 2);
    }
    return std::sqrt(sum * stride / static_cast<double>(samples.size()));
  }

  static void check(const std::string& name, const std::string& bytes) {
    Decoder decoder(bytes, name);
    const Clip clip = decoder.clip();
    const bool is_late = name.starts_with("late-");
    const double seconds = name.starts_with("twice-") ? 4 : 2;
    // ADPCM comes in whole blocks.
    EXPECT_NEAR(clip.seconds(), seconds, is_late || name.starts_with("adpcm") ? 0.05 : 0.0001);
    EXPECT_EQ(clip.channels, name.starts_with("mono") ? 1 : name.starts_with("surround") ? 6 : 2);
    EXPECT_EQ(decoder.truncation(), Truncation::none);

    // The delays of LAME and of ffmpeg's encoder for layer 2.
    const int delay = !is_late ? 0 : name.ends_with(".mp2") ? 481 : 1105;
    std::vector<float> samples((clip.frames + 1) * clip.channels);
    ASSERT_EQ(decoder.read(samples), clip.frames * clip.channels);
    EXPECT_LT(error_of(std::span(samples).first(clip.frames * clip.channels), clip, -delay), 0.02);
    for (const double time : {seconds - 0.3, 0.75, 1.98 * seconds / 4, 0.0, seconds - 0.9}) {
      const auto frame = static_cast<std::int64_t>(time * clip.rate);
      const std::span part = std::span(samples).first(static_cast<std::size_t>(clip.rate / 10) * clip.channels);
      decoder.seek(frame);
      ASSERT_EQ(decoder.read(part), part.size()) << time;
      EXPECT_LT(error_of(part, clip, frame - delay), 0.03) << time;
    }
    if (clip.channels > 2) return;
    EXPECT_FLOAT_EQ(Sound::decode(bytes, name).seconds(), static_cast<float>(clip.seconds()));
    EXPECT_FLOAT_EQ(Music(bytes, name).seconds(), static_cast<float>(clip.seconds()));
  }

  TempFolder folder;
};

TEST_F(SoundFiles, EachLoadsWholeAndSeeksExactlyWithNothingPrinted) {
  const std::string printed = warnings([&] {
    for (const std::string& name : folder.list()) {
      if (!is_playable(name)) continue;
      SCOPED_TRACE(name);
      EXPECT_EQ(failure([&] { check(name, folder.read(name)); }), "no failure");
    }
  });
  EXPECT_EQ(printed, "");
}

TEST_F(SoundFiles, OneThatIsCutShortSaysSo) {
  for (const std::string name :
       {"s16.wav", "twice-s16.wav", "s16.flac", "piped.flac", "flac.oga", "vorbis.ogg", "opus.ogg", "twice-chained.ogg",
        "cbr.mp3", "twice-cover.mp3", "rf64.wav", "adpcm-ms.wav", "s16.aiff"}) {
    if (!is_playable(name)) continue;
    const std::string whole = folder.read(name);
    for (const std::size_t percent : {60, 95}) {
      const std::string cut = whole.substr(0, whole.size() * percent / 100);
      EXPECT_THAT(failure([&] { Music(cut, name); }), HasSubstr("input: " + name + ": damaged sound")) << percent;
      EXPECT_THAT(failure([&] { Sound::decode(cut, name); }), HasSubstr("input: " + name + ": damaged sound"));
    }
  }
  if (COINOP_PINNED == 0) GTEST_SKIP() << "this build has no MP3 decoder";
  // These two state no length, and a recording of a broadcast ends just as they do.
  const std::string mp3 = folder.read("late-vbr.mp3");
  const std::string ogg = folder.read("vorbis.ogg");
  for (const std::string& cut : {mp3.substr(0, mp3.size() - 10), ogg.substr(0, ogg.rfind("OggS"))})
    EXPECT_THAT(warnings([&] { Music(cut, "a"); }), testing::StartsWith("warning: a: the sound seems to be cut short"));
}

TEST_F(SoundFiles, AMonoPartOfAStereoFileIsHeardOnBothSides) {
  if (COINOP_PINNED == 0) GTEST_SKIP() << "this build has no MP3 decoder";
  const Sound sound = Sound::decode(folder.read("mono-8000.mp3") + folder.read("vbr.mp3"), "a.mp3");
  ASSERT_FLOAT_EQ(sound.seconds(), 4);
  constexpr std::size_t frame = 44100 * 123 / 100;
  EXPECT_NEAR(sound.samples()[2 * frame], tone(0, 1.23), 0.04);
  EXPECT_EQ(sound.samples()[2 * frame + 1], sound.samples()[2 * frame]);
}

TEST_F(SoundFiles, AnExcerptOfAFlacFileStartsAtItsOwnStart) {
  ASSERT_EQ(folder.run("ffmpeg -v error -i s16.flac -ss 1 -c copy excerpt.flac").status, 0);
  const Sound sound = Sound::decode(folder.read("excerpt.flac"), "excerpt.flac");
  EXPECT_NEAR(sound.seconds(), 1, 0.11);
  const auto frames = std::ssize(sound.samples()) / 2;
  EXPECT_LT(error_of(sound.samples(), {.channels = 2, .frames = 88200}, 88200 - frames), 0.001);
}

TEST_F(SoundFiles, DamageInTheMiddleOfAnEffectIsRefused) {
  for (const std::string name : {"vorbis.ogg", "opus.ogg"}) {
    std::string ogg = folder.read(name);
    const std::size_t last_page = ogg.rfind("OggS");
    ogg.replace(last_page - 100, 10, "0123456789");
    EXPECT_THAT(failure([&] { Sound::decode(ogg, name); }), HasSubstr("input: " + name + ": damaged sound"));
  }
}

TEST_F(SoundFiles, WavAndAiffGiveTheSamplesThatFfmpegDoes) {
  for (const std::string name : {"u8.wav", "s16.wav", "s24.wav", "s32.wav", "f32.wav", "f64.wav", "alaw.wav",
                                 "mulaw.wav", "s8.aiff", "sowt.aiff", "f32.aiff"}) {
    const std::string expected = folder.run("ffmpeg -v error -i " + name + " -f f32le -").out;
    const Sound sound = Sound::decode(folder.read(name), name);
    const std::span actual = std::as_bytes(sound.samples());
    EXPECT_TRUE(std::ranges::equal(actual, std::as_bytes(std::span(expected)))) << name;
  }
}

TEST_F(SoundFiles, ASeekGivesTheSameBitsAsReadingFromTheStart) {
  // At the lowest bit rate, a frame's data may begin dozens of frames before it.
  ASSERT_EQ(folder.run("ffmpeg -v error -i s16.wav -ar 24000 -b:a 8k low.mp3").status, 0);
  for (const std::string name : {"low.mp3", "vbr.mp3", "late-layer2.mp2", "adpcm-ms.wav", "adpcm-ima.wav"}) {
    if (!is_playable(name)) continue;
    const std::string bytes = folder.read(name);
    Decoder decoder(bytes, name);
    const Clip whole = decoder.read_all();
    std::array<float, 1000> part{};
    for (std::int64_t frame = whole.frames - 500; frame >= 0; frame -= 1777) {
      decoder.seek(frame);
      ASSERT_EQ(decoder.read(part), part.size());
      EXPECT_TRUE(std::equal(part.begin(), part.end(), whole.samples.begin() + 2 * frame)) << name << " " << frame;
    }
  }
}

}  // namespace
}  // namespace coinop
