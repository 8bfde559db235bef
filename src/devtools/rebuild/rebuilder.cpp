#include "devtools/rebuild/rebuilder.hpp"

#include <atomic>
#include <future>
#include <memory>
#include <utility>

#include "core/print.hpp"
#include "devtools/file_watcher.hpp"
#include "devtools/rebuild/handover.hpp"
#include "devtools/rebuild/project.hpp"
#include "os/paths.hpp"
#include "os/signals.hpp"
#include "platform/window.hpp"

namespace coinop {
namespace {

class Rebuilder {
 public:
  Rebuilder(std::string program, Project project, std::optional<Handover> received)
      : program_(std::move(program)), project_(std::move(project)), received_(std::move(received)) {}
  // The future's destructor then waits for the build to be killed.
  ~Rebuilder() { is_closing_ = true; }

  void follow(Playhead& playhead) {
    // Ctrl+C reaches the build too, whose failure then means nothing.
    if (os::StopSignals::was_received()) return;
    if (const auto received = std::exchange(received_, std::nullopt)) take_over(*received, playhead);
    std::set<FileWatcher::Path> files = watcher_.poll_files();
    std::erase_if(files, [](const FileWatcher::Path& file) { return !Project::is_source(file); });
    if (!files.empty()) unbuilt_ = {name_of_edit(files), Playhead::Clock::now()};
    if (build_.valid() && build_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    // The result of a build is of no interest if there has been another edit since it began.
    if (const auto edit = std::exchange(unbuilt_, std::nullopt)) return start_build(*edit, playhead);
    if (build_.valid()) finish_build(build_.get(), playhead);
  }

 private:
  static void take_over(const Handover& handover, Playhead& playhead) {
    if (Window* window = playhead.context().outputs.window) {
      // The keys that were down in the old window will never be released in this one.
      playhead.send(Event::blur());
      if (handover.window_size.width > 0) window->place(handover.window_position, handover.window_size);
    }
    playhead.catch_up_with(handover.edit);
  }

  void start_build(const Playhead::Edit& edit, Playhead& playhead) {
    edit_ = edit;
    print_to(stderr, "watch: {} changed: building\n", edit.file);
    playhead.set_activity(edit.file + " changed: building");
    build_ = std::async(std::launch::async, [this] { return project_.build([this] { return is_closing_.load(); }); });
  }

  void finish_build(const BuildResult& result, Playhead& playhead) {
    playhead.set_activity("");
    if (!result.has_succeeded) {
      print_to(stderr, "{}error: the build failed\n", result.output);
      return playhead.fail({.message = project_.errors_in(result.output), .is_of_build = true});
    }
    if (result.output.find("warning") != std::string::npos) print_to(stderr, "{}", result.output);
    if (os::file_info(program_) != running_version_) hand_over(playhead);
    playhead.announce(edit_.file + " changed: the program is the same");
    if (const auto& failure = playhead.failure(); failure && failure->is_of_build) playhead.reload();
  }

  [[noreturn]] void hand_over(const Playhead& playhead) const {
    Handover handover{program_, edit_, playhead.history()};
    const Window* window = playhead.context().outputs.window;
    const bool is_fullscreen = playhead.runner() != nullptr && playhead.runner()->session().fullscreen();
    if (window != nullptr && !is_fullscreen) {
      handover.window_size = window->size();
      handover.window_position = window->position();
    }
    throw Handover(std::move(handover));
  }

  std::string program_;
  std::optional<os::FileInfo> running_version_ = os::file_info(program_);
  Project project_;
  FileWatcher watcher_{{project_.source_folder}, Project::is_build_folder};
  std::optional<Handover> received_;
  std::optional<Playhead::Edit> unbuilt_;
  Playhead::Edit edit_;  // the one that is being built
  std::atomic<bool> is_closing_ = false;
  std::future<BuildResult> build_;  // it uses the members above, so it is destroyed before them
};

}  // namespace

EditFollower rebuild_on_edits(RunInput& input) {
  std::optional<Handover> received = Handover::receive();
  if (received) input.history = std::move(received->history);
  // The edited game may well draw something else.
  if (received && input.replay) input.replay->checkpoints.clear();
  const std::string program = os::program_file();
  const std::optional<Project> project = Project::of(program);
  if (!project) return {};
  return [rebuilder = std::make_shared<Rebuilder>(program, *project, std::move(received))](Playhead& playhead) {
    rebuilder->follow(playhead);
  };
}

}  // namespace coinop
