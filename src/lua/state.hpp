// Opens and closes the Lua state of a Vm. Outside a browser it gets a faster allocator: see native/small_blocks.hpp.
#pragma once

#include <lua.hpp>

namespace coinop::lua {

// Returns null if there is no memory.
lua_State* open_state();
void close_state(lua_State* state);

}  // namespace coinop::lua
