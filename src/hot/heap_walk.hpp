// Finds the closures of some files, wherever in a Lua state they are held. It visits all that the state can reach, and
// nothing that is garbage, so its time depends on the size of the game's data and not on how long the game has run.
#pragma once

#include "lua/call.hpp"

namespace coinop::lua {

// The argument is a table with a list for each chunk name, such as "@main.lua", and each closure is added to the list
// of its chunk. Returns a list of the tables, functions and coroutines that hold any of them. The calling coroutine's
// own stack is left out.
Results find_closures(Call& call);

}  // namespace coinop::lua
