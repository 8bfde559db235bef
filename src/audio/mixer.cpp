#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "audio/speaker.hpp"

namespace coinop {

std::int64_t Source::frames() const {
  std::int64_t frames = clip->frames;
  for (const auto& piece : queue_) frames += piece->frames;
  return frames;
}

Mixer::Hold Mixer::hold() {
  Hold hold{*this, std::unique_lock(mutex_)};
  if (caught_up_) {
    const Clock::time_point now = Clock::now();
    if (speaker_ == nullptr || !speaker_->is_hushed()) pass(std::chrono::duration<double>(now - *caught_up_).count());
    caught_up_ = now;
  }
  return hold;
}

void Mixer::close() {
  feeder_ = {};
  const Hold held = hold();
  stop_all();
  while (!effects_.empty()) remove_effect(std::string(effects_.begin()->first));
  set_listener({});
  speaker_ = nullptr;
}

bool Mixer::play(const std::shared_ptr<Source>& source) {
  if (source->state_ == Source::State::stopped) {
    if (sources_.size() == max_sources) return false;
    if (source->frames() == 0) return true;
    if (source->position_ >= source->seconds()) source->position_ = 0;
    open_channel(*source);
    sources_.push_back(source);
  }
  source->state_ = Source::State::playing;
  refresh(*source);
  return true;
}

void Mixer::pause(Source& source) const {
  if (source.state_ != Source::State::playing) return;
  source.state_ = Source::State::paused;
  refresh(source);
}

void Mixer::stop(Source& source) {
  source.queue_.clear();
  if (source.state_ == Source::State::stopped) return;
  source.state_ = Source::State::stopped;
  source.position_ = 0;
  source.channel_.reset();
  // This may be the end of it.
  sources_.erase(std::ranges::find(sources_, &source, &std::shared_ptr<Source>::get));
}

void Mixer::stop_all() {
  while (!sources_.empty()) stop(*sources_.back());
}

void Mixer::seek(Source& source, double seconds) {
  source.position_ = seconds;
  if (source.state_ == Source::State::stopped) return;
  if (seconds >= source.seconds()) {
    if (!source.voicing.loop) return stop(source);
    source.position_ = 0;
  }
  open_channel(source);
  refresh(source);
}

void Mixer::refresh(Source& source) const {
  if (!source.channel_) return;
  const bool paused = source.state_ == Source::State::paused;
  source.channel_->set(source.voicing, paused);
  if (!source.channel_->has_overrun()) return;
  open_channel(source);
  if (source.channel_) source.channel_->set(source.voicing, paused);
}

void Mixer::queue(Source& source, std::shared_ptr<Clip> piece) const {
  if (source.channel_) source.channel_->append(*piece, 0);
  source.queue_.push_back(std::move(piece));
}

void Mixer::open_channel(Source& source) const {
  if (speaker_ == nullptr) return source.channel_.reset();
  std::int64_t first = std::llround(source.position_ * source.clip->rate);
  source.channel_ = speaker_->open_channel(source.clip, first, source.voicing.pan.has_value());
  if (!source.channel_) return;
  for (const auto& piece : source.queue_) {
    if (first < piece->frames) source.channel_->append(*piece, std::max<std::int64_t>(first, 0));
    first -= piece->frames;
  }
}

void Mixer::set_listener(const Listener& listener) {
  if (speaker_ != nullptr && listener != listener_) speaker_->set_listener(listener);
  listener_ = listener;
}

bool Mixer::set_effect(const std::string& name, const Treatment& effect) {
  if (effects_.size() == max_effects && !effects_.contains(name)) return false;
  const bool is_new = effects_.insert_or_assign(name, effect).second;
  if (speaker_ != nullptr) speaker_->set_effect(name, effect);
  if (is_new) {
    for (const auto& source : sources_) refresh(*source);
  }
  return true;
}

bool Mixer::remove_effect(const std::string& name) {
  if (effects_.erase(name) == 0) return false;
  if (speaker_ != nullptr) speaker_->remove_effect(name);
  for (const auto& source : sources_) refresh(*source);
  return true;
}

void Mixer::reopen_channels() const {
  for (const auto& source : sources_) {
    open_channel(*source);
    refresh(*source);
  }
}

void Mixer::reconnect() {
  if (speaker_ == nullptr) return;
  // Several mixers may share the speaker, and one that never moved the listener must not undo another's.
  if (listener_ != Listener{}) speaker_->set_listener(listener_);
  for (const auto& [name, effect] : effects_) speaker_->set_effect(name, effect);
  reopen_channels();
}

void Mixer::advance(double seconds) {
  if (speaker_ != nullptr) {
    speaker_->follow_device();
    if (std::exchange(hushes_seen_, speaker_->hushes_ended()) != speaker_->hushes_ended()) reopen_channels();
  }
  if (caught_up_) return;
  feed();
  pass(seconds);
}

void Mixer::follow_real_time() {
  if (caught_up_) return;
  caught_up_ = Clock::now();
  feeder_ = std::jthread([this](const std::stop_token& token) {
    while (!token.stop_requested()) {
      hold()->feed();
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
  });
}

void Mixer::feed() const {
  for (const auto& source : sources_) {
    if (source->channel_ && source->state_ == Source::State::playing) source->channel_->feed();
  }
}

void Mixer::pass(double seconds) {
  for (std::size_t index = sources_.size(); index-- > 0;) {
    Source& source = *sources_[index];
    if (source.state_ != Source::State::playing) continue;
    source.position_ += seconds * source.voicing.pitch;
    for (auto& queue = source.queue_; !queue.empty() && source.position_ >= queue.front()->seconds(); queue.pop_front())
      source.position_ -= queue.front()->seconds();
    const double length = source.seconds();
    if (source.position_ < length) continue;
    if (source.voicing.loop && length > 0) {
      source.position_ = std::fmod(source.position_, length);
    } else {
      if (source.channel_) speaker_->let_ring(std::move(source.channel_));
      stop(source);
    }
  }
}

}  // namespace coinop
