// The bot: it sees what a player sees, and has the same eight directions.
#pragma once

#include <coinop/bot.hpp>

#include "submarine/sea.hpp"

namespace submarine {

Controls pilot(const Sea& sea, const coinop::Bot& bot);

}  // namespace submarine
