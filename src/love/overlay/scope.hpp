// The names that the console and --eval can use. A name is the first of these that exists:
//
//   1. a variable of a call that was in progress at the game's error, the innermost first
//   2. a local of main.lua
//   3. a global
//   4. a local of another file, unless two files have different values under that name
//   5. `locals_of`, whose result has the locals of one file as its fields
//
// An assignment changes that variable, or else sets a global.
#pragma once

#include "love/overlay/file_locals.hpp"

namespace coinop::love {

// Pushes a table to use as a function's environment. A function that is defined in it keeps the environment, so
// `locals` must last for as long as the game's code can run.
void push_scope(lua_State* state, FileLocals& locals);

}  // namespace coinop::love
