#include "input/line_reader.hpp"

#include <fmt/format.h>

#include <cmath>

#include "coinop/data.hpp"
#include "coinop/error.hpp"
#include "coinop/text.hpp"

namespace coinop {
namespace {

constexpr std::string_view blanks = " \t";

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

}  // namespace

LineReader::LineReader(std::string_view bytes, std::string file)
    : file_(std::move(file)), unread_(plain_text(bytes, file_)) {}

bool LineReader::next_line() {
  while (!unread_.empty()) {
    const std::string_view line = unread_.substr(0, unread_.find_first_of("\r\n"));
    unread_.remove_prefix(line.size());
    unread_.remove_prefix(unread_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, unread_.size()));
    ++line_number_;
    line_ = rest_ = trimmed(line);
    if (!at_line_end()) return true;
  }
  return false;
}

bool LineReader::at_line_end() const { return rest_.empty() || rest_.front() == '#'; }

std::string LineReader::word(std::string_view what) {
  if (at_line_end()) fail(fmt::format("expected {}, but the line ends", what));
  return lowercase(take(rest_.find_first_of(" \t#")));
}

std::string LineReader::string(std::string_view what) {
  std::size_t end = 1;
  while (end < rest_.size() && rest_[end] != '"') end += rest_[end] == '\\' ? 2 : 1;
  if (!rest_.starts_with('"') || end >= rest_.size()) fail(fmt::format("expected {} in double quotes", what));
  try {
    return Data::parse(take(end + 1), file_).text();
  } catch (const InputError&) {
    fail(fmt::format("{} is not UTF-8 with JSON's escapes", what));
  }
}

float LineReader::number(std::string_view what) {
  const std::string text = word(what);
  const auto value = parse_number<float>(std::string_view(text).substr(text.starts_with('+') ? 1 : 0));
  if (!value || !std::isfinite(*value)) fail(fmt::format("expected {}, not {}", what, quote(text)));
  return *value;
}

bool LineReader::take_word(std::string_view wanted) {
  return lowercase(rest_.substr(0, rest_.find_first_of(" \t#"))) == wanted && !take(wanted.size()).empty();
}

bool LineReader::take_lone_hash() { return (rest_ == "#" || rest_.starts_with("# at ")) && !take(1).empty(); }

void LineReader::finish_line() const {
  if (!at_line_end()) fail(fmt::format("unexpected {} at the end of the line", quote(rest_)));
}

void LineReader::fail(std::string_view cause) const {
  throw InputError(fmt::format("{}:{}: {}", file_, std::max(line_number_, 1), cause));
}

std::string_view LineReader::take(std::size_t count) {
  const std::string_view taken = rest_.substr(0, count);
  rest_ = trimmed(rest_.substr(taken.size()));
  return taken;
}

}  // namespace coinop
