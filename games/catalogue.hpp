// The games that ship with Coinop, in the arcade's order. It opens on the first, between the last and the second.
#pragma once

#include <vector>

#include "asteroids/asteroids.hpp"
#include "invaders/invaders.hpp"
#include "platformer/platformer.hpp"
#include "starpath/starpath.hpp"
#include "submarine/submarine.hpp"

namespace arcade {

inline std::vector<coinop::Program> catalogue() {
  return {submarine::program(), platformer::program(), starpath::program(), asteroids::program(), invaders::program()};
}

}  // namespace arcade
