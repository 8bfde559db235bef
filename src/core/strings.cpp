#include "core/strings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>

#include "coinop/error.hpp"
#include "coinop/text.hpp"

namespace coinop {
namespace {

// An edit inserts, deletes or replaces one character, or swaps two neighbours. Equal strings pass too.
bool is_one_edit_apart(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty() && a.front() == b.front()) a.remove_prefix(1), b.remove_prefix(1);
  while (!a.empty() && !b.empty() && a.back() == b.back()) a.remove_suffix(1), b.remove_suffix(1);
  return std::max(a.size(), b.size()) <= 1 || (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

}  // namespace

bool is_utf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

char32_t take_code_point(std::string_view& text) {
  const char* next = text.data();
  try {
    const char32_t code_point = utf8::next(next, text.data() + text.size());
    text.remove_prefix(next - text.data());
    return code_point;
  } catch (const utf8::exception&) {
    throw Error(fmt::format("text is not UTF-8 at {}", quote(text)));
  }
}

std::string to_utf8(char32_t code_point) {
  std::string text;
  utf8::append(code_point, std::back_inserter(text));
  return text;
}

Matches<std::string_view> letters(std::string_view text) {
  Matches<std::string_view> result;
  while (!text.empty()) {
    const std::string_view before = text;
    take_code_point(text);
    result.push_back(before.substr(0, before.size() - text.size()));
  }
  return result;
}

std::string_view take_token(std::string_view& rest, std::string_view delimiters) {
  const std::string_view token = rest.substr(0, rest.find_first_of(delimiters));
  rest.remove_prefix(std::min(rest.size(), token.size() + 1));
  return token;
}

std::vector<std::string_view> split(std::string_view text, std::string_view delimiters) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    if (const std::string_view part = take_token(text, delimiters); !part.empty()) parts.push_back(part);
  }
  return parts;
}

std::string_view plain_text(std::string_view bytes, std::string_view file) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    throw InputError(fmt::format("{}:1: this file is UTF-16; save it as UTF-8", file));
  }
  return bytes.substr(utf8::starts_with_bom(bytes.begin(), bytes.end()) ? 3 : 0);
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 60;
  return fmt::format("{:?}{}", text.substr(0, longest), text.size() > longest ? "..." : "");
}

std::string either(std::span<const std::string_view> choices) {
  if (choices.size() < 2) return std::string(choices.empty() ? "nothing" : choices.front());
  return fmt::format("{} or {}", fmt::join(choices.first(choices.size() - 1), ", "), choices.back());
}

std::string suggestion(std::string_view word, std::span<const std::string_view> choices) {
  const auto near =
      std::ranges::find_if(choices, [&](std::string_view choice) { return is_one_edit_apart(word, choice); });
  return near == choices.end() || word.size() < 3 ? "" : fmt::format(" (did you mean {}?)", quote(*near));
}

}  // namespace coinop
