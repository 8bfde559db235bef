/// @file
/// Timers and tweens, which run code later, repeatedly or gradually. See docs/kit.md.
#pragma once

#include <optional>
#include <type_traits>

#include "coinop/color.hpp"
#include "coinop/easing.hpp"
#include "coinop/job.hpp"
#include "coinop/life.hpp"
#include "coinop/math.hpp"
#include "coinop/pool.hpp"

namespace coinop {

class Timers;
/// A handle to a timer, which is safe to use after the timer has ended.
using Timer = Handle<Timers>;

/// The options of Timers::after.
struct After {
  std::optional<Life> owner{};  ///< If given, the timer is cancelled when this dies.
};
/// The options of Timers::every.
struct Every {
  std::optional<Life> owner{};  ///< If given, the timer is cancelled when this dies.
  std::optional<int> count{};   ///< How many times to call the action; by default, for ever.
  Job<> then{};                 ///< A function to call when the timer completes, but not if it is cancelled.
};
/// The options of Timers::during and Timers::tween.
struct During {
  std::optional<Life> owner{};  ///< If given, the timer is cancelled when this dies.
  Easing ease = ease::linear;   ///< The curve that turns the elapsed fraction of the time into progress.
  Job<> then{};                 ///< A function to call when the timer completes, but not if it is cancelled.
};

/// Runs timers and tweens. Times are in seconds, and a time that is NaN throws.
///
/// Time passes only in update(). Timers that are due together run in order of creation, and a timer that is created
/// during update() waits for the next call.
class Timers {
 public:
  /// Calls `action` once, after `seconds`. With a time of 0 or less, the next update() calls it.
  Timer after(float seconds, Job<> action, const After& options = {});
  /// Calls `action` repeatedly, first after `seconds`. It catches up after a long step, by at most 1,000 calls in one
  /// update. Throws unless `seconds` is above 0.
  Timer every(float seconds, Job<> action, Every options = {});
  /// Calls `action` in each update for `seconds`, with its eased progress. The last call passes exactly 1.
  Timer during(float seconds, Job<float> action, During options = {});
  /// Moves a number, Vec2 or Color from its current value to exactly `goal`, rounding if it is an integer. The tween
  /// keeps a reference, so `value` must outlive it at the same address, or belong to its owner.
  template <class Value>
  Timer tween(Value& value, const std::type_identity_t<Value>& goal, float seconds, During options = {}) {
    return during(
        seconds, [&value, from = value, goal](float amount) { value = mix(from, goal, amount); }, std::move(options));
  }

  /// Advances every timer by `dt` seconds, and runs the actions that are due. An action may do anything except call
  /// this function or destroy this object. Throws unless `dt` is finite and at least 0.
  void update(float dt);

  /// Stops a timer without calling its action or its `then`. Does nothing if the timer has ended.
  void cancel(Timer timer);
  /// Completes a timer at once: an `after` calls its action, a tween reaches its goal, and an `every` stops. Its `then`
  /// follows. Does nothing if the timer has ended.
  void finish(Timer timer);
  /// Cancels every timer. It is safe to call from an action.
  void cancel_all();

  /// Returns true until the timer completes, is cancelled or loses its owner.
  bool running(Timer timer) const;
  /// Returns the seconds until an `after` or `every` next acts, or a `during` or tween ends; 0 if the timer has ended.
  float remaining(Timer timer) const;
  /// Counts the running timers, in linear time.
  std::size_t size() const;

 private:
  struct Entry {
    double seconds = 0;
    std::optional<Life> owner{};
    Job<> beat{};
    std::optional<int> beats{};
    bool repeats = false;
    Job<float> step{};
    Easing ease = ease::linear;
    Job<> then{};
    double age = 0;
    std::int64_t beats_done = 0;
    bool ended = false;

    bool running() const { return !ended && !orphaned(); }
    bool orphaned() const { return owner && !*owner; }
    double due() const { return seconds * static_cast<double>(beats_done + 1); }
  };

  template <class Value>
  static Value mix(const Value& from, const Value& goal, float amount) {
    if constexpr (std::is_arithmetic_v<Value> && !std::is_same_v<Value, float>) {
      const auto start = static_cast<double>(from);
      const double exact = start + (static_cast<double>(goal) - start) * amount;
      return amount == 1 ? goal : static_cast<Value>(std::is_integral_v<Value> ? std::round(exact) : exact);
    } else {
      return lerp(from, goal, amount);
    }
  }

  Timer start(Entry entry);
  static void advance(Entry& entry, float dt);
  static void conclude(Entry& entry);

  Pool<Entry, Timers> entries_;
  int acting_ = 0;  // how many calls of update() and finish() are in progress, to refuse a nested update()
};

/// Returns whether `age`, a sum of many time steps, has reached `seconds`. A small tolerance keeps rounding errors from
/// making the answer one update late.
constexpr bool has_reached(double age, double seconds) { return age >= seconds * (1 - 3e-7); }

}  // namespace coinop
