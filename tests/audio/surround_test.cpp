// What each of six speakers plays, through OpenAL's own writer of WAV files.
#include <AL/al.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>
#include <filesystem>
#include <thread>

#include "audio/speaker.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

struct SoundDevice {
  std::string layout = "surround51";
  std::size_t speakers = 6;  // the front pair, the centre, the subwoofer and the surrounds
  bool appears_late = false;
};

// The peak of each speaker.
std::vector<float> surround_peaks(const Sound& sound, float pan, const SoundDevice& device = {}) {
  const TempFolder folder;
  const std::string wav = folder.path("device/out.wav");
  const std::string settings =
      folder.write("alsoft.conf", "channels=" + device.layout + "\nsample-type=float32\n[wave]\nfile=" + wav);
  // OpenAL can open the device only while its folder exists.
  const auto plug_in = [&] { std::filesystem::create_directory(folder.path("device")); };
  // OpenAL reads its settings once in each process.
  const auto play = [&] {
    setenv("ALSOFT_CONF", settings.c_str(), 1);
    setenv("ALSOFT_DRIVERS", "wave", 1);
    {
      if (!device.appears_late) plug_in();
      const auto speaker = Speaker::open();
      Audio audio(speaker.get());
      audio.play(sound, {.pan = pan, .loop = true});
      plug_in();
      audio.advance(Tick::dt);
      for (const auto start = std::filesystem::file_size(wav);
           std::filesystem::file_size(wav) < start + 25'000 * device.speakers;)
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    std::_Exit(0);
  };
  EXPECT_EXIT(play(), testing::ExitedWithCode(0), device.appears_late ? "there is no sound device" : "");
  const std::string bytes = folder.read("device/out.wav");
  std::vector<float> peaks(device.speakers);
  std::size_t index = 0;
  for (std::size_t at = bytes.find("data") + 8; at + sizeof(float) <= bytes.size(); at += sizeof(float), ++index) {
    float sample = 0;
    std::memcpy(&sample, &bytes[at], sizeof sample);
    peaks[index % peaks.size()] = std::max(peaks[index % peaks.size()], sample);
  }
  return peaks;
}

Sound mono_hum() { return Sound::synthesize(std::array{Tone{.wave = Wave::sine, .length = 1, .fade = 0}}); }

Sound left_hum() {
  const Sound mono = mono_hum();
  std::vector<float> left_only;
  for (const float sample : mono.samples()) left_only.insert(left_only.end(), {sample, 0});
  return Sound{left_only, 2};
}

// This asks in a process of its own, as OpenAL must not start in this one before it has its settings.
bool can_remix() {
  const pid_t child = fork();
  if (child == 0) {
    const auto speaker = Speaker::loopback();
    std::_Exit(alIsExtensionPresent("AL_SOFT_direct_channels_remix") == AL_TRUE ? 0 : 1);
  }
  int status = 1;
  waitpid(child, &status, 0);
  return status == 0;
}

TEST(SurroundDeathTest, AStereoSoundKeepsToItsOwnSpeakers) {
  if (!can_remix()) GTEST_SKIP() << "this needs OpenAL Soft 1.21";
  EXPECT_THAT(surround_peaks(left_hum(), 0), ElementsAre(testing::Gt(0.3F), 0, 0, 0, 0, 0));
}

TEST(SurroundDeathTest, AStereoSoundIsHeardOnOneSpeaker) {
  EXPECT_THAT(surround_peaks(left_hum(), 0, {.layout = "mono", .speakers = 1}), ElementsAre(testing::Gt(0.2F)));
}

TEST(SurroundDeathTest, ADeviceThatAppearsAfterTheStartIsUsed) {
  EXPECT_THAT(surround_peaks(left_hum(), 0, {.layout = "stereo", .speakers = 2, .appears_late = true}),
              ElementsAre(testing::Gt(0.3F), testing::Lt(0.01F)));
}

TEST(SurroundDeathTest, StereoAndPannedSoundsComeFromTheFrontPair) {
  for (const auto& peaks : {surround_peaks(left_hum(), 0), surround_peaks(mono_hum(), -1)}) {
    EXPECT_GT(peaks[0], 0.3F);
    EXPECT_GT(peaks[0], 2 * peaks[1]);
    EXPECT_GT(peaks[0], 3 * std::max(peaks[4], peaks[5]));
  }
}

}  // namespace
}  // namespace coinop
