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

void HudPainter::counters(std::int64_t score, std::optional<int> lives) const {
  float x = 6;
  const auto counter = [&](const coinop::Image& icon, const std::string& text) {
    canvas.sprite(icon, {x, 2}, {.scale = art_scale});
    label(text, {x + 48, 29}, 30, cream, Align::left);
    x += (text.empty() ? 40.0F : 56.0F) + coinop::measure(text, {.font = font, .size = 30}).x;
  };
  if (lives) counter(art.heart, std::to_string(*lives));
  if (stage.level().coins > 0) counter(art.coin.frames.front(), coins_text(stage));
  if (stage.gems() > 0) counter(art.gem.frames.front(), "");
  if (stage.hero().strength() == gloved_strength) counter(art.gloves, "");
  label(coinop::score_text(score), {2 * middle_x - 16, 29}, 30, gold, Align::right);
}

void HudPainter::clock() const {
  label(time_text(stage.hundredths()), {middle_x - 30, 29}, 30, cream, Align::left);
  const Medal medal = medals != nullptr ? medals->medal_for(stage.hundredths()) : Medal::none;
  if (medal == Medal::none) return;
  canvas.sprite(art.medal(medal), {middle_x + 84, 15});
  label(time_text(medals->limits.at(static_cast<std::size_t>(medal) - 1)), {middle_x + 110, 29}, 20, frost,
        Align::left);
}

void HudPainter::owl_health() const {
  const Owl* owl = stage.owl();
  if (owl == nullptr || !owl->is_awake() || owl->act() == Owl::Act::beaten) return;
  constexpr float width = 48;
  for (int hit = 0; hit < Owl::hits_to_win; ++hit) {
    const Rect pip{middle_x + width * (static_cast<float>(hit) - Owl::hits_to_win / 2.0F), 534, width - 6, 14};
    canvas.rect(pip.grown(3), {.fill = ink});
    canvas.rect(pip, {.fill = hit < Owl::hits_to_win - owl->hits() ? coinop::Color::hex(0xF0435A) : cream.faded(0.2F)});
  }
}

void HudPainter::title(std::string_view code) const {
  const auto age = static_cast<float>(stage.time());
  const float shown = std::min({age * 2.5F, 1.0F, (2.2F - age) * 2.5F});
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

void HudPainter::result(int bonus, std::optional<int> best_before) const {
  const float grown = coinop::ease::back_out(std::min(1.0F, stage.state_age() * 3));
  if (grown <= 0) return;
  const coinop::Canvas card = canvas.at({middle_x, 200}).scaled(grown);
  const HudPainter painter{card, art, font, stage, medals};
  card.rect({-250, -110, 500, 230}, {.fill = ink.faded(0.85F), .stroke = gold, .width = 2, .corner = 8});
  const bool perfect = stage.level().coins > 0 && stage.coins() == stage.level().coins;
  const char* heading = perfect ? "Every coin!" : "Level clear!";
  painter.label(stage.owl() != nullptr ? "The sky is yours!" : heading, {0, -72}, 50, gold, Align::center);

  const int time = stage.hundredths();
  painter.label(time_text(time), {0, -8}, 60, cream, Align::center);
  if (medals != nullptr) {
    // The medal is stamped on once the card has settled.
    const float stamp = coinop::ease::back_out(std::clamp(stage.state_age() * 4 - 2, 0.0F, 1.0F));
    card.sprite(art.medal(medals->medal_for(time)), {-176, -6}, {.origin = Align::center, .scale = Vec2{3, 3} * stamp});
  }
  if (stage.level().gems > 0) {
    const coinop::Color tint = stage.gems() > 0 ? coinop::colors::white : coinop::colors::black.faded(0.6F);
    card.sprite(art.gem.frames.front(), {176, -6}, {.origin = Align::center, .scale = {3, 3}, .tint = tint});
  }
  if (best_before && time < *best_before) {
    painter.label("New best by " + time_text(*best_before - time), {0, 48}, 30, coinop::Color::hex(0xB4EE62),
                  Align::center);
  } else if (best_before) {
    painter.label("Best " + time_text(*best_before), {0, 48}, 30, frost, Align::center);
  }
  painter.label(coins_text(stage) + " coins    Bonus " + coinop::score_text(bonus), {0, best_before ? 92.0F : 70.0F},
                best_before ? 20 : 30, cream, Align::center);
}

}  // namespace platformer
