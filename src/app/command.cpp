#include "app/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <exception>
#include <iterator>
#include <thread>
#include <utility>

#include "app/failure_note.hpp"
#include "app/game_choice.hpp"
#include "app/live_environment.hpp"
#include "app/output_files.hpp"
#include "app/stop_signals.hpp"
#include "app/window_loop.hpp"
#include "audio/speaker.hpp"
#include "coinop/error.hpp"
#include "core/log.hpp"
#include "devtools/video/video.hpp"
#include "session/watchdog.hpp"

namespace coinop {
namespace {

// The last frame's picture and values.
void show_last_frame(const RunOptions& options, Runner& runner, Renderer* renderer) {
  if (!options.screenshot.empty()) {
    const Size size = runner.session().config().size;
    write_atomically(options.screenshot, renderer->capture(runner.draw({.game = size}), size).png());
  }
  if (options.state) fmt::print("{}\n", runner.state());
}

// Gives the exit status.
int write_results(const RunOptions& options, Runner& runner, Renderer* renderer, Video* video) {
  // A run with a set end is a check, which must not seem to pass when a signal has cut it short.
  const bool is_cut_short =
      StopSignals::received() != 0 && (options.frames || !options.replay.empty()) && !runner.has_reached_end();
  runner.draw_last_frame();
  try {
    show_last_frame(options, runner, renderer);
  } catch (const std::exception&) {
    // A full disk must not cost the game its chance to save.
    runner.finish();
    throw;
  }
  runner.finish();
  if (video != nullptr) video->finish();
  if (std::fflush(stdout) != 0) throw Error("cannot write to standard output");
  const int status = runner.session().exit_status();
  return status == 0 && is_cut_short ? StopSignals::exit_status() : status;
}

std::unique_ptr<Video> open_video(const RunOptions& options, const RunInput& input, Speaker* loopback) {
  if (options.video.empty()) return nullptr;
  std::optional<std::int64_t> updates = options.frames;
  if (input.replay) updates = std::min(input.replay->frames, updates.value_or(input.replay->frames));
  return std::make_unique<Video>(options.video, updates, loopback);
}

// A LÖVE game's own folder or file, or the assets of a C++ game and, for the arcade, of those that it launches.
std::vector<std::string> files_of(const Program& program, const Program& own, const Offer& offer) {
  if (program.config().owns_window) return {program.config().name};
  const auto assets_of = [](const Program& game) { return Assets(game.config().assets).folder().describe(""); };
  std::vector<std::string> paths{assets_of(program)};
  if (program.config().name == own.config().name)
    std::ranges::transform(offer.games, std::back_inserter(paths), assets_of);
  return paths;
}

// Runs `loop`, which plays until the run is over, and writes what the options ask for. Gives the exit status.
int play_to_end(const RunOptions& options, Playhead& playhead, Renderer* renderer, Video* video,
                Callback<void()> loop) {
  const auto note_personal_content = [&] {
    if (playhead.runner() != nullptr) playhead.runner()->note_personal_content();
  };
  try {
    loop();
  } catch (const Divergence&) {
    // The frame that differs is the one that the user wants to see.
    show_last_frame(options, *playhead.runner(), renderer);
    if (video != nullptr && video->has_frames()) video->finish();
    throw;
  } catch (const std::exception&) {
    note_personal_content();
    throw;
  }
  note_personal_content();
  const auto& failure = playhead.failure();
  if (!failure) return write_results(options, *playhead.runner(), renderer, video);
  if (failure->is_divergence) show_last_frame(options, *playhead.runner(), renderer);
  return failure->status;
}

bool goes_on(const Playhead& playhead) { return !playhead.is_done() && StopSignals::received() == 0; }

// In real time, or the run would be over before anything could be edited.
void watch_headless(Playhead& playhead) {
  constexpr std::chrono::microseconds period(1'000'000 / updates_per_second);
  while (goes_on(playhead)) {
    const Playhead::Clock::time_point start = Playhead::Clock::now();
    if (playhead.finds_edit()) playhead.reload();
    playhead.is_seeking() ? playhead.catch_up(period) : playhead.step();
    std::fflush(stdout);
    if (!playhead.is_seeking()) std::this_thread::sleep_until(start + period);
  }
}

int play_headless(const Program& program, const RunOptions& options, RunInput input, Playhead::Means means) {
  if (!options.frames && !input.replay && !options.timeout && !options.watch)
    warn("this run lasts until the game quits; --frames N gives it an end");
  const auto context = !options.screenshot.empty() || !options.video.empty() || program.config().draws_as_it_updates
                           ? std::optional(Window::offscreen())
                           : std::nullopt;
  const auto renderer = context ? std::make_unique<Renderer>() : nullptr;
  const auto loopback = Video::has_sound(options.video) ? Speaker::loopback() : nullptr;
  const auto video = open_video(options, input, loopback.get());
  means.run.speaker = loopback.get();
  means.renderer = renderer.get();
  means.video = video.get();
  Playhead playhead(program, options, std::move(input), std::move(means));
  return play_to_end(options, playhead, renderer.get(), video.get(), [&] {
    if (options.watch) watch_headless(playhead);
    while (goes_on(playhead)) playhead.step();
  });
}

// This is the only place that chooses a live run. Without an environment, a run makes a repeatable one for itself.
std::unique_ptr<Environment> choose_environment(const Config& config, const RunOptions& options, Outputs outputs) {
  const bool must_repeat = !config.owns_window || options.monkey || options.watch || !options.record.empty() ||
                           !options.replay.empty() || !options.video.empty();
  return must_repeat ? nullptr : std::make_unique<LiveEnvironment>(outputs, options.seed.has_value());
}

int play_in_window(const Program& program, const RunOptions& options, RunInput input, Playhead::Means means) {
  const Config& config = program.config();
  Window window = (config.owns_window ? Window::hidden : Window::open)(config.title, config.size);
  Devices devices(config.owns_window);
  Renderer renderer;
  const auto speaker = Speaker::open();
  const auto video = open_video(options, input, nullptr);
  means.run.outputs = {&window, &devices.joysticks()};
  const auto environment = choose_environment(config, options, means.run.outputs);
  means.run.environment = environment.get();
  means.run.speaker = speaker.get();
  means.renderer = &renderer;
  means.video = video.get();
  Playhead playhead(program, options, std::move(input), std::move(means));
  return play_to_end(options, playhead, &renderer, video.get(), [&] {
    bool has_asked = false;
    for (WindowLoop loop(window, devices, renderer, speaker.get(), playhead); loop.step();) {
      if (StopSignals::received() != 0 && !std::exchange(has_asked, true)) Devices::request_close();
    }
  });
}

int play(RunOptions options, const Program& own, const Offer& offer) {
  require_output(options.record, OutputKind::recording);
  require_output(options.screenshot, OutputKind::screenshot);
  require_output(options.video, OutputKind::video);
  const StopSignals signals;
  const auto watchdog = options.timeout ? std::make_unique<Watchdog>(*options.timeout, print_failure_note) : nullptr;
  RunInput input = RunInput::read(options);
  if (input.replay) options.love_version = input.replay->start.love_version;
  const Program program = choose_game(options, input.replay ? &*input.replay : nullptr, own, offer);
  if (options.autoplay && !program.has_bot()) {
    throw InputError(fmt::format("{} has no bot for --autoplay; give it `void autoplay(coinop::Bot&) const`",
                                 program.config().title));
  }
  Playhead::Means means{.run = {.watchdog = watchdog.get()}};
  if (options.watch) means.watched = files_of(program, own, offer);
  return (options.headless ? play_headless : play_in_window)(program, options, std::move(input), std::move(means));
}

}  // namespace

int run_command(int argc, char** argv, const Program& own, const Offer& offer) {
  try {
    for (const Subcommand& other : offer.subcommands) {
      if (argc > 1 && other.name == argv[1]) return other.run(argc - 1, argv + 1);
    }
    const auto options = parse_options(argc, argv, offer);
    const int status = options ? play(*options, own, offer) : 0;
    if (status != 0 && StopSignals::received() == 0) print_failure_note();
    return status;
  } catch (const std::exception& error) {
    fmt::print(stderr, "error: {}\n", error.what());
    print_failure_note();
    return dynamic_cast<const InputError*>(&error) == nullptr ? 1 : 2;
  }
}

int run(int argc, char** argv, const Program& program) { return run_command(argc, argv, program, {}); }

}  // namespace coinop
