// Turns a volley into shots.
#pragma once

#include "starpath/rules/volley.hpp"
#include "starpath/stage/mover.hpp"

namespace starpath {

struct Gun {
  Side side = Side::player;
  Mount owner{};            // the gun moves with it, and stops when it dies
  coinop::Vec2 position{};  // of a gun with no owner
  float angle = 0;          // added to the owner's
  coinop::Color color{};
  coinop::Life spares{};      // an enemy that its shots pass through: the one that they split on
  std::string_view source{};  // the title of the enemy behind it
};

// How far from its owner's middle a shot starts.
float muzzle_reach(const Mover& owner, Side side);

// False if nothing came of it: lightning with no enemy in reach. The volley must outlive the field.
bool fire(Field& field, const Volley& volley, const Gun& gun);

}  // namespace starpath
