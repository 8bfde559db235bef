// Every file of LÖVE's API that deals with Lua includes this header, directly or through its own. It brings in the
// binding (lua/binding.hpp), fast paths (lua/fast_path.hpp) and fmt, and lets the code use their names unqualified.
#pragma once

#include "lua/vm.hpp"

namespace coinop::love {
using namespace lua;
}  // namespace coinop::love
