#include "devtools/process_pool.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <system_error>
#include <utility>

#include "coinop/error.hpp"
#include "os/paths.hpp"
#include "os/process.hpp"
#include "os/signals.hpp"

namespace coinop {
namespace {

IsolatedRun run_isolated(std::vector<std::string> arguments, const std::string& temporary_folder,
                         const std::function<bool()>& should_kill) try {
  constexpr int signal_status = 128;
  constexpr int kill_signal = 9;
  if (should_kill()) return {.output = "", .ending = "Killed", .status = signal_status + kill_signal};

  constexpr std::size_t kept_at_each_end = 16U << 10U;
  const auto start = std::chrono::steady_clock::now();
  std::string output;
  std::size_t dropped = 0;
  const auto keep_ends = [&](std::string_view more) {
    output += more;
    const std::size_t excess = output.size() - std::min(output.size(), 2 * kept_at_each_end);
    if (excess > 0) output.erase(kept_at_each_end, excess);
    dropped += excess;
  };
  arguments.insert(arguments.begin(), os::running_program());
  const os::ExitStatus status = os::Process({.command = std::move(arguments),
                                             .variables = {{"TMPDIR", temporary_folder}, {"TMP", temporary_folder}}})
                                    .wait(keep_ends, should_kill);
  if (dropped > 0) output.insert(kept_at_each_end, fmt::format("\n[{} bytes are left out]\n", dropped));
  return {.output = output,
          .ending = status.signal != 0 ? status.signal_name : fmt::format("exit status {}", status.code),
          .status = status.signal != 0 ? signal_status + status.signal : status.code,
          .seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()};
} catch (const std::system_error& error) {
  throw Error(fmt::format("cannot start a process: {}", error.code().message()));
}

}  // namespace

ProcessPool::ProcessPool(int jobs)
    : jobs_(jobs > 0 ? jobs : std::max(static_cast<int>(std::thread::hardware_concurrency()), 1)) {}

ProcessPool::~ProcessPool() {
  {
    const std::scoped_lock lock(mutex_);
    is_closing_ = true;
  }
  wakeup_.notify_all();
  for (std::thread& worker : workers_) worker.join();
}

std::future<IsolatedRun> ProcessPool::start(std::vector<std::string> arguments, std::string temporary_folder) {
  const std::scoped_lock lock(mutex_);
  if (std::ssize(workers_) < jobs_) workers_.emplace_back([this] { work(); });
  queue_.emplace_back([this, arguments = std::move(arguments), folder = std::move(temporary_folder)] {
    return run_isolated(arguments, folder, [this] { return is_closing_ || os::StopSignals::was_received(); });
  });
  wakeup_.notify_one();
  return queue_.back().get_future();
}

void ProcessPool::work() {
  while (true) {
    std::unique_lock lock(mutex_);
    wakeup_.wait(lock, [this] { return is_closing_ || !queue_.empty(); });
    if (queue_.empty()) return;
    std::packaged_task<IsolatedRun()> task = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    task();
  }
}

}  // namespace coinop
