#include "runtime/command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <iterator>
#include <thread>

#include "audio/speaker.hpp"
#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/log.hpp"
#include "core/strings.hpp"
#include "runtime/failure_note.hpp"
#include "runtime/video/video.hpp"
#include "runtime/watchdog.hpp"
#include "runtime/window_loop.hpp"

namespace coinop {
namespace {

Program choose_game(const RunOptions& options, const RunInput& input, const Program& own, const Offer& offer) {
  // A packed LÖVE game is its command's own, and is opened again now that the options are known.
  if (offer.games.empty() && offer.open != nullptr) return offer.open(own.config().name, options);
  const std::string& recorded = input.replay ? input.replay->start.game : options.game;
  const std::string& wanted = options.game.empty() ? recorded : options.game;
  const Program* chosen = wanted.empty() || lowercase(wanted) == lowercase(own.config().name) ? &own : nullptr;
  std::vector<std::string_view> names;
  for (const Program& game : offer.games) {
    names.emplace_back(game.config().name);
    if (game.config().name == lowercase(wanted)) chosen = &game;
  }
  const bool is_a_path = wanted.find_first_of("/.") != std::string::npos || std::filesystem::exists(wanted);
  if (chosen == nullptr && offer.open != nullptr && is_a_path) return offer.open(wanted, options);
  if (chosen == nullptr && !options.game.empty()) {
    throw InputError(
        fmt::format("unknown game {}{}; use {}", quote(wanted), suggestion(lowercase(wanted), names), either(names)));
  }
  if (chosen == nullptr || (input.replay && chosen->config().name != recorded)) {
    throw InputError(fmt::format("{}: it is a recording of another game, {}", options.replay, quote(recorded)));
  }
  if (!options.love_version.empty())
    throw InputError(fmt::format("--love-version is for LÖVE games, and {} is not one", chosen->config().title));
  return *chosen;
}

// Gives the exit status.
int write_results(const RunOptions& options, Runner& runner, Renderer* renderer, Video* video) {
  runner.draw_last_frame();
  if (!options.screenshot.empty()) {
    const Size size = runner.session().config().size;
    write_atomically(options.screenshot, renderer->capture(runner.draw({.game = size}), size).png());
  }
  if (options.state) fmt::print("{}\n", runner.state());
  runner.finish();
  if (video != nullptr) video->finish();
  if (std::fflush(stdout) != 0) throw Error("cannot write to standard output");
  return runner.session().exit_status();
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

int conclude(const RunOptions& options, const Playhead& playhead, Renderer* renderer, Video* video) {
  if (const auto& failure = playhead.failure()) return failure->status;
  return write_results(options, *playhead.runner(), renderer, video);
}

// In real time, or the run would be over before anything could be edited.
void watch_headless(Playhead& playhead) {
  constexpr std::chrono::microseconds period(1'000'000 / updates_per_second);
  while (!playhead.is_done()) {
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
  means.speaker = loopback.get();
  means.renderer = renderer.get();
  means.video = video.get();
  Playhead playhead(program, options, std::move(input), std::move(means));
  if (options.watch) watch_headless(playhead);
  while (!playhead.is_done()) playhead.step();
  return conclude(options, playhead, renderer.get(), video.get());
}

int play_in_window(const Program& program, const RunOptions& options, RunInput input, Playhead::Means means) {
  const Config& config = program.config();
  Window window = (config.owns_window ? Window::hidden : Window::open)(config.title, config.size);
  Devices devices(config.owns_window);
  Renderer renderer;
  const auto speaker = Speaker::open();
  const auto video = open_video(options, input, nullptr);
  means.outside.window = &window;
  means.outside.devices = &devices;
  // The Runner knows the other reasons for which a run must repeat.
  means.outside.is_live = config.owns_window && !video;
  means.speaker = speaker.get();
  means.renderer = &renderer;
  means.video = video.get();
  Playhead playhead(program, options, std::move(input), std::move(means));
  for (WindowLoop loop(window, devices, renderer, speaker.get(), playhead); loop.step();) {
  }
  return conclude(options, playhead, &renderer, video.get());
}

int play(RunOptions options, const Program& own, const Offer& offer) {
  const auto watchdog = options.timeout ? std::make_unique<Watchdog>(*options.timeout) : nullptr;
  RunInput input = RunInput::read(options);
  if (input.replay) options.love_version = input.replay->start.love_version;
  const Program program = choose_game(options, input, own, offer);
  if (options.autoplay && !program.has_bot()) {
    throw InputError(fmt::format("{} has no bot for --autoplay; give it `void autoplay(coinop::Bot&) const`",
                                 program.config().title));
  }
  for (const std::string& output : {options.screenshot, options.video}) {
    if (!output.empty()) require_writable(output);
  }
  Playhead::Means means{.outside = {.watchdog = watchdog.get()}};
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
    if (status != 0) print_failure_note();
    return status;
  } catch (const std::exception& error) {
    fmt::print(stderr, "error: {}\n", error.what());
    print_failure_note();
    return dynamic_cast<const InputError*>(&error) == nullptr ? 1 : 2;
  }
}

int run(int argc, char** argv, const Program& program) { return run_command(argc, argv, program, {}); }

}  // namespace coinop
