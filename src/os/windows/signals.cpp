// Windows calls a console's handler on a new thread for each request, so the handler can do everything itself.
#include "os/signals.hpp"

#include <atomic>
#include <cstdio>
#include <mutex>
#include <utility>

#include "os/windows/win32.hpp"

namespace coinop::os {
namespace {

// These are the numbers of SIGHUP, SIGINT and SIGTERM on Linux, so that the exit statuses are the same.
constexpr int hang_up_number = 1;
constexpr int interrupt_number = 2;
constexpr int terminate_number = 15;

std::atomic<int> first_stop_signal = 0;
std::mutex catcher_mutex;
const StopSignals* catcher = nullptr;

BOOL WINAPI on_console_event(DWORD event) {
  const int number = event == CTRL_C_EVENT       ? interrupt_number
                     : event == CTRL_BREAK_EVENT ? terminate_number
                                                 : hang_up_number;
  int none = 0;
  const bool is_first = first_stop_signal.compare_exchange_strong(none, number);
  if (is_first && number != hang_up_number) return TRUE;
  // Once the console is closing, Windows ends the process when this returns, or after five seconds.
  if (is_first) Sleep(2500);
  const std::scoped_lock lock(catcher_mutex);
  if (catcher != nullptr) catcher->kill_process();
  return FALSE;
}

}  // namespace

StopSignals::StopSignals(std::function<void()> before_kill) : before_kill_(std::move(before_kill)) {
  first_stop_signal = 0;
  const std::scoped_lock lock(catcher_mutex);
  catcher = this;
  SetConsoleCtrlHandler(on_console_event, TRUE);
}

StopSignals::~StopSignals() {
  // Removing the handler waits for one that is running, so this must not hold the lock meanwhile.
  SetConsoleCtrlHandler(on_console_event, FALSE);
  const std::scoped_lock lock(catcher_mutex);
  catcher = nullptr;
}

bool StopSignals::was_received() { return first_stop_signal != 0; }

int StopSignals::exit_status() { return 128 + first_stop_signal; }

void StopSignals::kill_process() const {
  const auto end_process = [] { TerminateProcess(GetCurrentProcess(), exit_status()); };
  // Writing blocks if nobody reads the pipe, and that must not keep the process alive.
  std::thread([end_process] {
    Sleep(2000);
    end_process();
  }).detach();
  before_kill_();
  std::fflush(stdout);
  for (;;) end_process();
}

void write_to_stderr(std::string_view text) {
  DWORD written = 0;
  WriteFile(GetStdHandle(STD_ERROR_HANDLE), text.data(), text.size(), &written, nullptr);
}

void ignore_profiler_signal() {}

std::function<void()> profiler_signal_sender() { return {}; }

}  // namespace coinop::os
