#include "app/stop_signals.hpp"

#include <semaphore.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <future>
#include <utility>

#include "files/temporary_folder.hpp"
#include "replay/failure_note.hpp"

namespace coinop {
namespace {

constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP};

std::array<struct sigaction, stop_signals.size()> earlier_stop_actions{};
std::atomic<int> first_stop_signal = 0;
std::atomic<bool> is_run_over = false;
// Posted for each signal, and when the run is over. A signal handler may do little else.
sem_t stop_news;

void on_stop_signal(int number) {
  int none = 0;
  first_stop_signal.compare_exchange_strong(none, number);
  sem_post(&stop_news);
}

// False once the run is over.
bool wait_for_stop_signal() {
  while (sem_wait(&stop_news) != 0) continue;
  return !is_run_over;
}

[[noreturn]] void die_of_stop_signal() {
  StopSignals::release();
  // Writing blocks if nobody reads the pipe, and that must not keep the process alive.
  alarm(2);
  print_failure_note();
  TemporaryFolder::remove_every_one();
  std::fflush(stdout);
  std::raise(first_stop_signal);
  std::_Exit(StopSignals::exit_status());
}

void kill_at_second_signal() {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  if (!wait_for_stop_signal()) return;
  const Clock::time_point first = Clock::now();
  if (!wait_for_stop_signal()) return;
  // Programs such as timeout(1) signal both the process and its group, so two at once still leave time to close.
  if (Clock::now() - first < 100ms) {
    while (!is_run_over && Clock::now() - first < 3s) std::this_thread::sleep_for(10ms);
  }
  if (!is_run_over) die_of_stop_signal();
}

}  // namespace

StopSignals::StopSignals() {
  first_stop_signal = 0;
  is_run_over = false;
  sem_init(&stop_news, 0, 0);
  struct sigaction action{};
  action.sa_handler = on_stop_signal;
  action.sa_flags = SA_RESTART;
  for (std::size_t index = 0; index < stop_signals.size(); ++index) {
    struct sigaction& earlier = earlier_stop_actions.at(index);
    sigaction(stop_signals.at(index), nullptr, &earlier);
    if (earlier.sa_handler == SIG_DFL) sigaction(stop_signals.at(index), &action, nullptr);
  }
  // A fork while the thread is still starting could leave the child with one of its locks held for ever.
  std::promise<void> start;
  const std::future<void> has_started = start.get_future();
  thread_ = std::thread([start = std::move(start)]() mutable {
    start.set_value();
    kill_at_second_signal();
  });
  has_started.wait();
}

StopSignals::~StopSignals() {
  release();
  is_run_over = true;
  sem_post(&stop_news);
  thread_.join();
  sem_destroy(&stop_news);
}

int StopSignals::received() { return first_stop_signal; }

void StopSignals::release() {
  for (std::size_t index = 0; index < stop_signals.size(); ++index)
    sigaction(stop_signals.at(index), &earlier_stop_actions.at(index), nullptr);
}

}  // namespace coinop
