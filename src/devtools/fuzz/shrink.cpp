#include "devtools/fuzz/shrink.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "app/command_line.hpp"
#include "app/game_choice.hpp"
#include "coinop/error.hpp"
#include "core/hash.hpp"
#include "core/log.hpp"
#include "core/print.hpp"
#include "devtools/fuzz/shrinker.hpp"
#include "devtools/fuzz/status_line.hpp"
#include "devtools/fuzz/trials.hpp"
#include "files/disk.hpp"
#include "os/paths.hpp"
#include "os/signals.hpp"
#include "replay/output_files.hpp"
#include "replay/recorder.hpp"

namespace coinop {
namespace {

struct ShrinkRequest {
  std::string file;
  std::string out;
  std::string game;
  bool trust = false;
  std::optional<double> timeout;
  std::optional<int> jobs;
};

// Returns nothing after --help.
std::optional<ShrinkRequest> read_shrink_request(int argc, char** argv, const CommandSpec& spec) {
  ShrinkRequest request;
  std::vector options{Option::path("-o,--output", "OUT", request.out, "The smaller recording"),
                      Option::timeout(request.timeout, "A frame that lasts this long is a hang; 10 unless given"),
                      Option::jobs(request.jobs, "Play this many runs at once; one for each core unless given"),
                      Option::flag("--trust", request.trust, "Let the runs execute Lua code that the recording holds")};
  if (!spec.games.empty())
    options.push_back(Option::path("--game", "GAME", request.game, "Play this copy of the recording's game"));
  const std::string usage = fmt::format("{} shrink {}", command_name(argv[0]), shrink_usage);
  auto operands = read_command_line(
      argc - 1, argv + 1, options,
      fmt::format("Usage: {}\n\nCuts the recording of a failure down to the fewest events and frames that fail in the "
                  "same way.\nCtrl+C leaves the best so far in OUT.\n",
                  usage));
  if (!operands) return std::nullopt;
  std::vector<std::string>& words = operands->words;
  words.insert(words.end(), operands->args.begin(), operands->args.end());
  if (words.size() != 1 || request.out.empty()) {
    const std::string cause = words.size() > 1 ? "unexpected " + quote(words[1])
                                               : (words.empty() ? "FILE" : "--output") + std::string(" is required");
    throw InputError(fmt::format("{}; the usage is {}", cause, usage));
  }
  request.file = os::with_slashes(words.front());
  if (lead_to_same_file(request.file, request.out))
    throw InputError(fmt::format("{}: --output would write over the recording that is to be shrunk", request.out));
  return request;
}

// Returns the path of a LÖVE game, or an empty string for a game that is part of this program.
std::string game_to_shrink(const ShrinkRequest& request, const Program& default_game, const CommandSpec& spec) {
  const Recording recording = Recording::parse(read_file(request.file, Script::max_bytes), request.file);
  const RunOptions options{.game = request.game, .love_version = recording.start.love_version, .replay = request.file};
  try {
    return choose_game(options, &recording, default_game, spec).config().source_path;
  } catch (const MissingGame&) {
    throw InputError(
        fmt::format("{}: its game, {}, is not here; name a LÖVE game with --game, or run a C++ game's own "
                    "program in place of coinop",
                    request.file, quote(recording.start.game)));
  }
}

std::string size_of_run(const Recording& recording) {
  return counted(std::ssize(recording.script.events()), "event") + " in " + counted(recording.frames, "frame");
}

std::uint64_t hash_of_track(const InputTrack& track) {
  Hash hash;
  for (const TimedEvent& timed : track.events) hash.add(timed.frame, event_text(timed.event));
  return hash.add(track.frames).value();
}

class Shrinking {
 public:
  Shrinking(ShrinkRequest request, std::string game_path, bool takes_game)
      : request_(std::move(request)),
        game_path_(std::move(game_path)),
        takes_game_(takes_game),
        settings_{request_.timeout.value_or(TrialSettings::default_timeout), request_.jobs.value_or(0)} {}

  int run() {
    if (!find_failure()) {
      print_to(stderr, "error: stopped by a signal, before the failure was found\n");
      return os::StopSignals::exit_status();
    }
    const std::string original = size_of_run(best_);
    print_to(stderr, "shrinking {}, which fail with: {}\n", original, failure_.description());
    if (failure_.kind == RunFailure::Kind::hang && !request_.timeout)
      print_to(stderr, "note: each run that hangs takes {} s; --timeout 1 is quicker\n", settings_.timeout);
    keep_earlier_recording(request_.out);
    save_recording(request_.out, best_, game_path_);
    const auto events = best_.script.events();
    shrink_track({{events.begin(), events.end()}, best_.frames},
                 [this](std::size_t count, const TrackMaker& candidate) { return judge(count, candidate); });
    const std::optional<TrialResult> check = play("--replay", request_.out);
    status_.erase();
    print_to(stdout, "{}: {}, down from {}, after {}\n", request_.out, size_of_run(best_), original,
             counted(runs_, "run"));
    if (!check) {
      print_to(stderr, "note: stopped by a signal; shrink {} to go on\n", request_.out);
      return os::StopSignals::exit_status();
    }
    if (!is_same_failure(*check))
      throw Error(
          fmt::format("{}: it does not fail in the same way each time, so the game is not repeatable", request_.out));
    return 0;
  }

 private:
  std::vector<std::string> arguments(const std::string& option, const std::string& file) const {
    std::vector<std::string> words{option, file};
    if (request_.trust) words.emplace_back("--trust");
    if (takes_game_ && !game_path_.empty()) words.push_back(os::absolute_path(game_path_));
    return words;
  }

  // Returns nothing after a stop signal.
  std::optional<TrialResult> play(const std::string& option, const std::string& file) const {
    std::optional<TrialResult> played;
    run_trials(
        settings_, 1, [&](std::size_t /*index*/, const TemporaryFolder& /*folder*/) { return arguments(option, file); },
        [&](std::size_t /*index*/, TrialResult result) {
          played = std::move(result);
          return false;
        });
    return played;
  }

  // The failure to keep is the one that the game has now, which the recording need not state. Returns false after a
  // stop signal.
  bool find_failure() {
    std::optional<TrialResult> result = play("--input", request_.file);
    if (!result) return false;
    if (!result->refusal.empty()) throw InputError(result->refusal);
    if (!result->failure)
      throw InputError(
          fmt::format("{}: the game plays it without failing, so there is nothing to shrink", request_.file));
    failure_ = *result->failure;
    best_ = std::move(result->recording);
    return true;
  }

  bool is_same_failure(const TrialResult& result) const {
    return result.failure && result.failure->signature() == failure_.signature();
  }

  std::optional<FailingTrack> judge(std::size_t count, const TrackMaker& candidate) {
    const auto make = [&](std::size_t index, const TemporaryFolder& folder) -> std::optional<std::vector<std::string>> {
      InputTrack track = candidate(index);
      if (rejected_.contains(hash_of_track(track))) return std::nullopt;
      Recording input;
      input.start = best_.start;
      input.saves = best_.saves;
      input.script = Script(std::move(track.events));
      input.frames = track.frames;
      write_recording(folder.path("input.rec"), input);
      return arguments("--input", folder.path("input.rec"));
    };
    std::optional<FailingTrack> found;
    run_trials(settings_, count, make, [&](std::size_t index, TrialResult result) {
      if (is_same_failure(result)) {
        best_ = std::move(result.recording);
        save_recording(request_.out, best_, game_path_);
        found = {index, best_.frames};
      } else {
        rejected_.insert(hash_of_track(candidate(index)));
      }
      status_.show(fmt::format("{} so far, after {}", size_of_run(best_), counted(++runs_, "run")));
      return !found;
    });
    return found;
  }

  const ShrinkRequest request_;
  const std::string game_path_;
  const bool takes_game_;
  const TrialSettings settings_;
  RunFailure failure_;
  Recording best_;
  std::set<std::uint64_t> rejected_;  // the passes propose many an input more than once
  std::int64_t runs_ = 0;
  StatusLine status_;
};

}  // namespace

int run_shrink(int argc, char** argv, const Program& default_game, const CommandSpec& spec) {
  const std::optional<ShrinkRequest> request = read_shrink_request(argc, argv, spec);
  if (!request) return 0;
  const std::string game_path = game_to_shrink(*request, default_game, spec);
  require_output(request->out, OutputKind::shrunk_recording);
  const os::StopSignals signals(TemporaryFolder::remove_every_one);
  return Shrinking(*request, game_path, !spec.games.empty()).run();
}

}  // namespace coinop
