#pragma once

#include <coinop/bot.hpp>

#include "invaders/field.hpp"

namespace invaders {

// What a good player would do now: keep from under the bombs, trim the rack's sides, and lead each target. The bot's
// skill decides how soon it sees a bomb, and how far it misjudges where its own gunner stands.
Controls tactics(const Field& field, coinop::Bot& bot);

}  // namespace invaders
