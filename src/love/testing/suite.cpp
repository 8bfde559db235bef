#include "love/testing/suite.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "app/stop_signals.hpp"
#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "files/temporary_folder.hpp"
#include "love/testing/isolation.hpp"
#include "love/testing/layout.hpp"
#include "love/testing/results.hpp"
#include "love/testing/trial.hpp"
#include "replay/output_files.hpp"

namespace coinop::love {
namespace {

// Fills in the result, and gives the tests that a listing found.
Data try_apart(const Trial& trial, const std::string& answer_path, TestResult& result) {
  const Aftermath aftermath = run_apart([&] {
    // The child never cleans up after itself, so its temporary folders go inside one that this process removes.
    setenv("TMPDIR", trial.saves_of_tests.c_str(), 1);
    run_trial(trial, [&answer_path](const Data& answer) {
      write_file(answer_path, answer.json());
      std::_Exit(0);
    });
  });
  result.output = aftermath.output;
  result.seconds = aftermath.seconds;
  if (!std::filesystem::exists(answer_path)) {
    const double timeout = trial.run.timeout.value_or(0);
    const std::string place = result.line > 0 ? fmt::format("{}:{}", result.file, result.line) : result.file;
    result.verdict = Verdict::broken;
    result.message = aftermath.seconds >= timeout
                         ? fmt::format("{}: it did not end within {} s", place, timeout)
                         : fmt::format("{}: its process ended before it did: {}", place, aftermath.ending);
    return Data::list();
  }
  const Data answer = Data::parse(read_file(answer_path, Data::max_bytes), trial.file);
  std::filesystem::remove(answer_path);
  result.verdict = static_cast<Verdict>(answer["verdict"].choice({"passed", "failed", "broken"}));
  result.message = answer["message"].text();
  for (const Data& path : answer["written"].items()) result.written.push_back(path.text());
  return answer["tests"];
}

class Suite {
 public:
  explicit Suite(const TestOptions& options) : options_(options), layout_(TestLayout::find(options.path)) {}

  std::vector<TestResult> run() {
    for (const std::string& file : layout_.files) {
      if (StopSignals::received() == 0) run_file(file);
    }
    if (StopSignals::received() != 0) return results_;
    const auto has_run = [](const TestResult& result) { return result.verdict != Verdict::skipped; };
    if (std::ranges::any_of(results_, has_run)) return results_;
    const std::string cause = why_none_ran();
    fmt::print(stderr, "error: {}\n", printable(cause));
    results_.push_back({.file = "tests", .name = "there are tests", .verdict = Verdict::broken, .message = cause});
    return results_;
  }

 private:
  std::string why_none_ran() const {
    if (!results_.empty()) return "no tests ran: every one is skipped";
    if (layout_.files.empty())
      return fmt::format("no tests found: there is no {}",
                         (std::filesystem::path(layout_.game) / "tests/*.lua").string());
    if (!options_.filter.empty()) return fmt::format("no tests found with {} in their name", quote(options_.filter));
    return R"(no tests found: a test is it("does something", function(game) ... end))";
  }

  void run_file(const std::string& file) {
    const TemporaryFolder scratch;
    const Trial listing{.run = {.game = layout_.game,
                                .args = options_.args,
                                .headless = true,
                                .timeout = options_.timeout,
                                .love_version = options_.love_version,
                                .save_dir = scratch.path("0")},
                        .file = file,
                        .golden = layout_.golden,
                        .updates_golden = options_.updates_golden,
                        .saves_of_tests = scratch.path()};
    TestResult loading{.file = file, .name = "(starting the game and loading this file)"};
    const Data tests = try_apart(listing, scratch.path("answer"), loading);
    if (loading.verdict != Verdict::passed) return report(loading);

    int number = 0;
    for (const Data& test : tests.items()) {
      if (StopSignals::received() != 0) return;
      Trial trial = listing;
      trial.number = ++number;
      trial.name = test["name"].text();
      if (lowercase(trial.name).find(lowercase(options_.filter)) == std::string::npos) continue;
      trial.run.save_dir = scratch.path(std::to_string(number));
      report(run_test(test, trial, scratch.path("answer")));
    }
  }

  static TestResult run_test(const Data& test, Trial& trial, const std::string& answer_path) {
    TestResult result{.file = trial.file, .line = test["line"].integer(), .name = trial.name};
    if (const Data* reason = test.find("skip")) {
      result.verdict = Verdict::skipped;
      result.message = reason->text();
      return result;
    }
    trial.run.seed = test["seed"].integer64();
    if (const Data* timeout = test.find("timeout")) trial.run.timeout = timeout->number64();
    for (const Data& argument : test["args"].items()) trial.run.args.push_back(argument.text());
    try_apart(trial, answer_path, result);
    return result;
  }

  void report(const TestResult& result) {
    // The signal ended this test, which says nothing of the game.
    if (StopSignals::received() != 0) return;
    if (results_.empty() || results_.back().file != result.file) fmt::print("{}\n", printable(result.file));
    fmt::print("{}", result_text(result, options_.shows_output, has_colour_));
    std::fflush(stdout);
    results_.push_back(result);
  }

  const TestOptions& options_;
  const TestLayout layout_;
  const bool has_colour_ = isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
  std::vector<TestResult> results_;
};

}  // namespace

int run_tests(const TestOptions& options) {
  Suite suite(options);
  if (!options.junit.empty()) {
    std::error_code reported_below;
    std::filesystem::create_directories(std::filesystem::path(options.junit).parent_path(), reported_below);
    require_output(options.junit, OutputKind::junit);
  }
  const StopSignals signals;
  const std::vector<TestResult> results = suite.run();
  if (StopSignals::received() != 0) {
    fmt::print(stderr, "error: stopped by a signal, with tests still to run\n");
    return StopSignals::exit_status();
  }
  fmt::print("{}\n", summary_text(results));
  if (!options.junit.empty()) write_atomically(options.junit, junit_xml(results));
  const auto is_bad = [](const TestResult& result) {
    return result.verdict == Verdict::failed || result.verdict == Verdict::broken;
  };
  return std::ranges::any_of(results, is_bad) ? 1 : 0;
}

}  // namespace coinop::love
