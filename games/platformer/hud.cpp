#include "platformer/hud.hpp"

#include <coinop/easing.hpp>
#include <coinop/high_scores.hpp>

namespace platformer {
namespace {

using coinop::Align;

constexpr float middle_x = screen_size.vec().x / 2;

std::string with_buttons(std::string text, const coinop::Input& input) {
  const auto is_at_hand = [&input](coinop::Button button) {
    return (button.device == coinop::Device::pad) == (input.last_device() == coinop::Device::pad);
  };
  for (const coinop::Action& action : input.actions()) {
    const std::string slot = "{" + action.name + "}";
    const auto button = std::ranges::find_if(action.buttons, is_at_hand);
    const std::string first = button != action.buttons.end() ? button->label() : "-";
    for (auto at = text.find(slot); at != std::string::npos; at = text.find(slot, at + first.size()))
      text.replace(at, slot.size(), first);
  }
  return text;
}

std::string coins_text(const Stage& stage) {
  return std::to_string(stage.coins()) + "/" + std::to_string(stage.level().coins);
}

}  // namespace

void HudPainter::label(std::string_view text, Vec2 place, float size, coinop::Color color, Vec2 origin) const {
  draw_label(canvas, text, place, {.font = font, .size = size, .color = color, .origin = origin});
}

void HudPainter::counters(std::int64_t score, std::optional<int> lives, int seconds) const {
  float x = 6;
  const auto counter = [&](const coinop::Image& icon, const std::string& text) {
    canvas.sprite(icon, {x, 2}, {.scale = art_scale});
    label(text, {x + 48, 29}, 30, cream, Align::left);
    x += 56 + coinop::measure(text, {.font = font, .size = 30}).x;
  };
  if (lives) counter(art.heart, std::to_string(*lives));
  if (stage.level().coins > 0) counter(art.coin.frames.front(), coins_text(stage));
  if (stage.hero().strength() == gloved_strength) counter(art.gloves, "");
  label(coinop::clock_text(seconds), {middle_x - 22, 28}, 20, cream, Align::left);
  label(coinop::score_text(score), {2 * middle_x - 16, 29}, 30, gold, Align::right);
}

void HudPainter::title(std::string_view code) const {
  const auto age = static_cast<float>(stage.time());
  const float shown = std::min({age * 2.5F, 1.0F, (2.6F - age) * 2.5F});
  if (shown <= 0) return;
  const coinop::Canvas slid = canvas.at({0, -220 * (1 - coinop::ease::back_out(shown))});
  draw_label(slid, code, {middle_x, 150}, {.font = font, .size = 30, .color = gold, .origin = Align::center});
  draw_label(slid, stage.level().title, {middle_x, 168},
             {.font = font, .size = 50, .color = cream, .origin = Align::top, .wrap = 760});
}

void HudPainter::sign(const coinop::Input& input) const {
  if (stage.sign() == nullptr) return;
  const std::string text = with_buttons(stage.sign()->label, input);
  const coinop::TextStyle style{.font = font, .size = 20, .color = ink, .origin = Align::top, .wrap = 700};
  const Vec2 size = measure(text, style);
  const Rect board = Rect::at({std::round(middle_x - size.x / 2), 74}, size).grown(8);
  const Rect wide{board.x - 8, board.y, board.width + 16, board.height};
  canvas.rect(wide.grown(4), {.fill = ink});
  canvas.rect(wide.grown(2), {.fill = coinop::Color::hex(0xB9753F)});
  canvas.rect(wide.grown(-2), {.fill = cream});
  canvas.text(text, {middle_x, 75}, style);
}

void HudPainter::result(int seconds) const {
  const float grown = coinop::ease::back_out(std::min(1.0F, stage.state_age() * 3));
  if (grown <= 0) return;
  const coinop::Canvas card = canvas.at({middle_x, 190}).scaled(grown);
  const HudPainter painter{card, art, font, stage};
  const bool perfect = stage.level().coins > 0 && stage.coins() == stage.level().coins;
  painter.label(perfect ? "Every coin!" : "Level clear!", {0, -40}, 60, gold, Align::center);
  painter.label(coins_text(stage) + " coins in " + coinop::clock_text(seconds), {0, 20}, 30, cream, Align::center);
  painter.label("Bonus " + coinop::score_text(Tally::bonus(seconds)), {0, 58}, 30, cream, Align::center);
}

}  // namespace platformer
