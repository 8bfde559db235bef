#include "coinop/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "coinop/error.hpp"
#include "core/strings.hpp"

namespace coinop {

Arguments::Arguments(std::span<const std::string> args, std::initializer_list<std::string_view> known) {
  for (auto word = args.begin(); word != args.end(); ++word) {
    const std::size_t equals = word->find('=');
    const std::string name = word->substr(0, equals);
    if (std::ranges::find(known, name) == known.end()) {
      throw InputError(fmt::format("this game takes {}, not {}",
                                   std::empty(known) ? "no arguments" : "only " + either(known), quote(*word)));
    }
    std::string value = equals == std::string::npos ? "" : word->substr(equals + 1);
    if (equals == std::string::npos && word + 1 != args.end()) value = *++word;
    if (value.empty()) throw InputError(fmt::format("{} needs a value", name));
    if (!values_.emplace(name, value).second) throw InputError(fmt::format("{} is given twice", name));
  }
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  const auto found = values_.find(name);
  return found != values_.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<int> Arguments::integer(std::string_view name, int low, int high) const {
  const std::optional<std::string> given = text(name);
  if (!given) return std::nullopt;
  const std::optional<int> number = parse_number<int>(*given);
  if (number && *number >= low && *number <= high) return number;
  throw InputError(fmt::format("{} takes a whole number from {} to {}, not {}", name, low, high, quote(*given)));
}

}  // namespace coinop
