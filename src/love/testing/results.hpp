// What became of a game's tests.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace coinop::love {

// `failed` is an expectation that did not hold, and `broken` anything else that went wrong.
enum class Verdict : std::uint8_t { passed, failed, broken, skipped };

struct TestResult {
  std::string file{};  // within the game
  int line = 0;
  std::string name{};
  Verdict verdict = Verdict::passed;
  std::string message{};
  std::string output{};                // what the test and its game printed
  std::vector<std::string> written{};  // golden images
  double seconds = 0;
};

// With whatever is not UTF-8, or would upset XML or a terminal, spelt as in Lua: "\27".
std::string printable(std::string_view text);

// For the terminal.
std::string result_text(const TestResult& result, bool shows_output, bool has_colour);
std::string summary_text(std::span<const TestResult> results);

std::string junit_xml(std::span<const TestResult> results);

}  // namespace coinop::love
