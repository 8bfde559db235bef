// Which game a command line or a recording means.
#pragma once

#include "app/options.hpp"
#include "replay/recording.hpp"

namespace coinop {

// `own` plays when none is named. Throws an InputError for a name that means no game, or two.
Program choose_game(const RunOptions& options, const Recording* replay, const Program& own, const Offer& offer);

// The way to a LÖVE game from the folder of its recording. It ends in the game's own name, never in ".".
std::string game_seen_from(const std::string& recording, const std::string& game);

}  // namespace coinop
