#include "love/testing/suite.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "coinop/text.hpp"
#include "core/strings.hpp"
#include "devtools/testing/isolation.hpp"
#include "devtools/testing/report.hpp"
#include "files/disk.hpp"
#include "files/temporary_folder.hpp"
#include "love/testing/job.hpp"
#include "love/testing/layout.hpp"
#include "os/signals.hpp"

namespace coinop::love {
namespace {

// Fills in the result, and returns the tests that a listing has found.
Data run_in_child(const TestJob& job, TestResult& result) {
  const IsolatedRun run = run_isolated(job.save(), job.scratch);
  result.output = run.output;
  result.seconds = run.seconds;
  if (!std::filesystem::exists(job.result_path())) {
    const double timeout = job.settings["timeout"].number64();
    const std::string location = result.line > 0 ? fmt::format("{}:{}", result.file, result.line) : result.file;
    result.verdict = Verdict::broken;
    result.message = run.seconds >= timeout
                         ? fmt::format("{}: it did not end within {} s", location, timeout)
                         : fmt::format("{}: its process ended before it did: {}", location, run.ending);
    return Data::list();
  }
  const Data answer = Data::parse(read_file(job.result_path(), Data::max_bytes), job.file);
  std::filesystem::remove(job.result_path());
  result.verdict = static_cast<Verdict>(answer["verdict"].choice({"passed", "failed", "broken"}));
  result.message = answer["message"].text();
  for (const Data& path : answer["written"].items()) result.written.push_back(path.text());
  return answer["tests"];
}

TestResult run_listed_test(TestJob job, int number, const Data& test) {
  TestResult result{.file = job.file, .line = test["line"].integer(), .name = test["name"].text()};
  if (const Data* reason = test.find("skip")) {
    result.verdict = Verdict::skipped;
    result.message = reason->text();
    return result;
  }
  job.settings.set("number", number);
  job.settings.set("test", test);
  if (const Data* timeout = test.find("timeout")) job.settings.set("timeout", *timeout);
  run_in_child(job, result);
  return result;
}

void run_test_file(const TestOptions& options, const TestLayout& layout, const std::string& file, TestReport& report) {
  const auto add = [&report](const TestResult& result) {
    // A test that a stop signal has killed says nothing about the game.
    if (!os::StopSignals::was_received()) report.add(result);
  };
  const TemporaryFolder scratch;
  const TestJob listing{scratch.path(),
                        layout.game,
                        layout.golden,
                        file,
                        options.args,
                        Data::table({{"timeout", options.timeout},
                                     {"love_version", options.love_version},
                                     {"updates_golden", options.updates_golden}})};
  TestResult loading{.file = file, .name = "(starting the game and loading this file)"};
  const Data tests = run_in_child(listing, loading);
  if (loading.verdict != Verdict::passed) return add(loading);

  int number = 0;
  for (const Data& test : tests.items()) {
    ++number;
    const bool is_wanted = lowercase(test["name"].text()).find(lowercase(options.filter)) != std::string::npos;
    if (is_wanted && !os::StopSignals::was_received()) add(run_listed_test(listing, number, test));
  }
}

std::string why_none_ran(const TestOptions& options, const TestLayout& layout, const TestReport& report) {
  if (!report.is_empty()) return "no tests ran: every one is skipped";
  if (layout.files.empty())
    return fmt::format("no tests found: there is no {}",
                       (std::filesystem::path(layout.game) / "tests/*.lua").generic_string());
  if (!options.filter.empty()) return fmt::format("no tests found with {} in their name", quote(options.filter));
  return R"(no tests found: a test is it("does something", function(game) ... end))";
}

}  // namespace

int run_tests(const TestOptions& options) {
  const TestLayout layout = TestLayout::find(options.path);
  TestReport report(options.junit, options.shows_output);
  const os::StopSignals signals(TemporaryFolder::remove_every_one);
  for (const std::string& file : layout.files) {
    if (!os::StopSignals::was_received()) run_test_file(options, layout, file, report);
  }
  if (os::StopSignals::was_received()) {
    fmt::print(stderr, "error: stopped by a signal, with tests still to run\n");
    return os::StopSignals::exit_status();
  }
  if (!report.has_run_any()) report.add_none_ran(why_none_ran(options, layout, report));
  return report.finish();
}

}  // namespace coinop::love
