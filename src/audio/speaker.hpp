// The output device, through OpenAL. It plays what the mixers tell it to, and survives the device being unplugged: it
// then drops every voice, and asks the mixers to recreate theirs once there is a device again.
#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "audio/clip.hpp"
#include "audio/source_params.hpp"
#include "os/non_copyable.hpp"

namespace coinop {

class Mixer;

// One clip playing on the device. It starts at the first set(), and stops when it is destroyed.
class DeviceVoice : NonCopyable {
 public:
  virtual ~DeviceVoice() = default;

  virtual void set(const SourceParams& params, bool paused) = 0;
  // Decodes ahead, if the clip is streamed.
  virtual void feed() {}
  // Queues a chunk, if the voice plays a queue.
  virtual void append(const Clip& /*chunk*/, std::int64_t /*first_frame*/) {}
  virtual bool has_ended() const = 0;
  // Whether decoding ahead has already wrapped to the start, although looping has since been turned off.
  virtual bool has_overrun() const { return false; }
};

// A Speaker must outlive its voices.
class Speaker {
 public:
  static constexpr int loopback_rate = 44100;

  // Opens the default device. If there is none, this warns once, and the speaker is silent until reconnect_if_lost()
  // finds one.
  static std::unique_ptr<Speaker> open();
  // Opens a device that plays into memory, as fast as render() is called.
  static std::unique_ptr<Speaker> loopback();
  ~Speaker();

  // Registers a mixer, whose reconnect() is called when the device is lost and when there is a new one.
  void attach(std::weak_ptr<Mixer> mixer);
  // Call this often. If the device has been unplugged, it moves to the system's new default as soon as there is one.
  void reconnect_if_lost();

  // Returns null while the speaker is suspended or has no device. `is_panned` says that the SourceParams will have a
  // pan.
  std::shared_ptr<DeviceVoice> open_voice(const std::shared_ptr<Clip>& clip, std::int64_t first_frame, bool is_panned);
  // Keeps a voice until it has finished. The device runs a little behind the mixer's clock, so the end of a sound would
  // otherwise be cut off.
  void play_to_end(std::shared_ptr<DeviceVoice> voice);
  void set_listener(const Listener& listener) const;
  // A voice looks an effect up by its name at its next set().
  void set_effect(const std::string& name, const AudioEffect& effect);
  void remove_effect(const std::string& name);
  // Pauses the device, as while a replay seeks. No voice is opened meanwhile, so each mixer reopens its voices when it
  // sees that resume_count() has changed.
  void set_suspended(bool suspended);
  bool is_suspended() const { return is_suspended_; }
  int resume_count() const { return resume_count_; }
  // Renders the next interleaved stereo samples of a loopback speaker.
  void render(std::span<float> samples);

 private:
  struct Device;
  explicit Speaker(std::unique_ptr<Device> device);
  static std::unique_ptr<Device> open_default_device();
  void reconnect_mixers();

  std::unique_ptr<Device> device_;
  std::atomic<bool> is_lost_;  // while this is set, only reconnect_if_lost() touches the device
  std::chrono::steady_clock::time_point next_try_;
  std::vector<std::weak_ptr<Mixer>> mixers_;
  std::mutex reconnect_mutex_;  // guards the two above
  std::atomic<bool> is_suspended_ = false;
  int resume_count_ = 0;
};

}  // namespace coinop
