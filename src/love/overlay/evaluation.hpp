// Runs the code of the console and of --eval in a game's Lua state. The code can change whatever the game can. But code
// that only reads leaves the run as it was, because the clock is held and the random generators are put back.
#pragma once

#include <optional>
#include <string>

#include "devtools/inspector/debuggee.hpp"
#include "love/overlay/file_locals.hpp"

namespace coinop::love {

// Returns Lua's message if the code is neither an expression nor statements. It needs no game.
std::optional<std::string> syntax_error(const std::string& code);

// This is Debuggee::evaluate. `state` is the game's main state, and scope.hpp says what the code's names mean.
Evaluation evaluate_in_game(lua_State* state, FileLocals& locals, const std::string& code,
                            std::optional<double> seconds);

}  // namespace coinop::love
