// Draws all that the arcade rules know of.
#pragma once

#include <coinop/cabinet.hpp>

#include "asteroids/arcade/arena.hpp"
#include "asteroids/shapes.hpp"

namespace asteroids {

// The hull is a little larger than the circle that collides, so a graze is forgiven.
inline constexpr float fighter_scale = 0.48F;

// arena_view.cpp
void draw_arena(const coinop::Canvas& canvas, const Neon& neon, const Arena& arena);
// Part of a circle round the canvas's origin, clockwise from the angle `from`.
void draw_arc(const coinop::Canvas& canvas, float radius, float from, float sweep, const coinop::Pen& pen);

// hazard_view.cpp. The canvas lies on the hazard.
void draw_hazard(const coinop::Canvas& canvas, const Neon& neon, const Hazard& hazard);

// arena_hud.cpp
void draw_arena_hud(const coinop::Canvas& canvas, const coinop::Hud& hud, const Arena& arena);
// For a player who has no keys or pad yet.
void draw_invitation(const coinop::Canvas& canvas, const coinop::Theme& theme, const Player& player,
                     const coinop::Input& input);

}  // namespace asteroids
