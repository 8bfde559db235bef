#pragma once

#include "asteroids/field.hpp"

namespace asteroids {

// What a fair player would do now: flee a rock that is about to hit, or else shoot the handiest.
Controls pilot(const Field& field, const coinop::Bot& bot);

}  // namespace asteroids
