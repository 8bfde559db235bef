// Everything that can destroy a ship under the arcade rules, from a rock to a boss's bolt. All are one struct, and what
// sets a breed apart is its row of Traits.
#pragma once

#include <coinop/pool.hpp>

#include <cstdint>

#include "asteroids/looks.hpp"

namespace asteroids {

class Arena;

enum class Breed : std::uint8_t {
  rock,
  crystal,
  magma,
  ice,
  phantom,
  iron,
  comet,
  saucer,
  sniper,
  mine,
  lancer,
  black_hole,
  pulsar,
  mothership,
  serpent,
  citadel,
  plate,    // orbits a boss
  segment,  // of a serpent
  bolt,
  fuse,  // what is left of a magma rock, until it blows up
};

enum class Role : std::uint8_t {
  quarry,   // must be destroyed to clear the wave
  boss,     // likewise, and has a health bar
  scenery,  // stays until the wave is cleared
  visitor,  // crosses the screen once, and does not wrap round
};

struct Hazard;
using HazardId = coinop::Handle<Hazard>;

struct Hazard {
  Breed breed = Breed::rock;
  Body body{};
  int size = 0;  // of a rock, from 1 to 3
  int hit_points = 0;
  bool is_armored = false;
  coinop::Color color{};
  float spin = 0;
  Outline outline{};
  int age = 0;          // in updates
  float ghost = 0;      // the seconds for which it can neither hit nor be hit
  float since_hit = 1;  // in seconds
  float timer = 0;      // the seconds until its next attack
  float rush = 0;       // the seconds left of a charge or a beam
  int attacks = 0;      // how many it has made
  Vec2 mark{};          // the point that it has taken aim at
  int last_player = 0;  // who hit it last, and so earns what it goes on to break
  HazardId id{};
  HazardId owner{};  // the boss that it is part of
  float orbit = 0;   // its distance from that boss
};

using Behavior = void (*)(Arena&, Hazard&);

// An attack repeats. It rests, then fixes its aim and shows that for `warning` seconds, and then strikes.
struct Attack {
  Behavior strike = nullptr;
  float rest = 0;
  float warning = 0;
  float speed = 0;  // of what it sends at its mark, or 0 if it takes no aim
  bool leads = false;
};

struct Traits {
  Role role = Role::quarry;
  float radius = 0;    // of a rock, by its size instead
  int hit_points = 1;  // 0 if nothing can break it
  int points = 0;      // of a rock, by its size instead
  coinop::Color color{};
  int size = 0;  // at which a rock enters a wave
  bool stops_shots = true;
  Behavior enter = nullptr;
  Behavior steer = nullptr;  // in each update, before it drifts
  Behavior shatter = nullptr;
  Attack attack{};
};

const Traits& traits_of(Breed breed);

inline constexpr float blast_radius = 95;
inline constexpr float crushing_speed = 110;  // of iron
inline constexpr float beam_length = 250;
inline constexpr float beam_time = 2.6F;
inline constexpr float pull_range = 250;

// From a point to the hazard, across an edge if that is nearer and the hazard wraps round.
Vec2 offset_to(const Hazard& hazard, Vec2 from);
// How far a point is from the nearest part of the hazard that destroys ships.
float gap_to(const Hazard& hazard, Vec2 from);
// The acceleration that a black hole gives to what is at a point.
Vec2 pull_of(const Hazard& hole, Vec2 point);
bool is_warning(const Hazard& hazard);
bool can_be_shot(const Hazard& hazard);
// How many hits it takes to be rid of the hazard and its pieces.
int hits_to_clear(const Hazard& hazard);

}  // namespace asteroids
