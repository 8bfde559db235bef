#include "audio/dsp/resampler.hpp"

namespace coinop::dsp {

Speed Speed::of(double step) {
  step = step > 0 ? std::min(step, 255.0) : 0;
  return {std::max<std::uint64_t>(static_cast<std::uint64_t>(step * one), 1), &SincKernel::for_step(step)};
}

void Resampler::read(ClipQueue& queue, bool loops, Speed speed, std::size_t frames, std::span<Block> output) {
  reach_ = speed.kernel->taps() / 2;
  // The kernel must stay inside the window, so the position must stay below this.
  const std::uint64_t limit = (window_frames - reach_) * Speed::one;
  for (std::size_t done = 0; done < frames;) {
    if (position_ >= limit) slide();
    const std::size_t count = std::min<std::uint64_t>(frames - done, (limit - 1 - position_) / speed.step + 1);
    const std::uint64_t last = position_ + (count - 1) * speed.step;
    fill(queue, loops, (last >> 32U) + reach_ + 1);
    for (std::size_t channel = 0; channel < output.size(); ++channel)
      convolve(windows_[channel], speed, std::span(output[channel]).subspan(done, count));
    // No step is longer than the kernel's reach, so this stays within what has been filled.
    position_ = last + speed.step;
    done += count;
  }
}

void Resampler::slide() {
  const std::size_t spent = (position_ >> 32U) - history;
  for (Window& window : windows_) std::copy(window.data() + spent, window.data() + filled_, window.data());
  filled_ -= spent;
  position_ -= spent * Speed::one;
}

void Resampler::fill(ClipQueue& queue, bool loops, std::size_t end) {
  const std::size_t channels = windows_.size();
  while (filled_ < end) {
    const std::span<const float> samples = queue.read(end - filled_, loops);
    if (samples.empty()) {
      for (Window& window : windows_) std::fill(window.data() + filled_, window.data() + end, 0.0F);
      silent_frames_ += end - filled_;
      filled_ = end;
      return;
    }
    const std::size_t frames = samples.size() / channels;
    for (std::size_t channel = 0; channel < channels; ++channel) {
      float* const window = windows_[channel].data() + filled_;
      for (std::size_t frame = 0; frame < frames; ++frame) window[frame] = flushed(samples[frame * channels + channel]);
    }
    silent_frames_ = 0;
    filled_ += frames;
  }
}

void Resampler::convolve(const Window& window, Speed speed, std::span<float> output) const {
  // A sound that needs no resampling is played exactly as it is.
  if (speed.step == Speed::one && position_ % Speed::one == 0) {
    std::copy_n(&window[position_ >> 32U], output.size(), output.begin());
    return;
  }
  std::uint64_t position = position_;
  for (float& sample : output) {
    sample = speed.kernel->interpolate(&window[(position >> 32U) + 1 - reach_], static_cast<std::uint32_t>(position));
    position += speed.step;
  }
}

}  // namespace coinop::dsp
