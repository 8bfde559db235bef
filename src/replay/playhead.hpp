// A Playhead is a run that can move in time, like the playhead of a video player. It seeks forwards by running updates
// silently, as fast as it can. It seeks backwards, or reloads an edited game, by replacing its Runner with a rerun
// and seeking forwards from the start. It can also hold a failed run still, so that the user can edit or seek away
// from the failure.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "replay/runner.hpp"

namespace coinop {

// Returns the name of a file of the game, if the user has saved one since the last call.
using EditPoller = std::function<std::optional<std::string>(GameReports&)>;

// The development tools attach themselves to a Playhead through these functions. Either may be empty.
struct PlayheadHooks {
  std::function<void(Runner&)> after_update{};
  EditPoller poll_edit{};
};

class Playhead {
 public:
  using Clock = std::chrono::steady_clock;

  struct Failure {
    std::string message;
    int status = 1;
    bool is_divergence = false;
  };

  Playhead(Program program, RunOptions options, RunInput input, RunContext context = {}, PlayheadHooks hooks = {});

  // Returns null if the game could not start.
  Runner* runner() const { return runner_.get(); }
  const Config& config() const { return runner_ ? runner_->session().config() : program_.config(); }
  std::int64_t frame() const { return runner_ ? runner_->session().frame() : 0; }
  // Only a replay has a length.
  std::optional<std::int64_t> length() const { return length_; }
  bool is_watching() const { return options_.watch; }
  bool is_done() const { return !failure_ && runner_->is_done(); }

  // Queues an event for the next update that has not been played before.
  void send(const Event& event);
  // Runs one update, unless the run is done or has failed.
  void step();

  // Sets the frame that `catch_up` moves towards. Only a replay can seek.
  void seek(std::int64_t to);
  std::int64_t target() const { return is_seeking() ? target_ : frame(); }
  bool is_seeking() const { return !failure_ && frame() < target_ && !runner_->is_done(); }
  // Steps towards the target, and returns after about `limit` at the latest.
  void catch_up(Clock::duration limit);

  // Returns whether an edit has been saved since the last call.
  bool poll_edit();
  // Restarts the game from its files, with the current frame as the target. Without its history, it is a new run.
  void reload(bool keeps_history = true);
  // Returns the message for the user once, when a reload has caught up.
  std::optional<std::string> take_notice() { return std::exchange(notice_, std::nullopt); }

  // After this call, and always under --watch, a failure holds the run still and is not thrown.
  void catch_failures() { catches_failures_ = true; }
  const std::optional<Failure>& failure() const { return failure_; }
  // Runs other code that the game may make fail, such as its drawing, and treats a failure in the same way.
  void attempt(Callback<void()> action);

 private:
  struct Edit {
    std::string file;
    Clock::time_point time;
  };

  void start_runner();
  void fail(Failure failure);
  void finish_seek();

  Program program_;
  RunOptions options_;
  RunInput input_;  // kept for the next start, in case the game fails to start and leaves no runner to ask
  RunContext context_;
  PlayheadHooks hooks_;
  std::optional<std::int64_t> length_;
  std::unique_ptr<Runner> runner_;
  std::vector<Event> queued_;
  std::int64_t target_ = 0;
  bool catches_failures_;
  std::optional<Failure> failure_;
  std::optional<Edit> edit_;
  std::optional<std::string> notice_;
};

}  // namespace coinop
