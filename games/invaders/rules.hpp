// Where the tutorial and the 1978 machine disagree. All of it concerns the gunner.
#pragma once

namespace invaders {

struct Rules {
  float start_x = 0;  // of the gunner's left edge
  int wreck_frames = 0;
  bool respawns_in_place = false;  // at once, where otherwise the next gunner arrives as the first did
  bool is_hit_in_box = false;      // by a bomb's head, where otherwise lit pixels must meet
};

inline constexpr Rules machine_rules{.start_x = 16, .wreck_frames = 60};
inline constexpr Rules tutorial_rules{
    .start_x = 104, .wreck_frames = 120, .respawns_in_place = true, .is_hit_in_box = true};

}  // namespace invaders
