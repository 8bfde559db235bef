// What is playing. It is worked out from a clock and never read from the device, so it is the same without one.
#pragma once

#include <chrono>
#include <deque>
#include <memory>
#include <mutex>
#include <thread>

#include "audio/clip.hpp"
#include "audio/voicing.hpp"
#include "coinop/matches.hpp"

namespace coinop {

class Channel;
class Speaker;

// Something to play, and how far it has got. Only a Mixer changes that.
class Source {
 public:
  enum class State : std::uint8_t { stopped, playing, paused };

  // A clip with no content gives only the format, of a source that plays what is queued on it.
  explicit Source(std::shared_ptr<Clip> clip, Voicing voicing = {})
      : clip(std::move(clip)), voicing(std::move(voicing)) {}
  virtual ~Source() = default;
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;

  State state() const { return state_; }
  // In seconds; of a queue, from the start of the first piece that is left.
  double position() const { return position_; }
  std::int64_t frames() const;
  double seconds() const { return static_cast<double>(frames()) / clip->rate; }
  std::size_t pieces_queued() const { return queue_.size(); }

  const std::shared_ptr<Clip> clip;
  Voicing voicing;  // a change is heard after Mixer::refresh

 private:
  friend class Mixer;

  State state_ = State::stopped;
  double position_ = 0;
  std::deque<std::shared_ptr<Clip>, Recycled<std::shared_ptr<Clip>>> queue_;
  std::shared_ptr<Channel> channel_;
};

class Mixer {
 public:
  static constexpr std::size_t max_sources = 64;
  static constexpr std::size_t max_effects = 64;

  // While this lives, no other thread uses the mixer or its sources.
  struct Hold {
    Mixer* operator->() const { return &mixer; }

    Mixer& mixer;
    std::unique_lock<std::recursive_mutex> lock;
  };

  // Silent without a speaker.
  explicit Mixer(Speaker* speaker) : speaker_(speaker) {}

  Hold hold();
  // Stops everything and lets go of the speaker, which it leaves as it found it. Call it without a Hold.
  void close();
  bool is_heard() const { return speaker_ != nullptr; }

  // Starts or resumes it, and keeps it until it stops. False if too many are playing or paused.
  bool play(const std::shared_ptr<Source>& source);
  void pause(Source& source) const;
  // This rewinds it, and empties its queue.
  void stop(Source& source);
  void stop_all();
  void seek(Source& source, double seconds);
  void refresh(Source& source) const;
  void queue(Source& source, std::shared_ptr<Clip> piece) const;
  // Those playing or paused, oldest first.
  const std::vector<std::shared_ptr<Source>>& sources() const { return sources_; }

  const Listener& listener() const { return listener_; }
  void set_listener(const Listener& listener);
  const std::map<std::string, Treatment>& effects() const { return effects_; }
  // False if there are too many.
  bool set_effect(const std::string& name, const Treatment& effect);
  // False if there was none.
  bool remove_effect(const std::string& name);

  // Gives the speaker's present device this mixer's effects, listener and sources. If there is none, the sources play
  // on unheard.
  void reconnect();
  void advance(double seconds);
  // From now on time passes by itself and advance() does nothing, so music plays on through a long frame.
  void follow_real_time();

 private:
  using Clock = std::chrono::steady_clock;

  void pass(double seconds);
  void feed() const;
  void open_channel(Source& source) const;
  void reopen_channels() const;

  Speaker* speaker_;
  int hushes_seen_ = 0;
  std::vector<std::shared_ptr<Source>> sources_;
  Listener listener_;
  std::map<std::string, Treatment> effects_;
  std::recursive_mutex mutex_;
  std::optional<Clock::time_point> caught_up_;  // only in real time
  std::jthread feeder_;
};

}  // namespace coinop
