// A signal handler may do almost nothing safely, so the handler for stop signals only posts a semaphore. A thread waits
// on that semaphore, and does the rest.
#include "os/signals.hpp"

#include <pthread.h>
#include <semaphore.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <utility>

namespace coinop::os {
namespace {

constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP};

std::array<struct sigaction, NSIG> earlier_actions{};
std::atomic<int> first_stop_signal = 0;
std::atomic<bool> is_catching_over = false;
// This is posted for each stop signal, and once more when the StopSignals is destroyed.
sem_t stop_semaphore;

void on_stop_signal(int number) {
  int none = 0;
  first_stop_signal.compare_exchange_strong(none, number);
  sem_post(&stop_semaphore);
}

// Returns false if the StopSignals is destroyed first.
bool wait_for_stop_signal() {
  while (sem_wait(&stop_semaphore) != 0) continue;
  return !is_catching_over;
}

bool wait_for_second_signal() {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  if (!wait_for_stop_signal()) return false;
  const Clock::time_point first = Clock::now();
  if (!wait_for_stop_signal()) return false;
  // Programs such as timeout(1) signal both the process and its group, so two at once still leave time to close.
  if (Clock::now() - first < 100ms) {
    while (!is_catching_over && Clock::now() - first < 3s) std::this_thread::sleep_for(10ms);
  }
  return !is_catching_over;
}

void restore_stop_actions() {
  for (const int number : stop_signals) sigaction(number, &earlier_actions.at(number), nullptr);
}

}  // namespace

StopSignals::StopSignals(std::function<void()> before_kill) : before_kill_(std::move(before_kill)) {
  first_stop_signal = 0;
  is_catching_over = false;
  sem_init(&stop_semaphore, 0, 0);
  struct sigaction action{};
  action.sa_handler = on_stop_signal;
  action.sa_flags = SA_RESTART;
  for (const int number : stop_signals) {
    struct sigaction& earlier = earlier_actions.at(number);
    sigaction(number, nullptr, &earlier);
    if (earlier.sa_handler == SIG_DFL) sigaction(number, &action, nullptr);
  }
  thread_ = std::thread([this] {
    if (wait_for_second_signal()) kill_process();
  });
}

StopSignals::~StopSignals() {
  restore_stop_actions();
  is_catching_over = true;
  sem_post(&stop_semaphore);
  thread_.join();
  sem_destroy(&stop_semaphore);
}

bool StopSignals::was_received() { return first_stop_signal != 0; }

int StopSignals::exit_status() { return 128 + first_stop_signal; }

void StopSignals::kill_process() const {
  restore_stop_actions();
  // Writing blocks if nobody reads the pipe, and that must not keep the process alive.
  alarm(2);
  before_kill_();
  std::fflush(stdout);
  std::raise(first_stop_signal);
  std::_Exit(exit_status());
}

void write_to_stderr(std::string_view text) {
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, text.data(), text.size());
}

void ignore_profiler_signal() { std::signal(SIGPROF, SIG_IGN); }

std::function<void()> profiler_signal_sender() {
  return [thread = pthread_self()] { pthread_kill(thread, SIGPROF); };
}

}  // namespace coinop::os
