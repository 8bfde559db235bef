#include "devtools/devtools.hpp"

#include <chrono>
#include <cstdio>
#include <thread>

#include "app/tools.hpp"
#include "core/print.hpp"
#include "core/strings.hpp"
#include "devtools/file_watcher.hpp"
#include "devtools/fuzz/shrink.hpp"
#include "devtools/fuzz/sweep.hpp"
#include "devtools/hot/hot_edits.hpp"
#include "devtools/inspector/debuggee.hpp"
#include "devtools/profile/trace_file.hpp"
#include "devtools/rebuild/rebuilder.hpp"
#include "devtools/video/video.hpp"
#include "devtools/window/steering.hpp"

namespace coinop {
namespace {

class DevTools final : public Tools {
  bool video_has_sound(const std::string& path) const override { return Video::has_sound(path); }
  std::unique_ptr<VideoWriter> open_video(const std::string& path, std::optional<std::int64_t> updates,
                                          Speaker* loopback) const override {
    return std::make_unique<Video>(path, updates, loopback);
  }

  std::unique_ptr<Tracer> open_profile(const std::string& path) const override {
    return std::make_unique<TraceFile>(path);
  }
  bool evaluate(const std::vector<std::string>& code) const override {
    bool has_succeeded = true;
    for (const std::string& piece : code) {
      Debuggee* game = Debuggee::lua_game;
      const Evaluation result = game == nullptr ? Evaluation{"", "the game did not start"} : game->evaluate(piece, {});
      print_to(stdout, "{}", result.output);
      if (!result.error) continue;
      std::fflush(stdout);
      print_to(stderr, "error: --eval {}: {}\n", quote(piece), *result.error);
      has_succeeded = false;
    }
    return has_succeeded;
  }

  PlayheadHooks watch(const std::vector<std::string>& paths, const RunOptions& options,
                      RunInput& input) const override {
    if (options.hot) return {.follow_edits = swap_edits(paths, options)};
    return {.poll_edit = watch_game(paths, options), .follow_edits = rebuild_on_edits(input)};
  }
  // This runs in real time. At full speed, the run would be over before anything could be edited.
  void step_watched(Playhead& playhead) const override {
    constexpr std::chrono::microseconds period(1'000'000 / updates_per_second);
    const Playhead::Clock::time_point start = Playhead::Clock::now();
    if (playhead.poll_edit()) playhead.reload();
    playhead.is_seeking() ? playhead.catch_up(period) : playhead.step();
    std::fflush(stdout);
    if (!playhead.is_seeking()) std::this_thread::sleep_until(start + period);
  }

  int shrink(int argc, char** argv, const Program& default_game, const CommandSpec& spec) const override {
    return run_shrink(argc, argv, default_game, spec);
  }
  int sweep(const Program& program, const RunOptions& options) const override {
    return sweep_seeds(options, program.config().source_path);
  }

  std::unique_ptr<WindowTools> attach(Window& window, Renderer& renderer, Playhead& playhead) const override {
    return std::make_unique<WindowSteering>(window, renderer, playhead);
  }
};

}  // namespace

const Tools& devtools() {
  static const DevTools tools;
  return tools;
}

}  // namespace coinop
