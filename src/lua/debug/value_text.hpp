// Writes Lua values as text for a person to read. It calls no metamethod, not even __tostring, and shows no address.
// The text is always UTF-8 with no control characters in a line, and its size is bounded, whatever the value.
//
// Each `index` must be absolute, and the stack must have `spare_slots` free.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

struct lua_State;

namespace coinop::lua {

// Returns one line, which is cut off at about `width` bytes. A table shows its first fields, but not its functions or
// what its own tables hold.
std::string summary(lua_State* state, int index, std::size_t width = 100);
// This is `summary` without what a player may have typed: a string shows only its length, and a table nothing.
std::string redacted_summary(lua_State* state, int index);
// Returns a table with all that it holds, over several lines if need be. A table that occurs twice is written once.
std::string pretty_text(lua_State* state, int index);
// Returns a key as a table constructor has it: `name`, `[1]` or `["two words"]`.
std::string key_text(lua_State* state, int index);

}  // namespace coinop::lua
