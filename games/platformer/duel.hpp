// How the bot fights the owl, where no route can help it.
#pragma once

#include "platformer/rehearsal.hpp"

namespace platformer {

inline bool is_duelling(const Stage& stage) { return stage.owl() != nullptr && stage.owl()->is_awake(); }

// Chooses the next short move. It does not respond to what the owl began less than `reaction` updates ago. A `daring`
// bot also stomps the owl as it sweeps past.
Rehearsal duel(const Rehearsal& start, int reaction, bool daring);

}  // namespace platformer
