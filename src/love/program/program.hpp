// Makes a LÖVE game into a Program like any other. A LÖVE game has its own main loop, but a Program is updated from
// outside. So the game's Lua code runs in a fiber: each update resumes the fiber, and love.graphics.present suspends
// it.
#pragma once

#include <functional>
#include <string>

#include "coinop/game.hpp"
#include "replay/run_options.hpp"

namespace coinop::lua {
class Vm;
}

namespace coinop::love {

// Loads a game from a folder or a .love file. Throws an InputError if it has no main.lua.
Program program(const std::string& path, const RunOptions& options);

// A test uses this to install itself in the game's Lua state. `on_start` is called before any of the game's code.
using StartHook = std::function<void(lua::Vm&)>;
Program program_with_hook(const std::string& path, const RunOptions& options, const StartHook& on_start);

}  // namespace coinop::love
