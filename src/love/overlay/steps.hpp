// A step leads from a Lua value to one that it holds: a field, an upvalue or the metatable. It is plain text, so a path
// of steps keeps nothing alive. A key that is an object is known by its address, and so only within one run.
//
// Like lua/debug, this runs none of the game's code and creates no Lua object. Each `index` must be absolute.
#pragma once

#include <span>
#include <string>
#include <string_view>

struct lua_State;

namespace coinop::love {

inline constexpr const char* metatable_step = "m";

// The step to the field whose key is at `index`.
std::string key_step(lua_State* state, int index);
std::string name_step(std::string_view name);
std::string upvalue_step(std::string_view name);

// Replaces the value on top of the stack with the one that the steps lead to from it, or with nil.
void follow_steps(lua_State* state, std::span<const std::string> steps);
// Returns the number of the function's upvalue of this name, or 0 if it has none.
int upvalue_number(lua_State* state, int index, std::string_view name);

}  // namespace coinop::love
