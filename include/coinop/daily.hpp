/// @file
/// The date, and a seed that is the same for everyone on that date. See docs/runs.md.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "coinop/game.hpp"

namespace coinop {

/// Returns the date in UTC, as days since 1 January 1970. A replay gets the recorded date.
int today(const Setup& setup);
/// Returns the seed of a game's daily round, which is the same on every machine. `game` is its Config::name.
std::uint64_t daily_seed(std::string_view game, int day);
/// Formats a day as "2030-01-31".
std::string date_text(int day);

}  // namespace coinop
