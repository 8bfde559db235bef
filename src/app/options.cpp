#include "app/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <limits>
#include <utility>

#include "app/command_line.hpp"
#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/print.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "os/paths.hpp"
#include "replay/recording.hpp"

namespace coinop {
namespace {

// CLI11 would read "010" as octal and "-1" as the largest unsigned number.
template <class Number>
Option count_option(const std::string& name, std::optional<Number>& count, std::string help) {
  const auto read = [&count, name](const std::string& text) {
    count = parse_number<Number>(text);
    if (count && !text.starts_with('-')) return;
    throw InputError(fmt::format("{} takes a whole number from 0 to {}, not {}", name,
                                 std::numeric_limits<Number>::max(), quote(text)));
  };
  return {name, "N", std::move(help), read};
}

Option skill_option(std::string& skill) {
  const auto read = [&skill](const std::string& text) {
    skill = lowercase(text);
    if (std::ranges::count(skill_names, skill) == 0)
      throw InputError(fmt::format("--skill takes {}, not {}", either(skill_names), quote(text)));
  };
  return {"--skill", "LEVEL", "With --autoplay: react and aim as a novice, a regular or an expert", read};
}

// Without the tools, the option is still known, so that the user is told why it does not work.
Option tool_option(Option option, const CommandSpec& spec) {
  if (spec.tools != nullptr) return option;
  option.help.clear();
  option.read = [name = option.name](const std::string& /*value*/) {
    throw InputError(fmt::format(
        "{} needs the developer's tools, which this program was made without; pack the game with --devtools", name));
  };
  return option;
}

std::vector<Option> run_options(RunOptions& options, bool& wants_version, const CommandSpec& spec) {
  return {
      Option::flag("--version", wants_version, "Print the version and exit"),
      Option::flag("--headless", options.headless,
                   "No window or sound, as fast as possible; seed 0; no saves without --save-dir"),
      count_option("--frames", options.frames, "Stop after N frames, of 1/60 s each"),
      Option::timeout(options.timeout, "Stop a run that lasts this long, say where it was, exit 1"),
      count_option("--seed", options.seed, "The seed of all randomness"),
      Option::path("--input", "FILE", options.input,
                   R"(A script of events such as "30 press space", or a recording to play with no checks)"),
      Option::flag("--autoplay", options.autoplay, "The game's bot plays"),
      skill_option(options.skill),
      Option::flag("--monkey", options.monkey, "Play seeded random input, and leave a recording if the game fails"),
      tool_option(count_option("--seeds", options.seeds,
                               "With --monkey: play N seeds on all cores, and report each distinct failure"),
                  spec),
      tool_option(Option::jobs(options.jobs, "Play this many of the --seeds at once"), spec),
      Option::flag("--trial", options.is_trial, ""),
      Option::flag("--vary", options.vary,
                   "Let the seed decide the order of `pairs` and an uneven dt, as --monkey does"),
      tool_option(
          Option::flag("--watch", options.watch, "On a saved edit, restart and fast-forward through the input so far"),
          spec),
      tool_option(Option::flag("--hot", options.hot, "On a saved edit, swap the code and assets in place, and play on"),
                  spec),
      Option::path("--screenshot", "FILE.png", options.screenshot, "Write the last frame"),
      tool_option(Option::path("--video", "FILE", options.video, "Write the run as a GIF or an MP4, with ffmpeg"),
                  spec),
      Option::flag("--state", options.state, "At exit, print the frame, a hash and the game's values as JSON"),
      tool_option({"--eval", "CODE", "At exit, print the value of this Lua code; may be given several times",
                   [&options](const std::string& code) { options.eval.push_back(code); }, true},
                  spec),
      tool_option(Option::path("--profile", "FILE", options.profile,
                               "Write a trace of frames and Lua functions, for Perfetto or speedscope"),
                  spec),
      Option::path("--record", "FILE", options.record, "Write a recording of the run"),
      Option::path("--replay", "FILE", options.replay, "Play a recording, and check that the run repeats"),
      Option::path("--open", "FILE", options.open, "Open a saved run in the game's menus, to watch or race it"),
      Option::flag("--trust", options.trust, "Let a replay run Lua code that its recording holds"),
      Option::path("--save-dir", "DIR", options.save_dir,
                   "Keep saves here, not in coinop/GAME under the user's data folder"),
      Option::love_version(options.love_version, "Run a LÖVE game as this version: 0.6 to 0.10, 11 or 12")};
}

std::string usage_text(const std::string& command, const CommandSpec& spec) {
  const std::span games = spec.games;
  std::string text = fmt::format("Usage: {} {}[OPTIONS] [-- ARGS]\n", command, games.empty() ? "" : "[run] [GAME] ");
  for (const Subcommand& other : spec.subcommands) {
    if (!other.usage.empty()) text += fmt::format("       {} {} {}\n", command, other.name, other.usage);
  }
  if (spec.tools != nullptr) text += fmt::format("       {} shrink {}\n", command, shrink_usage);
  if (!games.empty()) {
    text +=
        "\nGAME is one of the games below, or a LÖVE game's folder or .love file.\n"
        "With no GAME it opens the arcade menu.\n\nGames:\n";
  }
  for (const Program& game : games) text += fmt::format("  {}\n", game.config().name);
  return text;
}

// Reads the words of the command line that are not options: an optional "run", and then the game.
void read_words(std::vector<std::string> words, bool takes_game, RunOptions& options) {
  if (takes_game && !words.empty() && words.front() == "run") words.erase(words.begin());
  // A desktop passes a file that is dropped on the program as a plain word.
  if (!words.empty() && options.open.empty() && is_run_file(os::with_slashes(words.back()))) {
    options.open = os::with_slashes(words.back());
    words.pop_back();
  }
  if (takes_game && !words.empty()) {
    options.game = os::with_slashes(words.front());
    if (options.game.empty()) throw InputError("the game's name is empty");
    words.erase(words.begin());
  }
  if (!words.empty())
    throw InputError(fmt::format(R"(unexpected {}; arguments for the game go after "--")", quote(words.front())));
}

bool is_same_file(const std::string& a, const std::string& b) {
  if (a.empty() || b.empty()) return false;
  std::error_code missing;
  // `equivalent` needs files that exist, so equal names are tested first.
  return a == b || std::filesystem::equivalent(a, b, missing);
}

void check_video(const RunOptions& options) {
  if (options.video.empty()) return;
  if (const std::string name = lowercase(options.video); !name.ends_with(".gif") && !name.ends_with(".mp4"))
    throw InputError(fmt::format("{}: the name of a --video must end in .gif or .mp4", options.video));
  if (options.watch) throw InputError("--video cannot go with --watch; use --record, and film the replay");
  if (options.frames == 0) throw InputError("--video needs at least one frame");
}

void check_hot(const RunOptions& options) {
  if (!options.hot) return;
  if (options.watch) throw InputError("--hot and --watch are two ways to apply an edit; choose one");
  if (!options.video.empty()) throw InputError("--video cannot go with --hot");
  if (!options.record.empty() || options.monkey) {
    throw InputError(fmt::format(
        "--hot cannot go with {}: no version of the game could replay a run in which it changed; use --watch",
        options.monkey ? "--monkey, which records" : "--record"));
  }
  if (!options.replay.empty())
    throw InputError("--hot cannot go with --replay: the recorded input would not fit the changed game; use --watch");
}

// A pipe is not looked into, because that would use up its content.
void take_recording_as_input(RunOptions& options) {
  std::error_code missing;
  if (!options.replay.empty() || !std::filesystem::is_regular_file(options.input, missing)) return;
  if (!starts_like_recording(start_of_file(options.input, 1024))) return;
  options.replay = std::exchange(options.input, "");
  options.is_unchecked = true;
}

void check_sweep(const RunOptions& options) {
  if (options.jobs && !options.seeds) throw InputError("--jobs goes with --seeds");
  if (!options.seeds) return;
  if (!options.monkey) throw InputError("--seeds goes with --monkey");
  if (options.seeds == 0U) throw InputError("--seeds needs at least one seed");
  if (options.watch || options.state || !options.screenshot.empty() || !options.video.empty())
    throw InputError("--seeds makes many runs, so it cannot go with --watch, --state, --screenshot or --video");
  if (!options.eval.empty() || !options.profile.empty())
    throw InputError("--seeds makes many runs, so it cannot go with --eval or --profile; replay one of its recordings");
}

void check_combination(const RunOptions& options) {
  const bool sets_seed_or_input = options.seed || options.autoplay || options.monkey || options.vary ||
                                  !options.input.empty() || !options.args.empty();
  if (options.is_unchecked && (sets_seed_or_input || !options.love_version.empty())) {
    throw InputError(
        fmt::format("{}: a recording holds its own start, so as --input it cannot go with --seed, --autoplay, "
                    "--monkey, --vary, --love-version or ARGS",
                    options.replay));
  }
  if (!options.replay.empty() && sets_seed_or_input) {
    throw InputError(
        "a recording holds its own seed, input and arguments, so --replay cannot go with --seed, --input, "
        "--autoplay, --monkey, --vary or ARGS");
  }
  if (!options.open.empty() && !options.replay.empty())
    throw InputError("a recording holds its own input, so it cannot go with --open");
  if (!is_utf8(options.open)) throw InputError("the path of the run to open is not UTF-8");
  if (!options.skill.empty() && !options.autoplay) throw InputError("--skill goes with --autoplay");
  if (options.trust && options.replay.empty())
    throw InputError("--trust goes with --replay, or with a recording as --input");
  if (!options.replay.empty() && !options.love_version.empty())
    throw InputError("a recording holds its own version of LÖVE, so --replay cannot go with --love-version");
  if (!options.screenshot.empty() && !lowercase(options.screenshot).ends_with(".png")) {
    throw InputError(fmt::format("{}: --screenshot writes a PNG, so the name must end in .png", options.screenshot));
  }
  check_video(options);
  check_hot(options);
  check_sweep(options);
  for (const std::string& other : {options.input, options.replay, options.open, options.screenshot, options.video}) {
    if (is_same_file(options.record, other))
      throw InputError(fmt::format("{}: --record would write over a file that this run uses", other));
  }
  for (const std::string& other : {options.record, options.screenshot, options.video}) {
    if (is_same_file(options.profile, other))
      throw InputError(fmt::format("{}: --profile would write over a file that this run uses", other));
  }
  std::error_code missing;
  if (std::filesystem::is_regular_file(options.save_dir, missing)) {
    throw InputError(fmt::format("{}: --save-dir takes a folder, and this is a file", options.save_dir));
  }
}

}  // namespace

std::string command_name(const char* argv0) { return std::filesystem::path(argv0).filename().string(); }

std::optional<RunOptions> parse_options(int argc, char** argv, const CommandSpec& spec) {
  RunOptions options;
  bool wants_version = false;
  const auto operands = read_command_line(
      argc, argv, run_options(options, wants_version, spec), usage_text(command_name(argv[0]), spec),
      "\nExit status: 0 success; 1 the game failed or timed out, or a replay diverged; 2 a wrong call or unreadable "
      "input.\n");
  if (operands && wants_version) print_to(stdout, "Coinop {}\n", COINOP_VERSION);
  if (!operands || wants_version) return std::nullopt;
  options.args = operands->args;
  read_words(operands->words, !spec.games.empty(), options);
  take_recording_as_input(options);
  check_combination(options);
  options.watch = options.watch || options.hot;
  if (spec.tools != nullptr) options.command = argv[0];
  options.vary = options.vary || options.monkey;
  // A monkey must not change existing saves, because it would find "erase all progress" sooner or later.
  std::error_code missing;
  options.only_reads_saves = options.monkey && !std::filesystem::is_empty(options.save_dir, missing) && !missing;
  return options;
}

}  // namespace coinop
