// Lua 5.3's `utf8` library, which LuaJIT lacks.
#pragma once

#include "lua/call.hpp"

namespace coinop::lua {

// Returns the library's table to Lua.
Results open_utf8(Call& call);

}  // namespace coinop::lua
