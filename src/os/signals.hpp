// The ways in which the system interrupts a process: a request to stop, and a profiler's sample. Crashes are in
// crash.hpp.
#pragma once

#include <functional>
#include <string_view>
#include <thread>

namespace coinop::os {

// Catches the requests to stop (SIGINT, SIGTERM and SIGHUP) for as long as it lives. The first request is only
// recorded, so that the program can finish in its own time. A second one kills the process, for a game that hangs or
// refuses to close. A signal that the process was started with ignored, as by nohup, stays ignored. On Windows, Ctrl+C,
// Ctrl+Break and closing the console stand for the three signals.
class StopSignals {
 public:
  // `before_kill` does what destructors would have done. It may run on another thread.
  explicit StopSignals(std::function<void()> before_kill);
  ~StopSignals();

  static bool was_received();
  // Returns the exit status that a shell reports for a process that the first signal has killed.
  static int exit_status();
  // Lets the first signal kill the process after all.
  [[noreturn]] void kill_process() const;

 private:
  std::function<void()> before_kill_;
  std::thread thread_;
};

// This is async-signal-safe, unlike the C library's streams.
void write_to_stderr(std::string_view text);

// Makes a profiler's signal (SIGPROF) harmless while no profiler is running.
void ignore_profiler_signal();
// Returns a function that sends that signal to the thread that called this one, to force a sample there. The
// function is empty on Windows, where a profiler samples from a thread of its own.
std::function<void()> profiler_signal_sender();

}  // namespace coinop::os
