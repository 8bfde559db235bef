// SIGINT, SIGTERM and SIGHUP. The first asks the run to close, so that the game can save. A second kills the process,
// for a game that hangs or refuses.
#pragma once

#include <thread>

namespace coinop {

// Catches those signals while it lives, unless the process was started with one ignored, as nohup does.
class StopSignals {
 public:
  StopSignals();
  ~StopSignals();
  StopSignals(const StopSignals&) = delete;
  StopSignals& operator=(const StopSignals&) = delete;

  // The number of the first signal, or 0.
  static int received();
  // The exit status of work that a signal has cut short, as shells count it.
  static int exit_status() { return 128 + received(); }
  // Gives the signals their earlier effect again. A forked child must call this, as it has no thread to act on them.
  static void release();

 private:
  std::thread thread_;
};

}  // namespace coinop
