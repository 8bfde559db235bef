// BS.1770 weights the sound as a head and an ear would, takes its power in blocks of 400 ms that start every 100 ms,
// and averages the blocks that are neither silent nor far quieter than the rest.
#include "support/loudness.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include "audio/speaker.hpp"

namespace coinop {
namespace {

constexpr std::size_t stereo = 2;
constexpr std::size_t hops_per_block = 4;

// One second-order stage of the K-weighting filter.
struct WeightingStage {
  double b0 = 0, b1 = 0, b2 = 0, a1 = 0, a2 = 0;
  double z1 = 0, z2 = 0;

  double operator()(double in) {
    const double out = b0 * in + z1;
    z1 = b1 * in - a1 * out + z2;
    z2 = b2 * in - a2 * out;
    // In a long silence the state would decay into denormal numbers, which are slow.
    if (std::abs(z1) < 1e-30 && std::abs(z2) < 1e-30) z1 = z2 = 0;
    return out;
  }
};

// The standard gives coefficients for 48 kHz alone. These two analogue filters yield them at that rate.
WeightingStage head_shelf(int rate) {
  constexpr double q = 0.7071752370;
  const double k = std::tan(std::numbers::pi * 1681.974451 / rate);
  const double high = std::pow(10, 3.999843854 / 20);
  const double middle = std::pow(high, 0.4996667742);
  const double a0 = 1 + k / q + k * k;
  return {.b0 = (high + middle * k / q + k * k) / a0,
          .b1 = 2 * (k * k - high) / a0,
          .b2 = (high - middle * k / q + k * k) / a0,
          .a1 = 2 * (k * k - 1) / a0,
          .a2 = (1 - k / q + k * k) / a0};
}

WeightingStage bass_cut(int rate) {
  constexpr double q = 0.5003270373;
  const double k = std::tan(std::numbers::pi * 38.13547088 / rate);
  const double a0 = 1 + k / q + k * k;
  return {.b0 = 1, .b1 = -2, .b2 = 1, .a1 = 2 * (k * k - 1) / a0, .a2 = (1 - k / q + k * k) / a0};
}

// Returns the weighted power of each whole 100 ms, summed over both channels.
std::vector<double> hop_powers(std::span<const float> samples, int rate) {
  const auto hop = static_cast<std::size_t>(rate / 10);
  std::vector<double> powers(samples.size() / stereo / hop);
  for (std::size_t channel = 0; channel < stereo; ++channel) {
    WeightingStage shelf = head_shelf(rate);
    WeightingStage cut = bass_cut(rate);
    std::size_t next = channel;
    for (double& power : powers) {
      double sum = 0;
      for (std::size_t frame = 0; frame < hop; ++frame, next += stereo) {
        const double weighted = cut(shelf(samples[next]));
        sum += weighted * weighted;
      }
      power += sum / static_cast<double>(hop);
    }
  }
  return powers;
}

double lufs_of_power(double power) { return -0.691 + 10 * std::log10(power); }

// Drops the blocks that are no louder than `gate`, and returns the loudness of the rest.
double apply_gate(std::vector<double>& blocks, double gate) {
  std::erase_if(blocks, [gate](double power) { return lufs_of_power(power) <= gate; });
  const double sum = std::accumulate(blocks.begin(), blocks.end(), 0.0);
  return lufs_of_power(blocks.empty() ? 0 : sum / static_cast<double>(blocks.size()));
}

}  // namespace

void PrintTo(const Loudness& loudness, std::ostream* out) {
  *out << loudness.lufs << " LUFS with a peak of " << loudness.peak << " dBFS";
}

Loudness loudness_of(std::span<const float> samples, int rate) {
  const std::vector<double> hops = hop_powers(samples, rate);
  std::vector<double> blocks;
  for (std::size_t first = 0; first + hops_per_block <= hops.size(); ++first) {
    const auto block = std::span(hops).subspan(first, hops_per_block);
    blocks.push_back(std::accumulate(block.begin(), block.end(), 0.0) / hops_per_block);
  }
  const double audible = apply_gate(blocks, -70);
  double peak = 0;
  for (const double sample : samples) peak = std::max(peak, std::abs(sample));
  return {.lufs = apply_gate(blocks, audible - 10), .peak = 20 * std::log10(peak)};
}

std::vector<float> sound_of(const Program& program, int seconds, SessionOptions options) {
  constexpr std::size_t per_update = stereo * Speaker::loopback_rate / updates_per_second;
  const auto speaker = Speaker::loopback();
  options.speaker = speaker.get();
  Session session(program, std::move(options));
  std::vector<float> samples(per_update * updates_per_second * static_cast<std::size_t>(seconds));
  for (std::size_t done = 0; done < samples.size(); done += per_update) {
    session.autoplay();
    session.step();
    speaker->render(std::span(samples).subspan(done, per_update));
  }
  return samples;
}

Loudness loudness_of(const Program& program, int seconds, SessionOptions options) {
  return loudness_of(sound_of(program, seconds, std::move(options)), Speaker::loopback_rate);
}

testing::Matcher<Loudness> has_standard_loudness() {
  return testing::AllOf(testing::Field("lufs", &Loudness::lufs, testing::DoubleNear(-20, 1.2)),
                        testing::Field("peak", &Loudness::peak, testing::Lt(-1)));
}

}  // namespace coinop
