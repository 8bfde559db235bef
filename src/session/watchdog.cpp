#include "session/watchdog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <utility>

namespace coinop {

Watchdog::Watchdog(double seconds, std::function<void()> before_exit, HangPolicy hangs)
    : seconds_(seconds),
      before_exit_(std::move(before_exit)),
      hangs_(std::move(hangs)),
      thread_([this](const std::stop_token& cancelled) { watch(cancelled); }) {}

void Watchdog::set_activity(std::int64_t frame, const char* activity) {
  frame_ = frame;
  activity_ = activity;
  activity_start_ = Clock::now();
}

void Watchdog::set_interrupter(std::function<void()> interrupt) {
  const std::scoped_lock lock(mutex_);
  interrupt_ = std::move(interrupt);
}

void Watchdog::watch(const std::stop_token& cancelled) {
  std::unique_lock lock(mutex_);
  std::condition_variable_any wakes_on_cancel;
  const std::chrono::duration<double> limit(seconds_);
  std::chrono::duration<double> stalled{};
  do {
    wakes_on_cancel.wait_for(lock, cancelled, limit - stalled, [] { return false; });
    if (cancelled.stop_requested()) return;
    stalled = Clock::now() - activity_start_.load();
  } while (hangs_.limits_each_frame && stalled < limit);
  is_hang_ = stalled.count() >= std::min(seconds_ / 2, 1.0);
  has_expired_ = true;
  if (interrupt_) {
    interrupt_();
    std::this_thread::sleep_for(std::chrono::milliseconds(500));
  }
  stop("");
}

void Watchdog::stop(std::string_view traceback) {
  const std::scoped_lock lock(stopping_);
  // Writing blocks if nobody reads the pipe, and that must not keep the process alive.
  std::thread([] {
    std::this_thread::sleep_for(std::chrono::seconds(2));
    std::_Exit(1);
  }).detach();
  const std::string message = fmt::format("error: --timeout stopped the run after {} s, {} frame {}{}\n", seconds_,
                                          activity_.load(), frame_.load(), traceback);
  std::fputs(message.c_str(), stderr);
  if (is_hang_ && hangs_.on_hang) hangs_.on_hang(traceback);
  before_exit_();
  std::fflush(stdout);
  std::_Exit(1);
}

}  // namespace coinop
