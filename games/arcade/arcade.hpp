#pragma once

#include <coinop/game.hpp>

#include <vector>

namespace arcade {

// A menu of these games, each shown as its bot plays it. It opens on the first.
coinop::Program program(const std::vector<coinop::Program>& games);

}  // namespace arcade
