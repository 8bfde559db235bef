// LÖVE's names for keys (KeyConstant) and for scancodes (Scancode). Most names are in both lists.
#pragma once

#include <optional>
#include <string_view>

#include "coinop/buttons.hpp"

namespace coinop::love {

// These two return "unknown" for a value that has no name.
std::string_view scancode_name(int scancode);
std::string_view key_name(Key key);

std::optional<int> scancode_named(std::string_view name);
// Returns an equal string with static lifetime, or nothing if no key has that name.
std::optional<std::string_view> known_key_name(std::string_view name);

}  // namespace coinop::love
