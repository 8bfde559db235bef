// UTF-8 helpers.
#pragma once

#include <string>
#include <string_view>

#include "coinop/matches.hpp"

namespace coinop {

// One view for each code point, to reveal or animate text letter by letter. Throws if `text` is not UTF-8.
Matches<std::string_view> letters(std::string_view text);

// These change the letters of every script, by the same rules in every locale. Bytes that are not UTF-8 are kept.
std::string lowercase(std::string_view text);
std::string uppercase(std::string_view text);

}  // namespace coinop
