// The two things that a VideoStream can keep time by: the game's clock, and a Source. Any thread may use either.
#pragma once

#include <algorithm>
#include <memory>
#include <mutex>

#include "love/audio/audio_source.hpp"

namespace coinop::love {

class Playback : NonCopyable {
 public:
  struct State {
    double position = 0;  // in seconds
    bool is_playing = false;
  };

  virtual ~Playback() = default;

  // A game may ask in a busy loop until a video ends, so this also lets time pass within the frame.
  virtual State poll(Game& game) = 0;
  virtual void set_playing(Game& game, bool is_playing) = 0;
  virtual void seek(Game& game, double seconds) = 0;
};

// Its position goes on past the end of the video, as on LÖVE.
class ClockPlayback final : public Playback {
 public:
  State poll(Game& game) override {
    game.clock.poll();
    const std::scoped_lock lock(mutex_);
    return state_at(game.clock.now());
  }
  void set_playing(Game& game, bool is_playing) override {
    const std::scoped_lock lock(mutex_);
    const double now = game.clock.now();
    state_ = {state_at(now).position, is_playing};
    since_ = now;
  }
  void seek(Game& game, double seconds) override {
    const std::scoped_lock lock(mutex_);
    state_.position = seconds;
    since_ = game.clock.now();
  }

 private:
  State state_at(double now) const {
    return {state_.is_playing ? state_.position + (now - since_) : state_.position, state_.is_playing};
  }

  std::mutex mutex_;
  State state_;
  double since_ = 0;  // the time at which `state_` was true
};

class SourcePlayback final : public Playback {
 public:
  explicit SourcePlayback(std::shared_ptr<AudioSource> source) : source_(std::move(source)) {}

  State poll(Game& game) override {
    const Mixer::Lock lock = game.module<AudioModule>().poll();
    return {source_->position(), source_->state() == Source::State::playing};
  }
  void set_playing(Game& /*game*/, bool is_playing) override {
    if (!is_playing) return source_->mixer()->pause(*source_);
    source_->mixer()->play(source_);
  }
  void seek(Game& /*game*/, double seconds) override { source_->mixer()->seek(*source_, std::max(0.0, seconds)); }

 private:
  std::shared_ptr<AudioSource> source_;
};

}  // namespace coinop::love
