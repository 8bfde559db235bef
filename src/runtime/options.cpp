#include "runtime/options.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <limits>

#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/strings.hpp"
#include "runtime/love_series.hpp"

namespace coinop {
namespace {

// CLI11 would read "010" as octal and "-1" as the largest unsigned number.
template <class Number>
void add_count(CLI::App& app, const std::string& name, std::optional<Number>& count, const std::string& help) {
  const auto read = [&count, name](const std::string& text) {
    count = parse_number<Number>(text);
    if (count && !text.starts_with('-')) return;
    throw InputError(fmt::format("{} takes a whole number from 0 to {}, not {}", name,
                                 std::numeric_limits<Number>::max(), quote(text)));
  };
  app.add_option_function<std::string>(name, read, help)->option_text("N");
}

void add_path(CLI::App& app, const std::string& name, std::string& path, const std::string& kind,
              const std::string& help) {
  const auto read = [&path, name](const std::string& text) {
    if (text.empty() || text.starts_with("--"))
      throw InputError(fmt::format("{} takes a path, not {}", name, quote(text)));
    path = text;
  };
  app.add_option_function<std::string>(name, read, help)->option_text(kind);
}

void add_timeout(CLI::App& app, std::optional<double>& seconds) {
  const auto read = [&seconds](const std::string& text) {
    seconds = parse_number<double>(text);
    if (seconds && *seconds > 0 && *seconds <= 1e6) return;
    throw InputError(fmt::format("--timeout takes seconds, above 0 and up to 1000000, not {}", quote(text)));
  };
  app.add_option_function<std::string>("--timeout", read, "Stop a run that lasts this long, say where it was, exit 1")
      ->option_text("SECONDS");
}

void add_love_version(CLI::App& app, std::string& version) {
  const auto read = [&version](const std::string& text) { version = love_series(text); };
  app.add_option_function<std::string>("--love-version", read,
                                       "Run a LÖVE game as 0.9, 0.10 or 11, whatever its conf.lua declares")
      ->option_text("V");
}

void declare(CLI::App& app, RunOptions& options) {
  app.set_version_flag("--version", "Coinop " COINOP_VERSION, "Print the version and exit");
  app.add_flag("--headless", options.headless,
               "No window or sound, as fast as possible; seed 0; saves are thrown away");
  add_count(app, "--frames", options.frames, "Stop after N frames, of 1/60 s each");
  add_timeout(app, options.timeout);
  add_count(app, "--seed", options.seed, "The seed of all randomness");
  add_path(app, "--input", options.input, "FILE", R"(Scripted input, one event a line: "30 press space")");
  app.add_flag("--autoplay", options.autoplay, "The game's bot plays");
  app.add_flag("--monkey", options.monkey, "Play seeded random input, and leave a recording if the game fails");
  app.add_flag("--watch", options.watch, "On a saved edit, restart and fast-forward through the input so far");
  add_path(app, "--screenshot", options.screenshot, "FILE.png", "Write the last frame");
  add_path(app, "--video", options.video, "FILE", "Write the run as a GIF or an MP4, with ffmpeg");
  app.add_flag("--state", options.state, "At exit, print the frame, a hash and the game's values as JSON");
  add_path(app, "--record", options.record, "FILE", "Write a recording of the run");
  add_path(app, "--replay", options.replay, "FILE", "Play a recording, and check that the run repeats");
  add_path(app, "--save-dir", options.save_dir, "DIR",
           "Keep saves here, not in coinop/GAME under the user's data folder");
  add_love_version(app, options.love_version);
}

std::string help_text(const CLI::App& app, const std::string& command, const Offer& offer) {
  const std::span games = offer.games;
  std::string text = fmt::format("Usage: {} {}[OPTIONS] [-- ARGS]\n", command, games.empty() ? "" : "[run] [GAME] ");
  for (const Subcommand& other : offer.subcommands)
    text += fmt::format("       {} {} {}\n", command, other.name, other.usage);
  if (!games.empty()) {
    text +=
        "\nGAME is one of the games below, or a LÖVE game's folder or .love file.\n"
        "With no GAME it opens the arcade menu.\n\nGames:\n";
  }
  for (const Program& game : games) text += fmt::format("  {}\n", game.config().name);
  return text + CLI::Formatter().make_groups(&app, CLI::AppFormatMode::Normal) +
         "\nExit status: 0 success; 1 the game failed or timed out, or a replay diverged; 2 a wrong call or unreadable "
         "input.\n";
}

// What is left once the options are taken.
void read_words(const CLI::App& app, bool takes_game, RunOptions& options) {
  std::vector<std::string> words = app.remaining();
  if (const auto option = std::ranges::find_if(words, [](const std::string& word) { return word.starts_with('-'); });
      option != words.end()) {
    std::vector<std::string> names;
    for (const CLI::Option* known : app.get_options()) names.push_back(known->get_name());
    const std::vector<std::string_view> choices(names.begin(), names.end());
    throw InputError(
        fmt::format("unknown option {}{}; --help lists them", quote(*option), suggestion(*option, choices)));
  }
  if (takes_game && !words.empty() && words.front() == "run") words.erase(words.begin());
  if (takes_game && !words.empty()) {
    options.game = words.front();
    if (options.game.empty()) throw InputError("the game's name is empty");
    words.erase(words.begin());
  }
  if (!words.empty())
    throw InputError(fmt::format(R"(unexpected {}; arguments for the game go after "--")", quote(words.front())));
}

bool is_same_file(const std::string& a, const std::string& b) {
  if (a.empty() || b.empty()) return false;
  std::error_code missing;
  return a == b || std::filesystem::equivalent(a, b, missing);
}

void check_video(const RunOptions& options) {
  if (options.video.empty()) return;
  if (const std::string name = lowercase(options.video); !name.ends_with(".gif") && !name.ends_with(".mp4"))
    throw InputError(fmt::format("{}: the name of a --video must end in .gif or .mp4", options.video));
  if (options.watch) throw InputError("--video cannot go with --watch; use --record, and film the replay");
  if (options.frames == 0) throw InputError("--video needs at least one frame");
}

void check_combination(const RunOptions& options) {
  const bool steers =
      options.seed || options.autoplay || options.monkey || !options.input.empty() || !options.args.empty();
  if (!options.replay.empty() && steers) {
    throw InputError(
        "a recording holds its own seed, input and arguments, so --replay cannot go with --seed, --input, "
        "--autoplay, --monkey or ARGS");
  }
  if (!options.replay.empty() && !options.love_version.empty())
    throw InputError("a recording holds its own version of LÖVE, so --replay cannot go with --love-version");
  if (!options.screenshot.empty() && !lowercase(options.screenshot).ends_with(".png")) {
    throw InputError(fmt::format("{}: --screenshot writes a PNG, so the name must end in .png", options.screenshot));
  }
  check_video(options);
  for (const std::string& other : {options.input, options.replay, options.screenshot, options.video}) {
    if (is_same_file(options.record, other))
      throw InputError(fmt::format("{}: --record would write over a file that this run uses", other));
  }
  std::error_code missing;
  if (std::filesystem::is_regular_file(options.save_dir, missing)) {
    throw InputError(fmt::format("{}: --save-dir takes a folder, and this is a file", options.save_dir));
  }
}

}  // namespace

std::optional<RunOptions> parse_options(int argc, char** argv, const Config& own, const Offer& offer) {
  RunOptions options;
  const std::span<char*> words(argv, argc);
  const auto divider = std::ranges::find(words, std::string_view("--"));
  if (divider != words.end()) options.args.assign(divider + 1, words.end());

  CLI::App app(own.title);
  app.allow_extras();
  declare(app, options);
  try {
    app.parse(static_cast<int>(divider - words.begin()), argv);
  } catch (const CLI::CallForHelp&) {
    fmt::print("{}", help_text(app, std::filesystem::path(words.front()).filename(), offer));
    return std::nullopt;
  } catch (const CLI::CallForVersion& version) {
    fmt::print("{}\n", version.what());
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}; --help lists the options", error.what()));
  }
  read_words(app, !offer.games.empty(), options);
  check_combination(options);
  return options;
}

}  // namespace coinop
