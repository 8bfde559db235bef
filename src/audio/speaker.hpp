// The sound device. Only this part speaks OpenAL.
#pragma once

#include <memory>
#include <span>

#include "audio/clip.hpp"
#include "coinop/audio.hpp"

namespace coinop {

// A clip on the device. It starts at the first set(), and stops when destroyed.
class Channel {
 public:
  Channel() = default;
  virtual ~Channel() = default;
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;

  virtual void set(const Playback& playback, bool paused) = 0;
  // Decodes ahead, if it is streamed.
  virtual void feed() = 0;
  virtual bool has_ended() const = 0;
};

// It must outlive its channels.
class Speaker {
 public:
  static constexpr int loopback_rate = 44100;

  // Null, after one warning, when there is no sound device.
  static std::unique_ptr<Speaker> open();
  // Plays into memory, as fast as render() is called.
  static std::unique_ptr<Speaker> loopback();
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  std::shared_ptr<Channel> open_channel(const std::shared_ptr<Clip>& clip);
  // The device runs a little behind the game, so a voice that has ended there keeps its channel to the end.
  void let_ring(std::shared_ptr<Channel> channel);
  // The next interleaved stereo samples of a loopback speaker.
  void render(std::span<float> samples);

 private:
  struct Device;
  explicit Speaker(std::unique_ptr<Device> device);

  std::unique_ptr<Device> device_;
};

}  // namespace coinop
