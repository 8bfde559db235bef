#include "replay/failure_note.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>
#include <optional>

#include "files/temporary_folder.hpp"

namespace coinop {
namespace {

constexpr std::array fatal_signals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

std::string failure_note;
std::optional<TemporaryFolder> spare_folder;
std::atomic<bool> was_note_printed = false;
std::array<struct sigaction, NSIG> earlier_actions{};

void on_fatal_signal(int number, siginfo_t* cause, void* /*context*/) {
  print_failure_note();
  sigaction(number, &earlier_actions.at(number), nullptr);
  // A fault happens again on return, where a debugger or sanitizer can see it. What was sent must be sent again.
  if (cause->si_code <= 0 || number == SIGTRAP) std::raise(number);
}

void catch_fatal_signals() {
  // The fault may be that the stack is full.
  static std::array<char, 1U << 16U> spare_stack;
  stack_t stack{};
  sigaltstack(nullptr, &stack);
  if (stack.ss_flags == SS_DISABLE) {
    stack = {.ss_sp = spare_stack.data(), .ss_flags = 0, .ss_size = spare_stack.size()};
    sigaltstack(&stack, nullptr);
  }
  struct sigaction action{};
  action.sa_sigaction = on_fatal_signal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (const int number : fatal_signals) sigaction(number, &action, &earlier_actions.at(number));
}

}  // namespace

void prepare_failure_note(const std::string& recording) {
  failure_note = "note: the run is recorded in " + recording + "; --replay plays it again\n";
  static std::once_flag once;
  std::call_once(once, catch_fatal_signals);
}

std::string temporary_recording_path() {
  if (!spare_folder) spare_folder.emplace();
  return spare_folder->path("monkey.rec");
}

void print_failure_note() {
  if (was_note_printed.exchange(true)) return;
  if (spare_folder) spare_folder->keep();
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, failure_note.data(), failure_note.size());
}

}  // namespace coinop
