// The message box that tells a player why a shipped game has stopped. A player who started the game from the desktop
// never sees its standard error. The box needs no window and no OpenGL, so it can also report that there is neither.
#pragma once

#include <string>
#include <string_view>

#include "replay/crash_log.hpp"

namespace coinop {

// Waits for the player to close the box. It does nothing where there is no display.
void show_error_box(const std::string& title, const LoggedError& error);

// If a crashed game has started this process to show its message, this shows it and returns true.
bool show_message_of_crash();

// Returns the name of this program's file, without ".exe". In a packed folder that is the name of the game.
std::string program_name();

// Whether the arguments ask for a headless run, for errors that come before they have been parsed.
bool asks_for_headless(int argc, char** argv);

}  // namespace coinop
