// UTF-8 helpers.
#pragma once

#include <string>
#include <string_view>

#include "coinop/matches.hpp"

namespace coinop {

// One view for each code point, to reveal or animate text letter by letter. Throws if `text` is not UTF-8.
Matches<std::string_view> letters(std::string_view text);

// These change A to Z only.
std::string lowercase(std::string_view text);
std::string uppercase(std::string_view text);

}  // namespace coinop
