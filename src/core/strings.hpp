// Text handling that the framework's readers share.
#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace coinop {

bool is_utf8(std::string_view text);
// Takes the first code point off `text`. Throws if it is not UTF-8.
char32_t take_code_point(std::string_view& text);
std::string to_utf8(char32_t code_point);
// The letter itself if it has no capital of one code point.
char32_t to_upper(char32_t letter);

// A text file's content without its byte order mark. Refuses UTF-16 by name.
std::string_view plain_text(std::string_view bytes, std::string_view file);

// Users' text in quotes, escaped and cut short, to stand in a message.
std::string quote(std::string_view text);
// "a, b or c"
std::string either(std::span<const std::string_view> choices);
// ` (did you mean "space"?)` when one of `choices` is a slip away from `word`, otherwise nothing.
std::string suggestion(std::string_view word, std::span<const std::string_view> choices);

// The number that is the whole of `text`.
template <class Number, class... Base>
std::optional<Number> parse_number(std::string_view text, Base... base) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

}  // namespace coinop
