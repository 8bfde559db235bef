// The sound device and the microphone, through the driver with which SDL plays into a file and records from one.
#include <SDL_stdinc.h>

#include <cstring>
#include <filesystem>
#include <thread>

#include "audio/device/microphone.hpp"
#include "audio/speaker.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

class SoundDevice : public testing::Test {
 protected:
  SoundDevice() {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", folder.path("device/out").c_str(), 1);
    SDL_setenv("SDL_DISKAUDIOFILEIN", folder.path("in").c_str(), 1);
  }
  ~SoundDevice() override {
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    SDL_setenv("SDL_AUDIO_CHANNELS", "2", 1);
  }

  // The driver can open the device only while its folder exists.
  void plug_in() const { std::filesystem::create_directory(folder.path("device")); }

  // Waits until the device has played some more, and returns the last frame that it played.
  std::vector<float> last_frame(std::size_t speakers) const {
    const std::size_t start = folder.read("device/out").size();
    std::string bytes;
    for (; bytes.size() < start + 20'000 * speakers; bytes = folder.read("device/out"))
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    std::vector<float> frame(speakers);
    const std::size_t size = speakers * sizeof(float);
    std::memcpy(frame.data(), &bytes[(bytes.size() / size - 1) * size], size);
    return frame;
  }

  static auto is_half() { return testing::FloatNear(0.5F, 0.001F); }

  TempFolder folder;
  Sound steady_left{{0.5F, 0}, 2};
};

TEST_F(SoundDevice, PlaysOnSixSpeakers) {
  SDL_setenv("SDL_AUDIO_CHANNELS", "6", 1);
  plug_in();
  const auto speaker = Speaker::open();
  Audio audio(speaker.get());
  audio.play(steady_left, {.loop = true});
  EXPECT_THAT(last_frame(6), ElementsAre(is_half(), 0, 0, 0, 0, 0));
}

TEST_F(SoundDevice, OneThatAppearsAfterTheStartIsUsed) {
  testing::internal::CaptureStderr();
  const auto speaker = Speaker::open();
  EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("warning: there is no sound device"));
  Audio audio(speaker.get());
  audio.play(steady_left, {.loop = true});
  plug_in();
  audio.advance(Tick::dt);
  EXPECT_THAT(last_frame(2), ElementsAre(is_half(), 0));
}

TEST_F(SoundDevice, WithoutOneThereIsOneWarningAndSoundsStillEnd) {
  testing::internal::CaptureStderr();
  const auto speaker = Speaker::open();
  Audio audio(speaker.get());
  const Voice voice = audio.play(Sound(std::vector<float>(4410), 1));
  audio.advance(0.09F);
  EXPECT_TRUE(audio.playing(voice));
  audio.advance(0.02F);
  EXPECT_FALSE(audio.playing(voice));
  EXPECT_EQ(std::ranges::count(testing::internal::GetCapturedStderr(), '\n'), 1);
}

TEST_F(SoundDevice, AMicrophoneRecordsInOrderUntilItsBufferIsFull) {
  std::string sound;
  for (int i = 0; i < 4000; ++i) sound += static_cast<char>(i % 251);
  folder.write("in", sound);
  const std::vector<std::string> names = Microphone::names();
  ASSERT_EQ(names.size(), 1U);
  for (const PcmFormat format : {PcmFormat{8000, 16, 2}, PcmFormat{22050, 8, 1}}) {
    const auto microphone = Microphone::open(names[0], 700, format);
    ASSERT_NE(microphone, nullptr);
    while (microphone->frames_ready() < 700) std::this_thread::sleep_for(std::chrono::milliseconds(5));
    EXPECT_EQ(microphone->frames_ready(), 700);
    std::string taken(700 * format.frame_bytes(), '\0');
    microphone->take(taken.data(), 300);
    microphone->take(&taken[300 * format.frame_bytes()], 400);
    EXPECT_EQ(taken, sound.substr(0, taken.size()));
  }
}

TEST_F(SoundDevice, AMicrophoneThatCannotRecordIsRefused) {
  const std::string name = Microphone::names().at(0);
  EXPECT_EQ(Microphone::open(name, 100, {}), nullptr);
  folder.write("in", "");
  EXPECT_NE(Microphone::open(name, 100, {}), nullptr);
  EXPECT_EQ(Microphone::open(name, 100, {.rate = 2'000'000'000}), nullptr);
  SDL_setenv("SDL_AUDIODRIVER", "none", 1);
  EXPECT_THAT(Microphone::names(), testing::IsEmpty());
}

}  // namespace
}  // namespace coinop
