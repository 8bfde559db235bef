// Capitals and small letters. The tables are those of the C library's C.UTF-8 locale, so the player's own locale
// cannot change what a game draws.
#include <utf8.h>

#include <algorithm>
#include <clocale>
#include <cwctype>

#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/strings.hpp"

namespace coinop {
namespace {

constexpr char32_t ascii_end = 128;

locale_t unicode_locale() {
  static locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  if (locale == nullptr) throw Error("cannot change the case of a letter, as this system lacks the locale C.UTF-8");
  return locale;
}

char32_t small_letter_of(char32_t letter) {
  if (letter < ascii_end) return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
  // Keywords and the names of save folders are compared in lower case, so "İ" must not pass for an ASCII "i".
  const char32_t small = towlower_l(letter, unicode_locale());
  return small < ascii_end ? letter : small;
}

// Calls `append(letter, result)` for each code point, and copies any byte that is not part of one.
std::string with_each_letter(std::string_view text, void (*append)(char32_t, std::string&)) {
  std::string result;
  while (!text.empty()) {
    const auto valid = static_cast<std::size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin());
    for (std::string_view run = text.substr(0, valid); !run.empty();) append(take_code_point(run), result);
    result += text.substr(valid, 1);
    text.remove_prefix(std::min(valid + 1, text.size()));
  }
  return result;
}

}  // namespace

char32_t to_upper(char32_t letter) {
  if (letter < ascii_end) return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
  return towupper_l(letter, unicode_locale());
}

std::string lowercase(std::string_view text) {
  return with_each_letter(text,
                          [](char32_t letter, std::string& result) { result += to_utf8(small_letter_of(letter)); });
}

std::string uppercase(std::string_view text) {
  return with_each_letter(
      text, [](char32_t letter, std::string& result) { result += letter == U'ß' ? "SS" : to_utf8(to_upper(letter)); });
}

}  // namespace coinop
