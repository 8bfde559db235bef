// Converts text between upper and lower case. The tables are Coinop's own, so that neither the player's system nor
// their locale can change what a game draws.
#include <utf8.h>

#include <algorithm>
#include <span>

#include "coinop/text.hpp"
#include "core/case_tables.hpp"
#include "core/strings.hpp"

namespace coinop {
namespace {

constexpr char32_t ascii_end = 128;

char32_t mapped_by(std::span<const CaseRun> runs, char32_t code_point) {
  const auto point = static_cast<int>(code_point);
  const auto run = std::ranges::lower_bound(runs, point, {}, &CaseRun::last);
  const bool is_in_run = run != runs.end() && point >= run->first && (point - run->first) % run->step == 0;
  return is_in_run ? point + run->shift : code_point;
}

char32_t to_lower(char32_t code_point) {
  if (code_point < ascii_end) return code_point >= 'A' && code_point <= 'Z' ? code_point - 'A' + 'a' : code_point;
  // Keywords and the names of save folders are compared in lower case, so "İ" must not pass for an ASCII "i".
  const char32_t lower = mapped_by(runs_to_lower, code_point);
  return lower < ascii_end ? code_point : lower;
}

// Calls `append(code_point, result)` for each code point, and copies any byte that is not part of one.
std::string map_code_points(std::string_view text, void (*append)(char32_t, std::string&)) {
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

char32_t to_upper(char32_t code_point) {
  if (code_point < ascii_end) return code_point >= 'a' && code_point <= 'z' ? code_point - 'a' + 'A' : code_point;
  return mapped_by(runs_to_upper, code_point);
}

std::string lowercase(std::string_view text) {
  return map_code_points(text,
                         [](char32_t code_point, std::string& result) { result += to_utf8(to_lower(code_point)); });
}

std::string uppercase(std::string_view text) {
  return map_code_points(text, [](char32_t code_point, std::string& result) {
    result += code_point == U'ß' ? "SS" : to_utf8(to_upper(code_point));
  });
}

}  // namespace coinop
