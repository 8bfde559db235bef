// Where the mixers' sound goes: a renderer, and the sound device that pulls samples from it. The speaker survives the
// device being unplugged: it then drops every voice, and asks the mixers to recreate theirs once there is a device
// again.
#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "audio/clip.hpp"
#include "audio/source_params.hpp"

namespace coinop {

class DeviceVoice;
class Mixer;
class OutputDevice;
namespace dsp {
class Renderer;
}

class Speaker {
 public:
  static constexpr int loopback_rate = 44100;

  // Opens the default device. If there is none, this warns once, and the speaker is silent until reconnect_if_lost()
  // finds one.
  static std::unique_ptr<Speaker> open();
  // Makes a speaker that plays into memory, as fast as render() is called. It may have 2, 4, 6 or 8 channels.
  static std::unique_ptr<Speaker> loopback(std::size_t channels = 2, int rate = loopback_rate);
  ~Speaker();

  // Registers a mixer, whose reconnect() is called when the device is lost and when there is a new one.
  void attach(std::weak_ptr<Mixer> mixer);
  // Call this often. If the device has been unplugged, it moves to the system's new default as soon as there is one.
  void reconnect_if_lost();

  // Returns null while the speaker is suspended or has no device.
  std::shared_ptr<DeviceVoice> open_voice(const std::shared_ptr<Clip>& clip, std::int64_t first_frame);
  void set_listener(const Listener& listener) const;
  void set_effect(const std::string& name, const AudioEffect& effect) const;
  void remove_effect(const std::string& name) const;
  // Pauses all sound, as while a replay seeks. No voice is opened meanwhile, so each mixer reopens its voices when it
  // sees that resume_count() has changed.
  void set_suspended(bool suspended);
  bool is_suspended() const { return is_suspended_; }
  int resume_count() const { return resume_count_; }
  // Renders the next interleaved samples of a loopback speaker.
  void render(std::span<float> samples) const;

 private:
  Speaker();
  void connect();
  void reconnect_mixers();

  std::shared_ptr<dsp::Renderer> renderer_;
  std::unique_ptr<OutputDevice> device_;  // null in a loopback speaker
  std::atomic<bool> is_lost_ = true;      // while this is set, only the holder of the mutex touches the two above
  std::mutex reconnect_mutex_;            // guards the three below
  std::vector<std::weak_ptr<Mixer>> mixers_;
  std::chrono::steady_clock::time_point next_try_;
  bool has_warned_ = false;
  std::atomic<bool> is_suspended_ = false;
  std::atomic<int> resume_count_ = 0;
};

}  // namespace coinop
