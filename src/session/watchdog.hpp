// The watchdog enforces --timeout. Its thread ends the process with status 1 if the watchdog still exists after the
// given time, even if the game is stuck in a loop, and prints which frame the game was in.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string_view>
#include <thread>

namespace coinop {

// A hang is a frame that does not end, as opposed to a run that is only longer than its time.
struct HangPolicy {
  bool limits_each_frame = false;  // the time starts anew with each activity, so only a hang ends the run
  // This is called before the process ends, if it ends in a hang. It may run on another thread.
  std::function<void(std::string_view traceback)> on_hang{};
};

class Watchdog {
 public:
  // `before_exit` does what destructors would have done. It may run on another thread.
  Watchdog(double seconds, std::function<void()> before_exit, HangPolicy hangs = {});

  // Sets what the message says. `activity` must be a string literal, such as "while drawing".
  void set_activity(std::int64_t frame, const char* activity);
  // When the time is up, `interrupt` is called on another thread. The game then has half a second to call `stop` with
  // a traceback, before the watchdog calls it without one.
  void set_interrupter(std::function<void()> interrupt);
  bool has_expired() const { return has_expired_; }
  [[noreturn]] void stop(std::string_view traceback);

 private:
  using Clock = std::chrono::steady_clock;

  void watch(const std::stop_token& cancelled);

  const double seconds_;
  const std::function<void()> before_exit_;
  const HangPolicy hangs_;
  std::atomic<Clock::time_point> activity_start_ = Clock::now();
  std::atomic<bool> is_hang_ = false;
  std::atomic<std::int64_t> frame_ = 0;
  std::atomic<const char*> activity_ = "before";
  std::atomic<bool> has_expired_ = false;
  std::mutex stopping_;

  std::mutex mutex_;
  std::function<void()> interrupt_;
  std::jthread thread_;  // declared last, so that it is stopped before the rest is destroyed
};

}  // namespace coinop
