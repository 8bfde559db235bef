// Matches as POSIX's fnmatch does in the "C" locale: byte by byte, with a backslash to escape the next one.
#include "os/glob.hpp"

#include <array>
#include <cctype>
#include <optional>
#include <string_view>
#include <utility>

namespace coinop::os {
namespace {

int folded(char byte) { return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : static_cast<unsigned char>(byte); }

// Removes a class such as "[:digit:]" from the start of `set`, and returns whether it holds the byte.
std::optional<bool> take_class(std::string_view& set, char byte) {
  constexpr auto classes = std::to_array<std::pair<std::string_view, int (*)(int)>>({{"[:alnum:]", std::isalnum},
                                                                                     {"[:alpha:]", std::isalpha},
                                                                                     {"[:digit:]", std::isdigit},
                                                                                     {"[:lower:]", std::islower},
                                                                                     {"[:punct:]", std::ispunct},
                                                                                     {"[:space:]", std::isspace},
                                                                                     {"[:upper:]", std::isupper},
                                                                                     {"[:xdigit:]", std::isxdigit}});
  for (const auto& [name, holds] : classes) {
    if (!set.starts_with(name)) continue;
    set.remove_prefix(name.size());
    return holds(static_cast<unsigned char>(byte)) != 0;
  }
  return std::nullopt;
}

int take_literal(std::string_view& pattern) {
  if (pattern.size() > 1 && pattern.front() == '\\') pattern.remove_prefix(1);
  const int byte = folded(pattern.front());
  pattern.remove_prefix(1);
  return byte;
}

// Removes a set such as "[!a-z]" from the start of `pattern`, and returns whether it holds the byte. A bracket that is
// never closed starts no set.
std::optional<bool> take_set(std::string_view& pattern, char byte) {
  std::string_view set = pattern.substr(1);
  const bool is_negated = set.starts_with('!') || set.starts_with('^');
  if (is_negated) set.remove_prefix(1);
  bool holds = false;
  for (bool is_first = true; !set.empty() && (is_first || set.front() != ']'); is_first = false) {
    if (const auto in_class = take_class(set, byte)) {
      holds = holds || *in_class;
      continue;
    }
    const int low = take_literal(set);
    const bool is_range = set.size() > 1 && set[0] == '-' && set[1] != ']';
    if (is_range) set.remove_prefix(1);
    const int high = is_range ? take_literal(set) : low;
    holds = holds || (low <= folded(byte) && folded(byte) <= high);
  }
  if (set.empty()) return std::nullopt;
  pattern = set.substr(1);
  return holds != is_negated;
}

// Removes from the start of `pattern` the part that stands for one byte, and returns whether it matches.
bool take_match(std::string_view& pattern, char byte, bool allows_wildcard) {
  if (pattern.front() == '?') {
    pattern.remove_prefix(1);
    return allows_wildcard;
  }
  if (const auto in_set = pattern.front() == '[' ? take_set(pattern, byte) : std::nullopt)
    return *in_set && allows_wildcard;
  return take_literal(pattern) == folded(byte);
}

}  // namespace

// After a mismatch, only the last star takes one more byte, so no pattern needs more than quadratic time.
bool matches_glob(const std::string& pattern, const std::string& name, bool crosses_folders) {
  const auto allows_wildcard = [&](std::size_t at) { return crosses_folders || name[at] != '/'; };
  std::string_view rest = pattern;
  std::optional<std::string_view> after_star;
  std::size_t star_end = 0;
  for (std::size_t at = 0; at < name.size();) {
    if (rest.starts_with('*')) {
      rest.remove_prefix(1);
      after_star = rest;
      star_end = at;
    } else if (!rest.empty() && take_match(rest, name[at], allows_wildcard(at))) {
      ++at;
    } else if (after_star && allows_wildcard(star_end)) {
      rest = *after_star;
      at = ++star_end;
    } else {
      return false;
    }
  }
  return rest.find_first_not_of('*') == std::string_view::npos;
}

}  // namespace coinop::os
