// Opens a game's window under the game's own identity: its name, by which a Linux desktop groups windows and finds
// their desktop entry, and its icon.
#pragma once

#include <string>

#include "coinop/game.hpp"
#include "platform/window.hpp"

namespace coinop {

// Returns a C++ game's Config::name, or the name of a LÖVE game's folder or file without ".love".
std::string short_name(const Config& config);

// `name` becomes the X11 class and the Wayland app id. If it is empty, those are the name of the program.
Window open_game_window(const Config& config, const std::string& name);

}  // namespace coinop
