/// @file
/// Parses a game's own command-line options, which follow `--`. See docs/cabinet.md.
#pragma once

#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace coinop {

/// A game's options, each written as `--name VALUE` or `--name=VALUE`.
///
///     const int wave = Arguments(setup.args, {"--wave"}).integer("--wave", 1, 99).value_or(1);
class Arguments {
 public:
  /// Parses `args`, accepting the names in `known`, which include their dashes. Throws an InputError for any other
  /// argument, for an option with no value, and for an option that is given twice.
  Arguments(std::span<const std::string> args, std::initializer_list<std::string_view> known);

  /// Returns an option's value, or nothing if the option was not given.
  std::optional<std::string> text(std::string_view name) const;
  /// Returns an option's value as an integer, or nothing if the option was not given. Throws an InputError unless the
  /// value is an integer from `low` to `high`, inclusive.
  std::optional<int> integer(std::string_view name, int low, int high) const;

 private:
  std::map<std::string, std::string, std::less<>> values_;
};

/// Throws an InputError unless `args` is empty. Call it in a game that has no options.
inline void refuse_arguments(std::span<const std::string> args) { [[maybe_unused]] const Arguments none(args, {}); }

}  // namespace coinop
