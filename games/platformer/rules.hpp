// The game's numbers, in pixels and seconds.
#pragma once

#include <coinop/game.hpp>

namespace platformer {

using coinop::Rect;
using coinop::Vec2;

inline constexpr coinop::Size screen_size{800, 600};
inline constexpr float tile = 50;
inline constexpr float dt = coinop::Tick::dt;

// A thing's weight is the speed that it gains in a second of falling.
inline constexpr float usual_weight = 400;
inline constexpr float iron_weight = 1200;

// The stronger pushes the weaker.
inline constexpr int box_strength = 0;
inline constexpr int hero_strength = 10;
inline constexpr int iron_strength = 50;
inline constexpr int gloved_strength = 60;
inline constexpr int wall_strength = 100;

// The numbers that differ between the two sets of rules. Under both, a jump climbs two tiles and a spring six.
struct Movement {
  float walk_speed;
  float jump_speed;
  float hop_speed;  // off an enemy, when jump is not held
  float spring_speed;
  float rising_weight;
  float falling_weight;
  float diving_weight;
  float box_weight;
  bool has_dash;
};

inline constexpr Movement tutorial_movement{200, 300, 200, 500, usual_weight, usual_weight, 1200, usual_weight, false};
inline constexpr Movement quick_movement{280, 420, 290, 695, 760, 1400, 3000, 1000, true};

inline constexpr float push_speed = 200;
inline constexpr float dash_speed = 640;
inline constexpr int dash_updates = 12;
inline constexpr int updates_between_dashes = 36;  // from the start of one to the start of the next
inline constexpr float dash_surge = 120;
inline constexpr float top_surge = 180;
inline constexpr int ice_tag = 1;  // of a solid

inline constexpr Vec2 hero_size{32, 44};
inline constexpr int coyote_updates = 6;
inline constexpr int buffer_updates = 6;
inline constexpr Vec2 corner_nudge{12, 8};

// Narrower than a tile by more than one step of a push, so that a box cannot skate over a hole.
inline constexpr Vec2 box_size{46, 50};
inline constexpr Vec2 beetle_size{40, 30};
inline constexpr Vec2 burr_size{34, 38};
inline constexpr float ledge_depth = 16;

inline constexpr int longest_time = 100'000'000;  // in hundredths of a second; the clock stops there
inline constexpr int first_lives = 5;
inline constexpr int coins_for_a_life = 50;

constexpr Rect standing_at(Vec2 feet, Vec2 size) { return Rect::at(feet - size * coinop::Align::bottom, size); }
constexpr Vec2 feet_of(const Rect& box) { return box.point(coinop::Align::bottom); }

}  // namespace platformer
