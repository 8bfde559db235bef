// The screen, and what differs between the two modes. Lengths are in the screen's pixels, and times in seconds.
#pragma once

#include <coinop/math.hpp>

namespace submarine {

using coinop::Rect;
using coinop::Vec2;

inline constexpr coinop::Size screen_size{800, 600};
inline constexpr Rect screen = Rect::at({}, screen_size.vec());
// The seabed passes at this speed, and so does all that only drifts.
inline constexpr float current = 100;
// A dive is three waves and then a boss.
inline constexpr int waves_a_dive = 4;

struct Rules {
  Vec2 start;
  Rect range;  // where the submarine's centre can go
  Vec2 hull;   // the box that creatures must touch
  float speed;
  bool has_upgrades;  // weapons grow, and take the place of the salvos and shields that kills leave
};

// The tutorial's.
inline constexpr Rules classic_rules{
    .start = {32, 32}, .range = screen.grown(-32), .hull = {64, 64}, .speed = 200, .has_upgrades = false};
inline constexpr Rules campaign_rules{
    .start = {130, 300}, .range = {32, 32, 736, 504}, .hull = {52, 32}, .speed = 250, .has_upgrades = true};

}  // namespace submarine
