// Runs many copies of this program, a few at a time. A test, or one seed of a sweep, gets a process of its own, so that
// a crash, a hang or a change to global state cannot affect the others.
#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace coinop {

struct IsolatedRun {
  std::string output;  // standard output and error together; the middle of a very long one is left out
  std::string ending;  // "exit status 3", or the name of a signal
  int status = 0;      // as a shell reports it: 128 + N for signal N
  double seconds = 0;
};

// A stop signal, while an os::StopSignals is catching them, kills the processes that are running, and the rest end as
// if killed without having started.
class ProcessPool {
 public:
  // At most `jobs` processes run at once. 0 means one for each core.
  explicit ProcessPool(int jobs = 0);
  // Kills the processes that are running and waits for them, so their temporary folders must outlive the pool.
  ~ProcessPool();

  int jobs() const { return jobs_; }
  // Queues a run of this same program with `arguments`. Runs start in the order in which they were queued. The run's
  // temporary files go into `temporary_folder`, so that the caller can remove them however it ends. The future throws
  // an Error if the process could not be started.
  std::future<IsolatedRun> start(std::vector<std::string> arguments, std::string temporary_folder);

 private:
  void work();

  int jobs_;
  std::mutex mutex_;
  std::condition_variable wakeup_;
  std::deque<std::packaged_task<IsolatedRun()>> queue_;
  std::atomic<bool> is_closing_ = false;
  std::vector<std::thread> workers_;  // each waits for one process at a time
};

}  // namespace coinop
