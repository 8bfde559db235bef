// A Playhead is a run that can move in time, like the playhead of a video player. It seeks forwards by running updates
// silently, as fast as it can. It seeks backwards, or reloads an edited game, by replacing its Runner with a rerun
// and seeking forwards from the start. It can also hold a failed run still, so that the user can edit or seek away
// from the failure.
//
// A rerun takes as long as the run so far. So the tools keep pictures of a replay's recent frames, and the playhead can
// stand on one of those frames, in the past, while the game itself stays at the latest.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "replay/runner.hpp"

namespace coinop {

// Returns the name of a file of the game, if the user has saved one since the last call.
using EditPoller = std::function<std::optional<std::string>(GameReports&)>;

class Playhead;
// Applies edits in some other way than by a reload. It is called as often as the EditPoller.
using EditFollower = std::function<void(Playhead&)>;

// The development tools attach themselves to a Playhead through these functions. Any may be empty.
struct PlayheadHooks {
  std::function<void(Runner&)> after_update{};
  EditPoller poll_edit{};
  EditFollower follow_edits{};
};

class Playhead {
 public:
  using Clock = std::chrono::steady_clock;

  struct Failure {
    std::string message;
    int status = 1;
    bool is_divergence = false;
    bool is_of_build = false;  // the message is a compiler's
  };

  struct Edit {
    std::string file;
    Clock::time_point time;
  };

  Playhead(Program program, RunOptions options, RunInput input, RunContext context = {}, PlayheadHooks hooks = {});

  // Returns null if the game could not start.
  Runner* runner() const { return runner_.get(); }
  const RunContext& context() const { return context_; }
  const Config& config() const { return runner_ ? runner_->session().config() : program_.config(); }
  // The frame that the game's state is at.
  std::int64_t frame() const { return runner_ ? runner_->session().frame() : 0; }
  // Only a replay has a length.
  std::optional<std::int64_t> length() const { return length_; }
  bool is_watching() const { return options_.watch; }
  bool is_hot() const { return options_.hot; }
  bool is_done() const { return !past_ && !failure_ && runner_->is_done(); }

  // Queues an event for the next update that has not been played before.
  void send(const Event& event);
  // Runs one update, unless the run is done or has failed. In the past, it only moves on to the next picture.
  void step();

  // Sets the frame that `catch_up` moves towards. Only a replay can seek.
  void seek(std::int64_t to);
  std::int64_t target() const { return is_seeking() ? target_ : shown_frame(); }
  bool is_seeking() const { return !failure_ && frame() < target_ && !runner_->is_done(); }
  // Steps towards the target, and returns after about `limit` at the latest. `after_step` may be empty.
  void catch_up(Clock::duration limit, const std::function<void()>& after_step = {});

  // Stands on the current frame, or on an earlier one whose picture the caller has, and leaves the game as it is. Do
  // not call this during a seek.
  void show(std::int64_t shown) { past_ = shown < frame() ? std::optional(shown) : std::nullopt; }
  // Whether the picture on the screen is older than the game's state.
  bool is_showing_past() const { return past_.has_value(); }
  std::int64_t shown_frame() const { return past_.value_or(frame()); }
  // Starts a seek that takes the game's state back to the frame that is shown.
  void rewind_to_shown() {
    if (past_) seek(*past_);
  }
  // Call this when the run ends, so that what it writes describes the frame that was shown.
  void leave_past();

  // Returns whether an edit that calls for a reload has been saved since the last call.
  bool poll_edit();
  // Restarts the game from its files, with the current frame as the target. Without its history, it is a new run.
  void reload(bool keeps_history = true);
  // Returns what a reload would play again. There is none if the game has never started.
  std::optional<RunHistory> history() const;
  // Makes the current seek count as the reload for an edit, in a program that has taken over another's history.
  void catch_up_with(Edit edit);

  // Prints a line for the user, and keeps it as the notice.
  void announce(std::string text);
  // Returns the latest notice once.
  std::optional<std::string> take_notice() { return std::exchange(notice_, std::nullopt); }
  // What the user is waiting for, such as a build. It is empty for nothing.
  const std::string& activity() const { return activity_; }
  void set_activity(std::string text) { activity_ = std::move(text); }

  // After this call, and always under --watch, a failure holds the run still and is not thrown.
  void catch_failures() { catches_failures_ = true; }
  const std::optional<Failure>& failure() const { return failure_; }
  // Runs other code that the game may make fail, such as its drawing, and treats a failure in the same way.
  void attempt(Callback<void()> action);
  // Holds the run still for a failure that has already been printed.
  void fail(Failure failure);
  // Lets a failed run go on from where it is. The game must have started.
  void resume() { failure_.reset(); }

 private:
  void start_runner();
  void finish_seek();
  std::string_view tool_name() const { return options_.hot ? "hot" : "watch"; }

  Program program_;
  RunOptions options_;
  RunInput input_;  // kept for the next start, in case the game fails to start and leaves no runner to ask
  RunContext context_;
  PlayheadHooks hooks_;
  std::optional<std::int64_t> length_;
  std::unique_ptr<Runner> runner_;
  std::vector<Event> queued_;
  std::int64_t target_ = 0;
  std::optional<std::int64_t> past_;
  bool catches_failures_;
  std::optional<Failure> failure_;
  std::optional<Edit> edit_;
  std::optional<std::string> notice_;
  std::string activity_;
};

}  // namespace coinop
