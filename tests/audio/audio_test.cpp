#include "audio/speaker.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

Sound steady_tone(float hertz, float seconds) {
  return Sound::synthesize(std::array{Tone{.wave = Wave::sine, .hertz = hertz, .length = seconds, .fade = 0}});
}

// `format` is a file's extension.
std::string encoded(const Sound& sound, const std::string& format, int channels = 1) {
  std::string raw;
  for (const float& sample : sound.samples()) {
    for (int channel = 0; channel < channels; ++channel) raw.append(reinterpret_cast<const char*>(&sample), 4);
  }
  const TempFolder temp;
  temp.write("raw", raw);
  temp.run("ffmpeg -v error -f f32le -ar 44100 -ac " + std::to_string(channels) + " -i raw -bitexact sound." + format);
  return temp.read("sound." + format);
}

constexpr const char* wav = "wav";
constexpr const char* ogg = "ogg";

std::vector<std::string> playable_formats() {
  std::vector<std::string> formats{wav, ogg, "flac"};
  if (COINOP_PINNED != 0) formats.emplace_back("mp3");
  return formats;
}

// Listens to what is really mixed.
class Listening : public testing::Test {
 protected:
  struct Heard {
    float left = 0;
    float right = 0;
    float hertz = 0;
    int longest_silence = 0;
  };

  Heard listen(int updates) {
    std::vector<float> samples;
    for (int i = 0; i < updates; ++i) {
      std::array<float, 2 * Speaker::loopback_rate / 60> block{};
      speaker->render(block);
      audio.advance(Tick::dt);
      samples.insert(samples.end(), block.begin(), block.end());
    }
    Heard heard;
    int silence = 0;
    // The first update is left out, since a change of volume glides over it.
    for (std::size_t i = 2 * Speaker::loopback_rate / 60; i < samples.size(); i += 2) {
      heard.left = std::max(heard.left, samples[i]);
      heard.right = std::max(heard.right, samples[i + 1]);
      if (samples[i - 2] < 0 && samples[i] >= 0) heard.hertz += 60 / static_cast<float>(updates - 1);
      silence = std::abs(samples[i]) < 1e-3F ? silence + 1 : 0;
      heard.longest_silence = std::max(heard.longest_silence, silence);
    }
    return heard;
  }

  std::unique_ptr<Speaker> speaker = Speaker::loopback();
  Audio audio{speaker.get()};
};

TEST_F(Listening, ASoundCanPlayAtTheMusicsVolume) {
  const Voice voice = audio.play(steady_tone(400, 5), {.bus = Bus::music});
  const Heard plain = listen(10);
  EXPECT_GT(plain.left, 0.2F);
  audio.set_volume(Bus::effects, 0);
  audio.set_volume(Bus::music, 0.5F);
  audio.adjust(voice, {.volume = 1});
  EXPECT_NEAR(listen(30).left, plain.left / 2, 0.01F);
}

TEST_F(Listening, VolumePitchAndPan) {
  const Voice voice = audio.play(steady_tone(400, 5));
  const Heard plain = listen(30);
  EXPECT_NEAR(plain.hertz, 400, 6);
  EXPECT_GT(plain.left, 0.2F);
  EXPECT_NEAR(plain.left, plain.right, 0.01F);

  audio.adjust(voice, {.volume = 0.5F, .pitch = 2});
  audio.set_volume(Bus::effects, 0.5F);
  audio.set_volume(Bus::music, 0);
  const Heard changed = listen(30);
  EXPECT_NEAR(changed.hertz, 800, 10);
  EXPECT_NEAR(changed.left, plain.left / 4, 0.01F);

  audio.adjust(voice, {.pan = -1});
  const Heard left = listen(10);
  EXPECT_GT(left.left, 10 * left.right);
  EXPECT_NEAR(left.hertz, 800, 15);
}

TEST_F(Listening, AMonoSoundKeepsItsLevelsAtEachPan) {
  const Voice voice = audio.play(steady_tone(400, 5));
  for (const auto [pan, left, right] : {std::array{0.0F, 0.298F, 0.298F}, {-1 / 3.0F, 0.46F, 0.107F}, {1, 0, 0.5F}}) {
    audio.adjust(voice, {.pan = pan});
    listen(2);
    const Heard heard = listen(5);
    EXPECT_NEAR(heard.left, left, 0.01F) << pan;
    EXPECT_NEAR(heard.right, right, 0.01F) << pan;
  }
}

TEST_F(Listening, StereoMusicPansToo) {
  const Voice voice = audio.play(Music(encoded(steady_tone(400, 1), wav, 2), "tune.wav"));
  const Heard middle = listen(10);
  EXPECT_NEAR(middle.left, 0.5F, 0.05F);
  audio.adjust(voice, {.pan = 1});
  const Heard right = listen(10);
  EXPECT_GT(right.right, 10 * right.left);
}

TEST_F(Listening, MusicStreamsAndLoopsWithoutAGap) {
  const Voice voice = audio.play(Music(encoded(steady_tone(400, 0.7F), ogg), "tune.ogg"), {.volume = 0.9F});
  audio.adjust(voice, {.volume = 0.8F});
  const Heard heard = listen(240);
  EXPECT_NEAR(heard.hertz, 400, 6);
  EXPECT_LT(heard.longest_silence, 30);
  EXPECT_TRUE(audio.playing(voice));
}

TEST_F(Listening, MusicCarriesOnAfterAStall) {
  audio.play(Music(encoded(steady_tone(400, 4), wav), "tune.wav"));
  std::vector<float> unattended(std::size_t{4} * Speaker::loopback_rate);
  speaker->render(unattended);
  listen(1);
  EXPECT_LT(listen(90).longest_silence, 30);
}

TEST_F(Listening, VoicesPauseResumeEndAndStop) {
  audio.play(steady_tone(400, 0.5F));
  audio.play(Music(encoded(steady_tone(400, 0.5F), wav), "tune.wav"), {.loop = false});
  listen(10);
  audio.pause_all();
  EXPECT_LT(listen(60).left, 0.01F);
  audio.resume_all();
  EXPECT_LT(listen(18).longest_silence, 30);
  listen(4);
  EXPECT_LT(listen(10).left, 0.01F);

  const Voice loop = audio.play(steady_tone(400, 0.1F), {.loop = true});
  listen(30);
  EXPECT_GT(listen(10).left, 0.2F);
  audio.stop(loop);
  EXPECT_LT(listen(10).left, 0.01F);
}

TEST_F(Listening, AVoiceEndsInTheSameUpdateWithADeviceOrWithout) {
  Audio silent;
  const Sound sound = steady_tone(400, 0.51F);
  const Voice heard = audio.play(sound, {.pitch = 2});
  const Voice unheard = silent.play(sound, {.pitch = 2});
  for (int update = 0; update < 20; ++update, listen(1), silent.advance(Tick::dt)) {
    EXPECT_EQ(audio.playing(heard), update < 16) << update;
    EXPECT_EQ(silent.playing(unheard), update < 16) << update;
  }
}

TEST(Audio, ACrowdReplacesTheOldestEffectAndSparesLoops) {
  Audio audio;
  const Sound sound = steady_tone(400, 1);
  const Voice loop = audio.play(sound, {.loop = true});
  const Voice oldest = audio.play(sound);
  for (std::size_t i = 2; i < Audio::max_voices; ++i) audio.play(sound);
  EXPECT_TRUE(audio.playing(oldest));
  audio.play(sound);
  EXPECT_FALSE(audio.playing(oldest));
  EXPECT_TRUE(audio.playing(loop));
}

TEST(Sound, DecodesEachFormat) {
  for (const std::string& format : playable_formats()) {
    const Sound sound = Sound::decode(encoded(steady_tone(400, 0.5F), format), "beep");
    EXPECT_NEAR(sound.seconds(), 0.5F, 0.06F) << format;
    EXPECT_NEAR(std::ranges::max(sound.samples()), 0.5F, 0.06F) << format;
  }
}

TEST(Sound, NamesADamagedFile) {
  const std::string whole = encoded(steady_tone(400, 3), ogg);
  EXPECT_THAT(failure([] { Sound::decode("not a sound at all", "a.wav"); }),
              HasSubstr("input: a.wav: not a WAV, Ogg, FLAC or MP3"));
  EXPECT_THAT(failure([&] { Music(whole.substr(0, whole.size() - 300), "a.ogg"); }),
              HasSubstr("input: a.ogg: damaged sound"));
  EXPECT_EQ(failure([] { Sound::decode(encoded(steady_tone(400, 0.1F), wav, 3), "a.wav"); }),
            "input: a.wav: it has 3 channels; use mono or stereo");
}

TEST(Sound, NoticesAFileOfAnyFormatThatIsCutShort) {
  for (const std::string& format : playable_formats()) {
    const std::string whole = encoded(steady_tone(400, 6), format);
    const std::string cut = whole.substr(0, whole.size() * 3 / 4);
    EXPECT_NEAR(Music(whole, "a").seconds(), 6, 0.06F) << format;
    EXPECT_THAT(failure([&] { Music(cut, "a"); }), HasSubstr("input: a: damaged sound")) << format;
    EXPECT_THAT(failure([&] { Sound::decode(cut, "a"); }), HasSubstr("input: a: damaged sound")) << format;
  }
}

TEST(Sound, FindsAnMp3BehindPadding) {
  if (COINOP_PINNED == 0) GTEST_SKIP() << "this build has no MP3 decoder";
  const std::string mp3 = encoded(steady_tone(400, 0.5F), "mp3");
  const std::string tag("ID3\3\0\0\0\0\0\3\xFF\xFB\x90", 13);
  EXPECT_FLOAT_EQ(Sound::decode(tag + std::string(100, '\0') + mp3, "a.mp3").seconds(), 0.5F);
}

TEST(Sound, ReadsAWavThatWasWrittenToAPipe) {
  std::string piped = encoded(steady_tone(400, 0.5F), wav);
  for (const std::size_t size_field : {4, 40}) piped.replace(size_field, 4, "\xFF\xFF\xFF\xFF");
  EXPECT_FLOAT_EQ(Sound::decode(piped, "a.wav").seconds(), 0.5F);
}

TEST(Synthesiser, MixesTonesThatSlideAndFade) {
  const Sound sound = Sound::synthesize(
      Data::parse(R"([{"wave": "Saw", "hertz": 100, "end_hertz": 400, "start": 0.5, "length": 1}])", "a.sfx"));
  EXPECT_FLOAT_EQ(sound.seconds(), 1.5F);
  const auto tenth = [&](std::size_t index) { return sound.samples().subspan(index * 4410, 4410); };
  const auto cycles = [](std::span<const float> samples) {
    int count = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) count += samples[i - 1] > 0 && samples[i] <= 0 ? 1 : 0;
    return count;
  };
  EXPECT_EQ(std::ranges::max(tenth(4)), 0);
  EXPECT_NEAR(cycles(tenth(5)), 11, 1);
  EXPECT_NEAR(cycles(tenth(14)), 37, 1);
  EXPECT_NEAR(std::ranges::max(tenth(5)), 0.5F, 0.03F);
  EXPECT_NEAR(std::ranges::max(tenth(14)), 0.05F, 0.01F);
}

TEST(Synthesiser, NamesAWrongField) {
  const auto refusal = [](const char* json) { return failure([&] { Sound::synthesize(Data::parse(json, "a.sfx")); }); };
  EXPECT_EQ(refusal("[\n{\"length\": 99}]"), "input: a.sfx:2: [0].length must be from 0.001 to 30, not 99");
  EXPECT_THAT(refusal(R"([{"wave": "kazoo"}])"),
              HasSubstr(R"([0].wave must be sine, triangle, square, saw or noise, not "kazoo")"));
  EXPECT_THAT(refusal(R"([{"hz": 1}])"), HasSubstr("[0].hz is unknown"));
}

}  // namespace
}  // namespace coinop
