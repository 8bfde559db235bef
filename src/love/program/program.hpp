#pragma once

#include <functional>
#include <string>

#include "coinop/game.hpp"
#include "replay/run_options.hpp"

namespace coinop::love {

class Machine;

// The LÖVE game in a folder or a .love. Throws an InputError if it has no main.lua.
Program program(const std::string& path, const RunOptions& options);

// For a test, which runs in the game's Lua state between frames. `on_start` is called before any of the game's code.
using StartHook = std::function<void(Machine&)>;
Program program_with_hook(const std::string& path, const RunOptions& options, const StartHook& on_start);

}  // namespace coinop::love
