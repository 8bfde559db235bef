// Reports the results of a game's tests: each one on standard output as it arrives, and at the end a summary and a
// JUnit XML file. It knows nothing of the language that the tests are written in.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace coinop {

// `failed` means that an expectation did not hold, and `broken` that anything else went wrong.
enum class Verdict : std::uint8_t { passed, failed, broken, skipped };

struct TestResult {
  std::string file{};  // relative to the game
  int line = 0;
  std::string name{};
  Verdict verdict = Verdict::passed;
  std::string message{};
  std::string output{};                // what the test and its game printed
  std::vector<std::string> written{};  // the paths of golden images
  double seconds = 0;
};

// Escapes the bytes that are not UTF-8, or that would upset XML or a terminal, as Lua does: "\27".
std::string printable(std::string_view text);

class TestReport {
 public:
  // `junit` is a path, or empty. Throws an InputError if it cannot be written.
  TestReport(std::string junit, bool shows_output);

  void add(const TestResult& result);
  bool is_empty() const { return results_.empty(); }
  // Whether there is a result that is not `skipped`.
  bool has_run_any() const;
  // Prints an error and counts it as a broken test, because a suite that runs nothing must not pass.
  void add_none_ran(const std::string& cause);
  // Prints the summary, writes the XML, and returns the exit status.
  int finish() const;

 private:
  std::string junit_;
  bool shows_output_;
  std::vector<TestResult> results_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace coinop
