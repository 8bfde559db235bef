// An entry of guardians.json: a boss, as a body and the moves that it makes in turn.
#pragma once

#include "starpath/rules/enemy_kind.hpp"

namespace starpath {

enum class Motion : std::uint8_t {
  hold,
  center,  // to the middle of the field
  roam,    // from one random place to the next
  flee,    // to places far from the ship
  chase,   // nose first, at the ship
  swim,    // nose first, from side to side of the field
  ram,     // marks a lane through the ship, and rushes down it after the warning
  blink,   // marks a place, and is there after the warning
};

// After `warning`, it fires and summons. `seconds` after that, the next move starts.
struct Move {
  float seconds = 0;
  float warning = 0;
  Motion motion = Motion::hold;
  float speed = 0;
  float turn = 0;  // radians a second, towards the ship
  float spin = 0;  // if not 0, it turns at this rate wherever the ship is
  float pull = 0;  // the share of the ship's own speed at which it draws the ship in
  bool immune = false;
  std::vector<Volley> volleys{};
  std::size_t summons_kind = 0;
  int summons_count = 0;
};

struct Phase {
  float below = 1;  // the share of its HP at which it begins
  std::vector<Move> moves{};
};

// What goes along with the body. It grows back at each phase.
struct Retinue {
  EnemyKind kind{};
  int count = 0;
  float distance = 0;
  float spin = 0;      // radians a second round the body; at 0, they follow it in a line
  bool wards = false;  // the body is immune while one lives
};

struct GuardianKind {
  // `enemies` are the kinds that it may summon.
  static GuardianKind read(const coinop::Data& data, std::span<const EnemyKind> enemies);

  std::string name;
  std::string hint;  // how to fight it, shown as it arrives
  EnemyKind body;
  Retinue parts;
  std::vector<Phase> phases;
};

}  // namespace starpath
