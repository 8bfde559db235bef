#include "audio/dsp/sinc_kernel.hpp"

#include <mutex>
#include <numbers>

#include "audio/dsp/bus.hpp"

namespace coinop::dsp {
namespace {

// These give a response that is flat up to 0.39 of the sample rate (17 kHz of 44.1), and 75 dB down from 0.54.
constexpr double unstretched_taps = 32;
constexpr double unstretched_phases = 128;
constexpr double sinc_cutoff = 0.46;
constexpr double kaiser_beta = 7.5;

// The modified Bessel function I0, by its power series.
double bessel_i0(double x) {
  double sum = 1;
  double term = 1;
  for (int k = 1; term > 1e-9; ++k) {
    term *= x * x / (4 * k * k);
    sum += term;
  }
  return sum;
}

// `x` is in frames from the middle of the unstretched kernel.
double windowed_sinc(double x) {
  const double across = 2 * x / unstretched_taps;
  if (std::abs(across) >= 1) return 0;
  const double angle = 2 * std::numbers::pi * sinc_cutoff * x;
  return (x == 0 ? 1 : std::sin(angle) / angle) * bessel_i0(kaiser_beta * std::sqrt(1 - across * across));
}

}  // namespace

const SincKernel& SincKernel::for_step(double step) {
  constexpr double per_octave = 8;
  constexpr std::size_t count = 33;
  static constinit std::array<SincKernel, count> kernels;
  static std::mutex mutex;
  const double index = std::min<double>(std::ceil(per_octave * std::log2(std::max(step, 1.0))), count - 1);
  SincKernel& kernel = kernels.at(static_cast<std::size_t>(index));
  const std::scoped_lock lock(mutex);
  if (kernel.taps_ == 0) kernel.compute(std::exp2(index / per_octave));
  return kernel;
}

void SincKernel::compute(double stretch) {
  taps_ = 8 * static_cast<std::size_t>(std::ceil(unstretched_taps * stretch / 8));
  phases_ = static_cast<std::size_t>(std::ceil(unstretched_phases / stretch));
  for (std::size_t phase = 0; phase <= phases_; ++phase) {
    const double middle =
        static_cast<double>(taps_) / 2 - 1 + static_cast<double>(phase) / static_cast<double>(phases_);
    double sum = 0;
    for (std::size_t tap = 0; tap < taps_; ++tap) {
      const double weight = windowed_sinc((static_cast<double>(tap) - middle) / stretch);
      rows_.at(phase * taps_ + tap) = static_cast<float>(weight);
      sum += weight;
    }
    // Each row sums to 1, so that a steady level stays steady.
    for (float& weight : std::span(rows_).subspan(phase * taps_, taps_)) weight = static_cast<float>(weight / sum);
  }
}

float SincKernel::interpolate(const float* samples, std::uint32_t fraction) const {
  const std::uint64_t phase = std::uint64_t{fraction} * phases_;
  const float* const earlier = &rows_[(phase >> 32U) * taps_];
  const float* const later = earlier + taps_;
  // There are two sums for each row, so that an addition need not wait for the one before it.
  Float4 earlier_a{};
  Float4 earlier_b{};
  Float4 later_a{};
  Float4 later_b{};
  for (std::size_t tap = 0; tap < taps_; tap += 8) {
    const Float4 a = load4(samples + tap);
    const Float4 b = load4(samples + tap + 4);
    earlier_a += a * load4(earlier + tap);
    earlier_b += b * load4(earlier + tap + 4);
    later_a += a * load4(later + tap);
    later_b += b * load4(later + tap + 4);
  }
  const float between = static_cast<float>(static_cast<std::uint32_t>(phase)) * 0x1p-32F;
  const Float4 sum = (earlier_a + earlier_b) * (1 - between) + (later_a + later_b) * between;
  return (sum[0] + sum[2]) + (sum[1] + sum[3]);
}

}  // namespace coinop::dsp
