// What each of six speakers plays, through OpenAL's own writer of WAV files.
#include <cstring>
#include <filesystem>
#include <thread>

#include "audio/speaker.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

// The peaks of the front pair, the centre, the subwoofer and the surrounds.
std::array<float, 6> surround_peaks(const Sound& sound, float pan) {
  const TempFolder folder;
  const std::string wav = folder.path("out.wav");
  const std::string settings =
      folder.write("alsoft.conf", "channels=surround51\nsample-type=float32\n[wave]\nfile=" + wav);
  // OpenAL reads its settings once in each process.
  const auto play = [&] {
    setenv("ALSOFT_CONF", settings.c_str(), 1);
    setenv("ALSOFT_DRIVERS", "wave", 1);
    {
      const auto speaker = Speaker::open();
      Audio audio(speaker.get());
      audio.play(sound, {.pan = pan, .loop = true});
      for (const auto start = std::filesystem::file_size(wav); std::filesystem::file_size(wav) < start + 150'000;)
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    std::_Exit(0);
  };
  EXPECT_EXIT(play(), testing::ExitedWithCode(0), "");
  const std::string bytes = folder.read("out.wav");
  std::array<float, 6> peaks{};
  std::size_t index = 0;
  for (std::size_t at = bytes.find("data") + 8; at + sizeof(float) <= bytes.size(); at += sizeof(float), ++index) {
    float sample = 0;
    std::memcpy(&sample, &bytes[at], sizeof sample);
    peaks[index % 6] = std::max(peaks[index % 6], sample);
  }
  return peaks;
}

TEST(SurroundDeathTest, StereoAndPannedSoundsComeFromTheFrontPair) {
  const Sound mono = Sound::synthesize(std::array{Tone{.wave = Wave::sine, .length = 1, .fade = 0}});
  std::vector<float> left_only;
  for (const float sample : mono.samples()) left_only.insert(left_only.end(), {sample, 0});
  for (const auto& peaks : {surround_peaks(Sound(left_only, 2), 0), surround_peaks(mono, -1)}) {
    EXPECT_GT(peaks[0], 0.3F);
    EXPECT_GT(peaks[0], 2 * peaks[1]);
    EXPECT_GT(peaks[0], 4 * std::max(peaks[4], peaks[5]));
  }
}

}  // namespace
}  // namespace coinop
