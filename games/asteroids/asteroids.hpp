#pragma once

#include <coinop/game.hpp>

namespace asteroids {

coinop::Program program();

}  // namespace asteroids
