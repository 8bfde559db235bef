// The parts of the status display that every mode has.
#pragma once

#include <coinop/cabinet.hpp>

namespace asteroids {

// A player's score and lives, in the top left corner, or else the top right.
void draw_standing(const coinop::Canvas& canvas, const coinop::Theme& theme, std::int64_t score, int lives,
                   coinop::Color color, bool on_right = false);
// The best score and the wave, which goes in the middle if a second player has the corner.
void draw_progress(const coinop::Canvas& canvas, const coinop::Hud& hud, int wave, bool has_corner = true);
// The opacity of a banner that has been up for `age` seconds of its `duration`.
float banner_opacity(float age, float duration);

}  // namespace asteroids
