#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "devtools/file_watcher.hpp"
#include "replay/runner.hpp"

namespace coinop {

class Renderer;
class Video;

// A run that can move in time. It goes forward by stepping in silence, and back, or on to an edited game, by beginning
// again and doing the same.
class Playhead {
 public:
  using Clock = std::chrono::steady_clock;

  // Each may be missing. A video needs the renderer.
  struct Means {
    RunContext run{};
    Renderer* renderer = nullptr;
    Video* video = nullptr;
    std::vector<std::string> watched{};  // the game's files and folders, for --watch
  };
  struct Failure {
    std::string message;
    int status = 1;
    bool is_divergence = false;
  };

  Playhead(Program program, RunOptions options, RunInput input, Means means);

  // Null if the game could not start.
  Runner* runner() const { return runner_.get(); }
  const Config& config() const { return runner_ ? runner_->session().config() : program_.config(); }
  std::int64_t frame() const { return runner_ ? runner_->session().frame() : 0; }
  // Of a replay.
  std::optional<std::int64_t> length() const { return length_; }
  bool is_watching() const { return watcher_.has_value(); }
  bool is_done() const { return !failure_ && runner_->is_done(); }

  // For the next update that is not one of the past.
  void send(const Event& event);
  // One update, unless the run is done or has failed.
  void step();

  // In a replay.
  void seek(std::int64_t to);
  std::int64_t goal() const { return is_seeking() ? goal_ : frame(); }
  bool is_seeking() const { return !failure_ && frame() < goal_ && !runner_->is_done(); }
  // Steps towards the goal, for about this long at most.
  void catch_up(Clock::duration limit);

  // Whether an edit has been saved since the last call.
  bool finds_edit();
  // Starts the game as it now is, with this moment as the goal; or, without its past, as a new run.
  void reload(bool keeps_past = true);
  // Once, when a reload has caught up: what to tell the user.
  std::optional<std::string> take_news() { return std::exchange(news_, std::nullopt); }

  // From now on, and always with --watch, a failure holds the run where it is and is not thrown.
  void outlast_failures() { outlasts_failures_ = true; }
  const std::optional<Failure>& failure() const { return failure_; }
  // For anything else that the game may make fail, such as its drawing.
  void attempt(Callback<void()> action);

 private:
  struct Edit {
    std::string file;
    Clock::time_point time;
  };

  void watch();
  void begin();
  void fail(Failure failure);
  void arrive();

  Program program_;
  RunOptions options_;
  RunInput input_;  // for the next beginning, while there is no runner to ask
  Means means_;
  std::optional<std::int64_t> length_;
  std::optional<FileWatcher> watcher_;
  std::unique_ptr<Runner> runner_;
  std::vector<Event> unsent_;
  std::int64_t goal_ = 0;
  bool outlasts_failures_;
  std::optional<Failure> failure_;
  std::optional<Edit> edit_;
  std::optional<std::string> news_;
};

}  // namespace coinop
