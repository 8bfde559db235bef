// Makes a LÖVE game swappable under --hot. src/hot swaps its code. The scripts of this folder swap its assets, and let
// it go on after an error.
#pragma once

#include <memory>

#include "devtools/hot/swapper.hpp"

namespace coinop::lua {
class Vm;
}

namespace coinop::love {

// Returns null without --hot. Call this before any of the game's code has run, and destroy the result before the Vm.
std::unique_ptr<Swapper> attach_swapper(lua::Vm& vm);

}  // namespace coinop::love
