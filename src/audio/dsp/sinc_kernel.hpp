// The low-pass filter through which a sound is resampled: a sinc under a Kaiser window, tabulated at many phases.
//
// To play a sound slower, the filter must remove what lies above half of the sound's own sample rate (the images). To
// play it faster, it must remove what would land above half of the output's rate (the aliases), so it is stretched by
// the speed and has that many more taps. There is a table for every eighth of an octave, up to 16 times the speed.
#pragma once

#include <array>
#include <cstdint>

namespace coinop::dsp {

class SincKernel {
 public:
  static constexpr std::size_t max_taps = 512;

  // Returns the kernel for reading `step` frames for each one written. The first use of a kernel computes it, so the
  // audio thread must not call this.
  static const SincKernel& for_step(double step);

  std::size_t taps() const { return taps_; }
  // `samples` points at the first of taps() samples. Returns the sound's value between the middle two, where `fraction`
  // is the distance from the earlier one, in units of 2^-32.
  float interpolate(const float* samples, std::uint32_t fraction) const;

 private:
  void compute(double stretch);

  std::size_t taps_ = 0;  // a multiple of 8
  std::size_t phases_ = 0;
  // A row of taps for each phase, and one more to interpolate towards. A longer kernel is smoother and needs fewer
  // phases, so all are of much the same size.
  std::array<float, 5376> rows_{};
};

}  // namespace coinop::dsp
