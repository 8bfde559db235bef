#include "devtools/testing/report.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <span>
#include <sstream>
#include <utility>

#include "files/disk.hpp"
#include "os/runtime.hpp"
#include "replay/output_files.hpp"

namespace coinop {
namespace {

struct VerdictWords {
  const char* label;
  int colour;           // an ANSI code
  const char* element;  // in JUnit XML, as is the next
  const char* count;
};

// These are in the order of Verdict.
constexpr std::array<VerdictWords, 4> verdict_words{{{"ok", 32, "", ""},
                                                     {"FAIL", 31, "failure", "failures"},
                                                     {"ERROR", 31, "error", "errors"},
                                                     {"skip", 33, "skipped", "skipped"}}};

const VerdictWords& words_of(Verdict verdict) { return verdict_words.at(static_cast<std::size_t>(verdict)); }

std::ptrdiff_t count_of(std::span<const TestResult> results, Verdict verdict) {
  return std::ranges::count(results, verdict, &TestResult::verdict);
}

double seconds_of(std::span<const TestResult> results) {
  double sum = 0;
  for (const TestResult& result : results) sum += result.seconds;
  return sum;
}

bool is_printable(char32_t code) {
  const bool is_control = code < ' ' || (code >= 127 && code < 160);
  return code == '\n' || code == '\t' || !(is_control || code == 0xFFFE || code == 0xFFFF);
}

std::string indented(std::string_view text, std::string_view margin) {
  std::string all;
  std::istringstream lines(printable(text));
  for (std::string line; std::getline(lines, line);) all += fmt::format("        {}{}\n", margin, line);
  return all;
}

void set_text(pugi::xml_node node, const char* attribute, std::string_view text) {
  node.append_attribute(attribute) = printable(text).c_str();
}

void set_totals(pugi::xml_node node, std::span<const TestResult> results) {
  node.append_attribute("tests") = results.size();
  for (const Verdict verdict : {Verdict::failed, Verdict::broken, Verdict::skipped})
    node.append_attribute(words_of(verdict).count) = count_of(results, verdict);
  set_text(node, "time", fmt::format("{:.3f}", seconds_of(results)));
}

void add_case(pugi::xml_node suite, const TestResult& result) {
  pugi::xml_node node = suite.append_child("testcase");
  set_text(node, "name", result.name);
  set_text(node, "classname", result.file);
  set_text(node, "file", result.file);
  if (result.line > 0) node.append_attribute("line") = result.line;
  set_text(node, "time", fmt::format("{:.3f}", result.seconds));
  if (result.verdict != Verdict::passed) {
    pugi::xml_node cause = node.append_child(words_of(result.verdict).element);
    set_text(cause, "message", result.message.substr(0, result.message.find('\n')));
    cause.text() = printable(result.message).c_str();
  }
  if (!result.output.empty()) node.append_child("system-out").text() = printable(result.output).c_str();
}

std::string result_text(const TestResult& result, bool shows_output) {
  const bool has_colour = os::is_terminal(stdout) && std::getenv("NO_COLOR") == nullptr;
  const VerdictWords& words = words_of(result.verdict);
  std::string label = fmt::format("{:5}", words.label);
  if (has_colour) label = fmt::format("\x1B[{}m{}\x1B[0m", words.colour, label);
  std::string text = fmt::format("  {} {}\n{}", label, printable(result.name), indented(result.message, ""));
  for (const std::string& path : result.written) text += indented(path, "wrote ");
  if (shows_output || result.verdict != Verdict::passed) text += indented(result.output, "| ");
  return text;
}

std::string summary_text(std::span<const TestResult> results, std::chrono::duration<double> time) {
  const auto skipped = count_of(results, Verdict::skipped);
  return fmt::format("{} passed, {} failed{} in {:.1f} s", count_of(results, Verdict::passed),
                     count_of(results, Verdict::failed) + count_of(results, Verdict::broken),
                     skipped > 0 ? fmt::format(", {} skipped", skipped) : "", time.count());
}

std::string junit_xml(std::span<const TestResult> results) {
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("testsuites");
  set_totals(root, results);
  while (!results.empty()) {
    const std::string& file = results.front().file;
    // This assumes that the results of one file are next to each other.
    const std::span of_file = results.first(std::ranges::count(results, file, &TestResult::file));
    pugi::xml_node suite = root.append_child("testsuite");
    set_text(suite, "name", file);
    set_totals(suite, of_file);
    for (const TestResult& result : of_file) add_case(suite, result);
    results = results.subspan(of_file.size());
  }
  std::ostringstream xml;
  document.save(xml, "  ");
  return xml.str();
}

}  // namespace

std::string printable(std::string_view text) {
  std::string safe;
  // Each pass handles a run of valid UTF-8, and then escapes the one invalid byte that ended it.
  for (const char* at = text.begin(); at != text.end();) {
    const char* const fault = utf8::find_invalid(at, text.end());
    while (at != fault) {
      const char* const start = at;
      if (is_printable(utf8::next(at, fault))) {
        safe.append(start, at);
        continue;
      }
      for (const unsigned char byte : std::string_view(start, at)) safe += fmt::format("\\{:03}", byte);
    }
    if (at != text.end()) safe += fmt::format("\\{:03}", static_cast<unsigned char>(*at++));
  }
  return safe;
}

TestReport::TestReport(std::string junit, bool shows_output) : junit_(std::move(junit)), shows_output_(shows_output) {
  std::error_code reported_below;
  std::filesystem::create_directories(std::filesystem::path(junit_).parent_path(), reported_below);
  require_output(junit_, OutputKind::junit);
}

void TestReport::add(const TestResult& result) {
  if (results_.empty() || results_.back().file != result.file) fmt::print("{}\n", printable(result.file));
  fmt::print("{}", result_text(result, shows_output_));
  std::fflush(stdout);
  results_.push_back(result);
}

bool TestReport::has_run_any() const { return count_of(results_, Verdict::skipped) < std::ssize(results_); }

void TestReport::add_none_ran(const std::string& cause) {
  fmt::print(stderr, "error: {}\n", printable(cause));
  results_.push_back({.file = "tests", .name = "there are tests", .verdict = Verdict::broken, .message = cause});
}

int TestReport::finish() const {
  fmt::print("{}\n", summary_text(results_, std::chrono::steady_clock::now() - start_));
  if (!junit_.empty()) write_atomically(junit_, junit_xml(results_));
  return count_of(results_, Verdict::failed) + count_of(results_, Verdict::broken) > 0 ? 1 : 0;
}

}  // namespace coinop
