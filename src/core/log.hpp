// Warnings, for problems that do not stop the game.
#pragma once

#include <string_view>

namespace coinop {

// Writes "warning: " and the message to standard error, as one line.
void warn(std::string_view message);

}  // namespace coinop
