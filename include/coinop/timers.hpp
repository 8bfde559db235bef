// Things to do later, again and again, or little by little.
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
using Timer = Handle<Timers>;

// In each of these, a timer stops for good once its `owner` is dead, and `then` is called when it has run its course.
struct After {
  std::optional<Life> owner{};
};
struct Every {
  std::optional<Life> owner{};
  std::optional<int> count{};  // without it, for ever
  Job<> then{};
};
struct During {
  std::optional<Life> owner{};
  Easing ease = ease::linear;
  Job<> then{};
};

// Time is in seconds, and passes only in update(). Timers that are due together run in the order they were made. One
// that is made during an update waits for the next.
class Timers {
 public:
  Timer after(float seconds, Job<> action, const After& options = {});
  // Throws unless `seconds` is above 0. After a long step it catches up, by at most 1,000 calls in one update.
  Timer every(float seconds, Job<> action, Every options = {});
  // Calls `action` in each update with how far it has come, eased: exactly 1 in the last.
  Timer during(float seconds, Job<float> action, During options = {});
  // Takes `value` from what it is now to exactly `goal`. It must outlast the tween, or belong to the owner.
  template <class Value>
  Timer tween(Value& value, const std::type_identity_t<Value>& goal, float seconds, During options = {}) {
    return during(
        seconds, [&value, from = value, goal](float amount) { value = mix(from, goal, amount); }, std::move(options));
  }

  // An action may do anything but call this, or destroy these timers. Throws unless `dt` is finite and at least 0.
  void update(float dt);

  // These do nothing to a timer that has ended.
  void cancel(Timer timer);
  // Skips to its end now: an `after` acts, a tween reaches its goal, an `every` stops. `then` follows.
  void finish(Timer timer);
  void cancel_all();

  bool running(Timer timer) const;
  // Until it next acts, or a tween ends; 0 once it has ended.
  float remaining(Timer timer) const;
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
  int acting_ = 0;  // how many calls that run actions are under way
};

// Whether `age`, a sum of many steps, has come to `seconds`, allowing for the rounding in both.
constexpr bool has_reached(double age, double seconds) { return age >= seconds * (1 - 3e-7); }

}  // namespace coinop
