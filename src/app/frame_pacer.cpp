#include "app/frame_pacer.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "coinop/game.hpp"

namespace coinop {
namespace {

constexpr double longest_frame = 6;  // a slower machine plays in slow motion, so that it can never fall further behind
constexpr double stall = 15;         // time lost to a dragged window or a stopped process is not made up
constexpr double tolerated_debt = 2;
// A display this near a multiple of 60 Hz, such as one of 59.94, sets the game's pace, so that no update is doubled.
constexpr double forgiven_drift = 0.005;

// Returns the length of a frame at 30, 60, 120 or 240 Hz, if `frame` is within 2% of one of those.
std::optional<double> even_frame_near(double frame) {
  for (const double even : {2.0, 1.0, 0.5, 0.25}) {
    if (std::abs(frame - even) < even * 0.02) return even;
  }
  return std::nullopt;
}

// Clamps `debt` to the limit, and returns the amount that was removed.
double take_excess(double& debt, double limit) {
  const double before = std::exchange(debt, std::clamp(debt, -limit, limit));
  return before - debt;
}

}  // namespace

FramePacer::FramePacer(int refresh_rate) : refresh_period_(static_cast<double>(updates_per_second) / refresh_rate) {
  recent_.fill(refresh_period_);
}

// Returns the mean of the recent frames that are near their median. That leaves out missed refreshes, and a mean is
// steadier than a median, because a frame that seems long is followed by one that seems as much shorter.
double FramePacer::typical_frame() const {
  auto sorted = recent_;
  std::ranges::sort(sorted);
  const double median = sorted[sorted.size() / 2];
  double sum = 0;
  int count = 0;
  for (const double frame : sorted) {
    if (std::abs(frame - median) > median * 0.45) continue;
    sum += frame;
    ++count;
  }
  return sum / count;
}

double FramePacer::smoothed(double measured_frame) {
  // One very long frame is a stall, and is forgotten. Several in a row mean a slow machine.
  const bool is_stalled = measured_frame >= stall;
  const bool is_forgotten = !std::exchange(was_stalled_, is_stalled) && is_stalled;
  measured_frame = std::min(measured_frame, longest_frame);
  recent_.at(next_++ % recent_.size()) = measured_frame;
  const double measured = typical_frame();
  const std::optional<double> even = even_frame_near(measured);
  const double typical = even.value_or(measured);
  if (is_forgotten) return typical;

  // Missed refreshes are counted in whole refreshes, so paying for them brings none of the clock's jitter into the
  // motion.
  const double refresh = typical / std::max(1.0, std::round(typical / refresh_period_));
  const double missed = refresh > 0 ? std::round((measured_frame - typical) / refresh) * refresh : 0;
  missed_ += missed;
  drift_ += measured_frame - typical - missed;
  if (even) drift_ *= 1 - typical * forgiven_drift / tolerated_debt;

  const double tolerated_misses = std::max(1.0, std::floor(tolerated_debt / refresh_period_));
  const double due =
      typical + take_excess(missed_, tolerated_misses * refresh_period_) + take_excess(drift_, tolerated_debt);
  const double passed = std::clamp(due, 0.0, longest_frame);
  missed_ += due - passed;
  return passed;
}

FramePacer::Step FramePacer::advance(double seconds) {
  const double passed = smoothed(seconds * updates_per_second);
  const double updates = std::ceil(passed - ahead_ - 1e-9);
  ahead_ = std::clamp(ahead_ + updates - passed, 0.0, 1 - 1e-6);
  return {static_cast<int>(updates), static_cast<float>(1 - ahead_)};
}

}  // namespace coinop
