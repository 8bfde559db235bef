// The samples that a voice has yet to play. A decoded sound is one clip, and a stream or a game's own queue is many.
//
// One thread pushes and the audio thread reads, with no lock. Only the pusher ever drops a clip, so the audio thread
// frees no memory. The reader stays on the last clip even when it has played it, so that it can still loop.
#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <span>

#include "audio/clip.hpp"

namespace coinop::dsp {

class ClipQueue {
 public:
  // This bounds the sound that a game can pile up by running ahead of the device.
  static constexpr std::size_t capacity = 256;

  // Drops the clips that the reader has left behind, and returns how many remain.
  std::size_t drop_played();
  // A full queue ignores the clip. `first_frame` counts only for the very first clip.
  void push(std::shared_ptr<const Clip> clip, std::size_t first_frame = 0);

  // Returns the next interleaved samples, which are at most `frames` frames, and none if the queue has run dry.
  std::span<const float> read(std::size_t frames, bool loops);

 private:
  std::array<std::shared_ptr<const Clip>, capacity> clips_;
  // These three count clips since the start.
  std::size_t dropped_ = 0;
  std::atomic<std::size_t> played_ = 0;
  std::atomic<std::size_t> pushed_ = 0;
  std::size_t next_sample_ = 0;  // in the clip that is playing
};

}  // namespace coinop::dsp
