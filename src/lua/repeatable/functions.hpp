// The C++ functions that the scripts of this folder find in the private table. start.lua is the place to begin reading.
#pragma once

#include "lua/binding.hpp"

namespace coinop::lua {

Functions repeatable_functions();

}  // namespace coinop::lua
