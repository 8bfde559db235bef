// Reads a ClipQueue at any speed, which both converts its sample rate and changes its pitch.
//
// The kernel needs samples on both sides of the position, and those may belong to different clips or lie across the
// join of a loop. So the samples are first copied into a window that slides along the sound, in which they are
// contiguous. Before the start and whenever the queue is dry, the window is filled with silence.
#pragma once

#include "audio/dsp/bus.hpp"
#include "audio/dsp/clip_queue.hpp"
#include "audio/dsp/sinc_kernel.hpp"
#include "coinop/matches.hpp"

namespace coinop::dsp {

// How many frames of a sound pass in one frame of the output, and the kernel for that.
struct Speed {
  static constexpr std::uint64_t one = std::uint64_t{1} << 32U;

  // Clamps `step` to the range from 0 to 255.
  static Speed of(double step);

  std::uint64_t step = one;  // in fixed point, which does not drift
  const SincKernel* kernel = nullptr;
};

class Resampler {
 public:
  explicit Resampler(std::size_t channels) : windows_(channels) {}

  // Moves on by `frames` frames of output, which go to one block for each channel. With no blocks, nothing is computed.
  void read(ClipQueue& queue, bool loops, Speed speed, std::size_t frames, std::span<Block> output);
  // Whether all that the queue held has been played.
  bool is_dry() const { return silent_frames_ >= filled_ - (position_ >> 32U) + reach_; }

 private:
  static constexpr std::size_t history = SincKernel::max_taps / 2;
  static constexpr std::size_t window_frames = 2048;
  using Window = std::array<float, window_frames>;

  void slide();
  void fill(ClipQueue& queue, bool loops, std::size_t end);
  void convolve(const Window& window, Speed speed, std::span<float> output) const;

  std::vector<Window, Recycled<Window>> windows_;
  std::uint64_t position_ = history * Speed::one;  // in the window, in fixed point
  std::size_t filled_ = history;
  std::size_t reach_ = 1;          // how far the kernel looks to either side
  std::size_t silent_frames_ = 0;  // how many frames in a row the queue has failed to supply
};

}  // namespace coinop::dsp
