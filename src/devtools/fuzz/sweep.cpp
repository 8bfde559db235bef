#include "devtools/fuzz/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "coinop/error.hpp"
#include "core/log.hpp"
#include "core/print.hpp"
#include "devtools/fuzz/status_line.hpp"
#include "devtools/fuzz/trials.hpp"
#include "os/signals.hpp"
#include "replay/failure_note.hpp"
#include "replay/output_files.hpp"

namespace coinop {
namespace {

constexpr std::int64_t default_sweep_frames = std::int64_t{60} * updates_per_second;

// One failure, with the seed that has reached it soonest.
struct Finding {
  RunFailure failure;
  std::uint64_t seed = 0;
  Recording recording;
  std::int64_t seeds = 0;
};

std::vector<std::string> arguments_for_seed(const RunOptions& options, std::uint64_t seed, std::int64_t frames) {
  std::vector<std::string> words{"--monkey", "--seed", std::to_string(seed), "--frames", std::to_string(frames)};
  const auto add = [&words](const char* option, const std::string& value) {
    if (!value.empty()) words.insert(words.end(), {option, value});
  };
  add("--input", options.input);
  add("--love-version", options.love_version);
  // The seeds would all write to an empty folder, and so start from each other's saves.
  if (options.only_reads_saves) add("--save-dir", options.save_dir);
  if (options.autoplay) words.emplace_back("--autoplay");
  add("--skill", options.skill);
  add("run", options.game);
  words.emplace_back("--");
  words.insert(words.end(), options.args.begin(), options.args.end());
  return words;
}

void add_finding(std::vector<Finding>& findings, std::uint64_t seed, const RunFailure& failure, Recording recording) {
  const auto known = std::ranges::find(findings, failure.signature(),
                                       [](const Finding& finding) { return finding.failure.signature(); });
  if (known == findings.end()) {
    findings.push_back({failure, seed, std::move(recording), 1});
  } else if (++known->seeds; failure.frame < known->failure.frame) {
    *known = {failure, seed, std::move(recording), known->seeds};
  }
}

// Puts the seed before the ending of the name that --record gave.
std::string recording_of_seed(const std::string& record, std::uint64_t seed) {
  std::filesystem::path path = record;
  return path.replace_filename(fmt::format("{}-{}{}", path.stem().string(), seed, path.extension().string()))
      .generic_string();
}

void report_findings(std::vector<Finding> findings, const RunOptions& options, const std::string& game_path) {
  std::optional<TemporaryFolder> folder;
  const std::string record = options.record.empty() ? folder.emplace().path("monkey.rec") : options.record;
  if (folder) folder->keep();
  for (Finding& finding : findings) {
    const std::string path = recording_of_seed(record, finding.seed);
    print_to(stdout, "{}\n  {}; the soonest is seed {}, at frame {}\n", finding.failure.description(),
             counted(finding.seeds, "seed"), finding.seed, finding.failure.frame);
    require_output(path, OutputKind::recording);
    keep_earlier_recording(path);
    save_recording(path, std::move(finding.recording), game_path);
    print_to(stdout, "  {}\n\n", shrink_command_line(options.command, path));
  }
}

}  // namespace

int sweep_seeds(const RunOptions& options, const std::string& game_path) {
  const std::uint64_t first_seed = options.seed.value_or(0);
  const std::uint32_t count = options.seeds.value_or(1);
  const std::int64_t frames = options.frames.value_or(default_sweep_frames);
  std::vector<Finding> findings;
  std::int64_t played = 0;
  std::int64_t failed = 0;
  StatusLine status;
  run_trials(
      {options.timeout.value_or(TrialSettings::default_timeout), options.jobs.value_or(0)}, count,
      [&](std::size_t index, const TemporaryFolder& /*folder*/) {
        return arguments_for_seed(options, first_seed + index, frames);
      },
      [&](std::size_t index, TrialResult result) {
        // What kept the first seed from starting is the matter with them all.
        if (!result.refusal.empty() && played == 0) throw InputError(result.refusal);
        if (!result.refusal.empty()) {
          status.erase();
          warn(fmt::format("seed {} could not be played: {}", first_seed + index, result.refusal));
          return true;
        }
        if (result.failure) add_finding(findings, first_seed + index, *result.failure, std::move(result.recording));
        failed += result.failure ? 1 : 0;
        status.show(fmt::format("{} of {} played, {} failed", ++played, counted(count, "seed"), failed));
        return true;
      });
  status.erase();
  const std::int64_t distinct = std::ssize(findings);
  if (distinct > 0) report_findings(std::move(findings), options, game_path);
  print_to(stdout, "{} of {}: {}\n", counted(played, "seed"), counted(frames, "frame"),
           failed == 0 ? "none failed" : fmt::format("{} failed, in {}", failed, counted(distinct, "way")));
  if (os::StopSignals::was_received()) return os::StopSignals::exit_status();
  return failed > 0 || played < count ? 1 : 0;
}

}  // namespace coinop
