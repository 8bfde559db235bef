#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string_view>
#include <thread>

namespace coinop {

// Ends the process with status 1 if it still lives after so many seconds, whatever the game is doing.
class Watchdog {
 public:
  explicit Watchdog(double seconds, std::function<void()> before_exit = {});
  ~Watchdog();
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;

  // For the message. `activity` is a literal, such as "while drawing".
  void set_activity(std::int64_t frame, const char* activity);
  // When time is up this is called on another thread. The game then has a moment to call `stop` and say more.
  void set_interrupter(std::function<void()> interrupt);
  bool has_expired() const { return has_expired_; }
  [[noreturn]] void stop(std::string_view where);

 private:
  void watch();

  const double seconds_;
  const std::function<void()> before_exit_;
  std::atomic<std::int64_t> frame_ = 0;
  std::atomic<const char*> activity_ = "before";
  std::atomic<bool> has_expired_ = false;
  std::mutex stopping_;

  std::mutex mutex_;
  std::condition_variable dismissal_;
  bool is_dismissed_ = false;
  std::function<void()> interrupt_;
  std::thread thread_;
};

}  // namespace coinop
