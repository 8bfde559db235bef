// What the rows of the table of breeds are made from. Each is a Behavior.
#pragma once

#include "asteroids/arcade/hazard.hpp"

namespace asteroids {

// rocks.cpp
void set_adrift(Arena& arena, Hazard& rock);
void split_in_two(Arena& arena, Hazard& rock);
void splinter(Arena& arena, Hazard& rock);
void spill_gems(Arena& arena, Hazard& rock);
void light_fuse(Arena& arena, Hazard& rock);
void blow_up(Arena& arena, Hazard& fuse);
void fade_out(Arena& arena, Hazard& rock);
void plough(Arena& arena, Hazard& iron);
void aim_comet(Arena& arena, Hazard& comet);

// foes.cpp
void enter_at_side(Arena& arena, Hazard& saucer);
void weave(Arena& arena, Hazard& saucer);
void fire_bolt(Arena& arena, Hazard& foe);
void creep(Arena& arena, Hazard& mine);
void stalk(Arena& arena, Hazard& lancer);
void charge(Arena& arena, Hazard& foe);
void take_post(Arena& arena, Hazard& star);
void pull(Arena& arena, Hazard& hole);
void light_beams(Arena& arena, Hazard& pulsar);

// bosses.cpp
void launch_mothership(Arena& arena, Hazard& boss);
void cruise(Arena& arena, Hazard& boss);
void fire_broadside(Arena& arena, Hazard& boss);
void hatch_serpent(Arena& arena, Hazard& head);
void slither(Arena& arena, Hazard& head);
void build_citadel(Arena& arena, Hazard& boss);
void aim_turret(Arena& arena, Hazard& boss);
void fire_citadel(Arena& arena, Hazard& boss);
void orbit_owner(Arena& arena, Hazard& plate);

// Fires `count` bolts, `spacing` radians apart, around the line to the foe's mark.
void fire_fan(Arena& arena, const Hazard& foe, int count, float spacing);
// Turns a hazard towards a direction, at up to `rate` radians a second.
void turn_towards(Hazard& hazard, Vec2 direction, float rate);

}  // namespace asteroids
