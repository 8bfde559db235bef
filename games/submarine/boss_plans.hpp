// What makes each boss itself: its body, and the attacks that it draws from in each third of its health.
#pragma once

#include <array>
#include <span>

#include "submarine/creatures.hpp"

namespace submarine {

inline constexpr int boss_phases = 3;

enum class Beast : std::uint8_t { crab, kraken, wyrm, angler };

enum class Attack : std::uint8_t {
  spit,    // fans of shots
  lunge,   // the whole body, down a lane
  beam,    // from the weak spot
  brood,   // calls creatures
  punch,   // a claw, down a lane
  wall,    // walls of shots, each with a gap
  lob,     // shots that arc down
  grasp,   // tentacles from the top and the bottom
  spiral,  // arms of shots that turn
  inhale,  // tows the submarine in, with creatures behind it
  flame,   // a sweeping stream of shots
  erupt,   // geysers
  coil,    // the whole body, along a wave from the right
  ambush,  // the same from behind
};

struct AttackOdds {
  Attack attack;
  std::array<int, boss_phases> shares;  // of each phase's chance bag
};

struct BossPlan {
  std::string_view name;
  Beast beast;
  int rank;  // 1 for the first that the player meets
  int health;
  float rest;  // between attacks. Each phase takes 0.3 s off.
  float radius;
  float post_x;
  coinop::Circle weak_spot;  // from its centre, as the mouth is
  Vec2 mouth;
  Orb::Look shot;
  Species brood;
  std::span<const AttackOdds> attacks;

  int points() const { return 5000 * rank; }
};

// Old Lantern, tougher and more restless at each meeting.
BossPlan classic_boss(int rank);
// `dive` is from 0.
const BossPlan& campaign_boss(int dive);

}  // namespace submarine
