#include "asteroids/hud.hpp"

#include <coinop/high_scores.hpp>

#include <algorithm>

#include "asteroids/neon.hpp"

namespace asteroids {

using coinop::Align;

void draw_standing(const coinop::Canvas& canvas, const coinop::Theme& theme, std::int64_t score, int lives,
                   coinop::Color color, bool on_right) {
  const auto from_side = [on_right](float x) { return on_right ? world.width - x : x; };
  canvas.text(coinop::score_text(score), {from_side(22), 32},
              theme.style(32, theme.text, on_right ? Align::right : Align::left));
  for (int life = 0; life < std::min(lives, 12); ++life) {
    canvas.at({from_side(31 + 24 * static_cast<float>(life)), 68})
        .scaled(0.28F)
        .polygon(ship_hull, {.fill = color.faded(0.25F), .stroke = color, .width = 5.5F});
  }
}

void draw_progress(const coinop::Canvas& canvas, const coinop::Hud& hud, int wave, bool has_corner) {
  const coinop::Theme& theme = hud.theme;
  const std::string best = "BEST " + coinop::score_text(hud.best);
  const std::string reached = "WAVE " + std::to_string(wave);
  canvas.text(has_corner ? best : reached + "    " + best, {world.width / 2, 26}, theme.style(16, theme.dim));
  if (has_corner) canvas.text(reached, {world.width - 22, 26}, theme.style(16, theme.dim, Align::right));
}

float banner_opacity(float age, float duration) {
  return std::clamp(std::min(age * 4, (duration - age) * 2), 0.0F, 1.0F);
}

}  // namespace asteroids
