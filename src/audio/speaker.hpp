// The sound device. Only this part speaks OpenAL.
#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "audio/clip.hpp"
#include "audio/voicing.hpp"

namespace coinop {

class Mixer;

// A clip on the device. It starts at the first set(), and stops when destroyed.
class Channel {
 public:
  Channel() = default;
  virtual ~Channel() = default;
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;

  virtual void set(const Voicing& voicing, bool paused) = 0;
  // Decodes ahead, if it is streamed.
  virtual void feed() {}
  // For the channel of a clip with no content.
  virtual void append(const Clip& /*piece*/, std::int64_t /*first_frame*/) {}
  virtual bool has_ended() const = 0;
  // Whether it has gone round a loop that it should now leave, in decoding ahead.
  virtual bool has_overrun() const { return false; }
};

// It must outlive its channels.
class Speaker {
 public:
  static constexpr int loopback_rate = 44100;

  // If there is no sound device, it warns once, and is silent until follow_device() finds one.
  static std::unique_ptr<Speaker> open();
  // Plays into memory, as fast as render() is called.
  static std::unique_ptr<Speaker> loopback();
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  // It will be told to reconnect when the device is lost, and when there is a new one.
  void attach(std::weak_ptr<Mixer> mixer);
  // Call it often. If the device has been unplugged, this moves to the system's new default, as soon as there is one.
  void follow_device();

  // Null while the speaker is hushed or has no device. `is_panned` says that its Voicing will have a pan.
  std::shared_ptr<Channel> open_channel(const std::shared_ptr<Clip>& clip, std::int64_t first_frame, bool is_panned);
  // The device runs a little behind the game, so a voice that has ended there keeps its channel to the end.
  void let_ring(std::shared_ptr<Channel> channel);
  void set_listener(const Listener& listener) const;
  // A channel finds an effect by its name, at its next set().
  void set_effect(const std::string& name, const Treatment& effect);
  void remove_effect(const std::string& name);
  // Holds all sound. Meanwhile no channel is opened, so afterwards each mixer opens its channels anew.
  void set_suspended(bool hushed);
  bool is_hushed() const { return is_hushed_; }
  int hushes_ended() const { return hushes_ended_; }
  // The next interleaved stereo samples of a loopback speaker.
  void render(std::span<float> samples);

 private:
  struct Device;
  explicit Speaker(std::unique_ptr<Device> device);
  static std::unique_ptr<Device> open_default_device();
  void reconnect_mixers();

  std::unique_ptr<Device> device_;
  std::atomic<bool> is_lost_;  // while it is, only follow_device() touches the device
  std::chrono::steady_clock::time_point next_try_;
  std::vector<std::weak_ptr<Mixer>> mixers_;
  std::mutex following_;  // guards the two above
  std::atomic<bool> is_hushed_ = false;
  int hushes_ended_ = 0;
};

}  // namespace coinop
