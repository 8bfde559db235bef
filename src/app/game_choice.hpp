// Decides which game to run: the one that the command line names, the one that a recording was made with, or the
// default. A name may be that of a built-in game or the path of a LÖVE game.
#pragma once

#include "app/options.hpp"
#include "coinop/error.hpp"
#include "replay/recording.hpp"

namespace coinop {

// The LÖVE game of a recording is in none of the places that it names.
class MissingGame : public InputError {
 public:
  using InputError::InputError;
};

// Throws an InputError for a name that means no game, or two.
Program choose_game(const RunOptions& options, const Recording* replay, const Program& default_game,
                    const CommandSpec& spec);

}  // namespace coinop
