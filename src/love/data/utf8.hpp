// Lua 5.3's `utf8` library, which LÖVE provides and LuaJIT lacks.
#pragma once

#include "love/core/call.hpp"

namespace coinop::love {

// Returns the library's table to Lua.
Results open_utf8(Call& call);

}  // namespace coinop::love
