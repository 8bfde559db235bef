#include "audio/dsp/clip_queue.hpp"

#include <algorithm>

namespace coinop::dsp {

std::size_t ClipQueue::drop_played() {
  for (; dropped_ < played_; ++dropped_) clips_[dropped_ % capacity].reset();
  return pushed_ - dropped_;
}

void ClipQueue::push(std::shared_ptr<const Clip> clip, std::size_t first_frame) {
  if (drop_played() == capacity) return;
  // The reader touches nothing until there is a clip.
  if (pushed_ == 0) next_sample_ = std::min(first_frame * clip->channels, clip->samples.size());
  clips_[pushed_ % capacity] = std::move(clip);
  ++pushed_;
}

std::span<const float> ClipQueue::read(std::size_t frames, bool loops) {
  const std::size_t pushed = pushed_;
  if (pushed == 0) return {};
  const auto playing = [this]() -> const Clip& { return *clips_[played_ % capacity]; };
  for (; next_sample_ == playing().samples.size() && played_ + 1 < pushed; ++played_) next_sample_ = 0;
  const std::span<const float> samples = playing().samples;
  if (loops && next_sample_ == samples.size()) next_sample_ = 0;
  const std::size_t count = std::min(frames * playing().channels, samples.size() - next_sample_);
  next_sample_ += count;
  return samples.subspan(next_sample_ - count, count);
}

}  // namespace coinop::dsp
