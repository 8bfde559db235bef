#include "runtime/frame_pacer.hpp"

#include <algorithm>
#include <cmath>

#include "coinop/game.hpp"

namespace coinop {
namespace {

constexpr double longest_frame = 6;  // a slower machine plays in slow motion, so that it can never fall further behind
constexpr double stall = 15;         // time lost to a dragged window or a stopped process is not made up
constexpr double tolerated_debt = 2;
constexpr double debt_kept = 0.995;

}  // namespace

FramePacer::FramePacer(int refresh_rate) { recent_.fill(static_cast<double>(updates_per_second) / refresh_rate); }

// The median ignores a stray short or long frame. A display near a multiple of 60 Hz counts as exactly that.
double FramePacer::typical_frame() const {
  auto sorted = recent_;
  std::ranges::sort(sorted);
  const double median = sorted[sorted.size() / 2];
  for (const double even : {2.0, 1.0, 0.5, 0.25}) {
    if (std::abs(median - even) < even * 0.02) return even;
  }
  return median;
}

FramePacer::Step FramePacer::advance(double seconds) {
  const double real = seconds * updates_per_second;
  recent_.at(next_++ % recent_.size()) = std::min(real, longest_frame);
  const double typical = typical_frame();
  if (real < stall) debt_ = debt_ * debt_kept + std::min(real, longest_frame) - typical;
  // A small debt fades unpaid. Only a lasting difference from real time changes the pace.
  const double excess = debt_ - std::clamp(debt_, -tolerated_debt, tolerated_debt);
  const double passed = std::clamp(typical + excess, 0.0, longest_frame);
  debt_ -= passed - typical;

  const double updates = std::ceil(passed - ahead_ - 1e-9);
  ahead_ = std::clamp(ahead_ + updates - passed, 0.0, 1 - 1e-6);
  return {static_cast<int>(updates), static_cast<float>(1 - ahead_)};
}

}  // namespace coinop
