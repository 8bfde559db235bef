// Captures the variables of the game's calls in progress, so that they can be shown after an error has unwound them.
//
// The capture is a Lua list with one frame for each call, innermost first. A frame is a list too: its title, such as
// "main.lua:12: in function 'update'", and then each variable's name and value in turn. It cannot be keyed by name,
// because the variable that explains an error is so often nil.
#pragma once

#include <lua.hpp>

#include <string>
#include <string_view>

#include "coinop/callback.hpp"

namespace coinop::lua {

// Whether a function that lua_getinfo has described with "S" is the game's own, and neither C nor a built-in script.
bool is_games_code(const lua_Debug& function);

// Pushes a capture of the state's own stack. The innermost frame also has its function's upvalues, unless they are
// functions. This may raise a Lua error, if memory or the stack runs out.
void push_call_frames(lua_State* state);

// Calls `visit` for each variable of the frame at the absolute `index`, with the value on top of the stack. `slot` is
// the value's place in the frame.
void for_each_variable(lua_State* state, int index, Callback<void(std::string_view name, int slot)> visit);

// Returns "locals:" and then the frames of the capture at `index`, each line after a line break. Returns nothing if no
// frame has a variable. value_text.hpp says what redacting leaves out.
std::string call_frames_text(lua_State* state, int index, bool is_redacted);

}  // namespace coinop::lua
