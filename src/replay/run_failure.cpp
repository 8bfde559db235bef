#include "replay/run_failure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "coinop/text.hpp"
#include "core/strings.hpp"

namespace coinop {
namespace {

constexpr std::size_t longest_failure_line = 500;
constexpr std::size_t most_failure_calls = 20;
// A backtrace in which one call occurs this often is taken for a stack overflow.
constexpr std::ptrdiff_t runaway_repeats = 8;

bool is_decimal_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_name_start(char letter) {
  return letter == '_' || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

// Returns the length of the "FILE:LINE" that starts the text, or 0.
std::size_t length_of_location(std::string_view text) {
  for (std::size_t colon = text.find(':'); colon < text.size(); colon = text.find(':', colon + 1)) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789", colon + 1), text.size());
    if (end > colon + 1 && (end == text.size() || text[end] == ':')) return end;
  }
  return 0;
}

// Keeps the lines of a traceback that name a line of a file. Those of C functions and of local variables are dropped.
std::string lua_calls_in(std::string_view traceback) {
  std::string calls;
  std::size_t count = 0;
  for (const std::string_view line : split(traceback, "\n")) {
    const bool is_call = line.size() > 1 && line[0] == '\t' && line[1] != '\t' && line[1] != ' ' && line[1] != '[';
    if (is_call && length_of_location(line) > 0 && count++ < most_failure_calls)
      calls.append(line.substr(1, longest_failure_line)).push_back('\n');
  }
  return calls;
}

// Returns the length of the number or address that starts the text, such as "-1.5e+09" or "0x7f3a", or 0.
std::size_t length_of_number(std::string_view text) {
  const auto skip = [text](std::size_t from, std::string_view letters) {
    return std::min(text.find_first_not_of(letters, from), text.size());
  };
  if (text.starts_with("0x")) return skip(2, "0123456789abcdefABCDEF");
  const std::size_t first = text.starts_with('-') ? 1 : 0;
  std::size_t end = skip(first, "0123456789");
  if (end == first) return 0;
  for (const std::string_view joint : {".", "e+", "e-"}) {
    const std::size_t digits = end + joint.size();
    if (text.substr(end).starts_with(joint) && skip(digits, "0123456789") > digits) end = skip(digits, "0123456789");
  }
  return end;
}

// The digits of a name such as "player2" stay, and so does the line number of "main.lua:41:".
std::string without_numbers(std::string_view message) {
  std::string plain;
  while (!message.empty()) {
    std::size_t length = 1;
    const bool is_line_number = message.front() == ':' && !plain.empty() && is_name_start(plain.back());
    if (is_name_start(message.front()) || is_line_number) {
      while (length < message.size() && is_decimal_digit(message[length])) ++length;
    } else if (const std::size_t number = length_of_number(message); number > 0) {
      plain += '#';
      message.remove_prefix(number);
      continue;
    }
    plain += message.substr(0, length);
    message.remove_prefix(length);
  }
  return plain;
}

// An abort, or a bad pointer that is passed to a library, has its innermost calls in that library. A bare address is
// code that was made at run time, and lies elsewhere in each run.
bool is_in_the_program(std::string_view call) {
  const std::size_t plus = call.rfind("+0x");
  if (plus == std::string_view::npos) return false;
  const std::string module = lowercase(std::string(call.substr(0, plus))) + ".";
  return module.find(".so.") == std::string::npos && !module.ends_with(".dll.");
}

std::string_view place_of_crash(std::vector<std::string_view> calls) {
  std::erase_if(calls, [](std::string_view call) { return !is_in_the_program(call); });
  if (calls.empty()) return "";
  // The stack runs out at any instruction of a recursion, so one of the recursion's own calls stands for it.
  std::string_view repeated;
  for (const std::string_view call : calls) {
    if (std::ranges::count(calls, call) >= runaway_repeats) repeated = std::max(repeated, call);
  }
  const std::string_view call = repeated.empty() ? calls.front() : repeated;
  return call.substr(call.find_first_not_of(' '));
}

}  // namespace

RunFailure RunFailure::of_error(std::string_view text) {
  const std::size_t traceback = std::min(text.find("\nstack traceback:"), text.size());
  std::string_view head = text.substr(0, traceback);
  std::string message(take_token(head, "\n"));
  // A first line that stands apart is only a heading, as in the error of a thread.
  if (message.empty() || head.starts_with('\n')) {
    const std::vector<std::string_view> rest = split(head, "\n");
    if (!rest.empty()) message.append(message.empty() ? "" : " ").append(rest.front());
  }
  return {.message = message.substr(0, longest_failure_line), .calls = lua_calls_in(text.substr(traceback))};
}

RunFailure RunFailure::of_hang(std::string_view traceback) {
  return {.kind = Kind::hang, .message = "the game hangs", .calls = lua_calls_in(traceback)};
}

std::string RunFailure::place() const {
  const std::vector<std::string_view> lines = split(calls, "\n");
  if (lines.empty()) return kind == Kind::hang && frame == 0 ? "its start" : "";
  if (kind == Kind::crash) return std::string(place_of_crash(lines));
  if (kind == Kind::error) return std::string(lines.front().substr(0, length_of_location(lines.front())));
  // Only the outermost function is certain to be running wherever the loop is interrupted, and not at one line.
  const std::string_view outermost = lines.back();
  const std::size_t end = length_of_location(outermost);
  return fmt::format("{}{}", outermost.substr(0, outermost.substr(0, end).rfind(':')), outermost.substr(end));
}

std::string RunFailure::signature() const {
  return fmt::format("{}\n{}\n{}", kind_names.at(static_cast<std::size_t>(kind)), without_numbers(message), place());
}

std::string RunFailure::description() const {
  const std::string where = place();
  std::string text = message.starts_with(where) ? message : fmt::format("{}, at {}", message, where);
  std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte == 127; }, ' ');
  return text;
}

}  // namespace coinop
