/// @file
/// A small finite state machine for behaviour, such as an enemy's. See docs/kit.md.
#pragma once

#include <utility>

#include "coinop/timers.hpp"

namespace coinop {

/// Tracks which value of `State`, usually an enum, an object is in, and for how long.
///
///     switch (mood.update(tick.dt)) {
///       case Mood::prowl: if (distance(position, prey) < 150) mood.go(Mood::charge); break;
///       case Mood::charge: if (mood.entered()) roar(); mood.after(2, Mood::prowl); break;
///     }
template <class State>
class StateMachine {
 public:
  /// Starts in the state `first`, so entered() is true after the first update().
  explicit StateMachine(State first = {}) : state_(first) {}

  /// Adds `dt` seconds to the state's age, and returns the state to act on. Call it once in each update.
  State update(float dt) {
    entered_ = std::exchange(fresh_, false);
    age_ += dt;
    return state_;
  }
  /// Changes state at once, and resets the age to 0. Going to the current state restarts it.
  void go(State next) { *this = StateMachine(next); }
  /// Goes to `next` if the current state has lasted `seconds`, and returns whether it did so.
  bool after(float seconds, State next) {
    if (!has_lasted(seconds)) return false;
    go(next);
    return true;
  }

  /// Returns the current state, without advancing the time.
  State state() const { return state_; }
  /// Returns whether `state` is the current state.
  bool is(State state) const { return state_ == state; }
  /// Returns true from a state's first update() until its second. Use it for what happens once, on entry.
  bool entered() const { return entered_; }
  /// Returns the seconds spent in the current state.
  float age() const { return static_cast<float>(age_); }
  /// Returns whether the age has reached `seconds`, allowing for rounding as has_reached() does.
  bool has_lasted(float seconds) const { return has_reached(age_, seconds); }

 private:
  State state_;
  double age_ = 0;
  bool fresh_ = true;
  bool entered_ = false;
};

}  // namespace coinop
