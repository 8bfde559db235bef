// The state of everything that is playing, shared by the C++ and Lua APIs. Each source's position is computed from a
// clock and never read from the device, so a game sees the same positions with or without one. The Speaker only mirrors
// this state: a source has a voice on the device while there is a device to hear it on.
#pragma once

#include <chrono>
#include <deque>
#include <memory>
#include <mutex>
#include <thread>

#include "audio/clip.hpp"
#include "audio/source_params.hpp"
#include "coinop/matches.hpp"
#include "os/non_copyable.hpp"

namespace coinop {

class DeviceVoice;
class Speaker;

// A clip and its playback position. Only a Mixer changes the position and the state.
class Source : NonCopyable {
 public:
  enum class State : std::uint8_t { stopped, playing, paused };

  // For a source that plays queued chunks, pass a clip with no samples, which gives only the format.
  explicit Source(std::shared_ptr<Clip> clip, SourceParams params = {})
      : clip(std::move(clip)), params(std::move(params)) {}
  virtual ~Source() = default;

  State state() const { return state_; }
  // The position is in seconds. For a queue it counts from the start of the first chunk that is left.
  double position() const { return position_; }
  std::int64_t frames() const;
  double seconds() const { return static_cast<double>(frames()) / clip->rate; }
  std::size_t chunks_queued() const { return queue_.size(); }

  std::shared_ptr<Clip> clip;  // only the Mixer changes this, once the clip has a replacement
  SourceParams params;         // a change is heard after Mixer::refresh

 private:
  friend class Mixer;

  State state_ = State::stopped;
  double position_ = 0;
  std::deque<std::shared_ptr<Clip>, Recycled<std::shared_ptr<Clip>>> queue_;
  std::shared_ptr<DeviceVoice> voice_;
};

class Mixer {
 public:
  static constexpr std::size_t max_sources = 64;
  static constexpr std::size_t max_effects = 64;

  // While a Lock lives, no other thread uses the mixer or its sources.
  struct Lock {
    Mixer* operator->() const { return &mixer; }

    Mixer& mixer;
    std::unique_lock<std::recursive_mutex> guard;
  };

  // With a null speaker the mixer works as usual, but nothing is heard.
  explicit Mixer(Speaker* speaker) : speaker_(speaker) {}

  Lock lock();
  // Stops everything, resets the speaker's effects and listener, and detaches from it. Do not hold a Lock when calling
  // this.
  void close();
  bool has_speaker() const { return speaker_ != nullptr; }
  Speaker* speaker() const { return speaker_; }

  // Starts or resumes a source, and keeps it alive until it stops. Returns false if too many are playing or paused.
  bool play(const std::shared_ptr<Source>& source);
  void pause(Source& source) const;
  // Stops and rewinds a source, and empties its queue.
  void stop(Source& source);
  void stop_all();
  void seek(Source& source, double seconds);
  // Sends a source's parameters to the device.
  void refresh(Source& source) const;
  void queue(Source& source, std::shared_ptr<Clip> chunk) const;
  // Returns the sources that are playing or paused, oldest first.
  const std::vector<std::shared_ptr<Source>>& sources() const { return sources_; }

  const Listener& listener() const { return listener_; }
  void set_listener(const Listener& listener);
  const std::map<std::string, AudioEffect>& effects() const { return effects_; }
  // Adds or replaces a named effect. Returns false if there are too many.
  bool set_effect(const std::string& name, const AudioEffect& effect);
  // Returns false if there was no such effect.
  bool remove_effect(const std::string& name);

  // Recreates this mixer's effects, listener and voices on the speaker's current device. If there is no device, the
  // sources play on unheard.
  void reconnect();
  void advance(double seconds);
  // Switches to the real clock. A background thread then refills the streams, so music plays on through a long frame,
  // and advance() stops moving time.
  void follow_real_time();

 private:
  using Clock = std::chrono::steady_clock;

  void follow_replacements();
  void advance_sources(double seconds);
  void feed() const;
  void open_voice(Source& source) const;
  void reopen_voices() const;

  Speaker* speaker_;
  int resumes_seen_ = 0;
  std::vector<std::shared_ptr<Source>> sources_;
  Listener listener_;
  std::map<std::string, AudioEffect> effects_;
  // Speaker::set_effect, once set_effect has been called. Were reconnect() to name that function, every game would link
  // all the effects.
  void (Speaker::*set_speaker_effect_)(const std::string&, const AudioEffect&) const = nullptr;
  std::recursive_mutex mutex_;
  std::optional<Clock::time_point> last_advanced_;  // set only when following real time
  std::jthread feeder_;
};

}  // namespace coinop
