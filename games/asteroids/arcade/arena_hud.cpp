// What is drawn over the arena: the players' status, each wave's banner, a boss's health, and the upgrade cards.
#include <coinop/high_scores.hpp>

#include <algorithm>

#include "asteroids/arcade/arena_view.hpp"
#include "asteroids/hud.hpp"

namespace asteroids {
namespace {

using coinop::Align;
using coinop::Canvas;
using coinop::Color;
using coinop::Rect;
using coinop::Theme;

// It is 8 units wide, about the canvas's origin.
void draw_icon(const Canvas& canvas, std::string_view strokes, const coinop::Pen& pen) {
  std::array<Vec2, 16> points;
  std::size_t count = 0;
  while (!strokes.empty()) {
    points.at(count++) = {static_cast<float>(strokes[0] - '4'), static_cast<float>(strokes[1] - '4')};
    strokes.remove_prefix(2);
    if (!strokes.empty() && strokes[0] != ' ') continue;
    canvas.polyline(std::span(points).first(count), pen);
    count = 0;
    if (!strokes.empty()) strokes.remove_prefix(1);
  }
}

void draw_bar(const Canvas& canvas, const Rect& area, float share, Color color) {
  canvas.rect(area, {.fill = color.faded(0.2F)});
  canvas.rect({area.x, area.y, area.width * share, area.height}, {.fill = color});
}

void draw_status(const Canvas& canvas, const Theme& theme, const Player& player) {
  const bool on_right = player.index == 1;
  const Color color = player.color();
  const auto from_side = [on_right](float x) { return on_right ? world.width - x : x; };
  const auto strip = [&](float x, float y, float width) {
    return Rect::around({from_side(x + width / 2), y}, {width, 4});
  };
  const Vec2 align = on_right ? Align::right : Align::left;
  draw_standing(canvas, theme, player.score, player.lives, color, on_right);

  const Color chain_color = player.multiplier() > 1 ? color : theme.dim;
  canvas.text("x" + std::to_string(player.multiplier()), {from_side(22), 98}, theme.style(22, chain_color, align));
  for (int step = 0; step < Player::hits_per_multiplier - 1; ++step) {
    draw_bar(canvas, strip(66 + 14 * static_cast<float>(step), 99, 11),
             step < player.chain % Player::hits_per_multiplier ? 1 : 0, chain_color);
  }

  const float charge = 1 - std::min(1.0F, player.ship.recharge / player.recharge_time());
  const Color drive_color = charge == 1 ? color : theme.dim;
  canvas.text("Hyperspace", {from_side(22), 570}, theme.style(13, drive_color, align));
  draw_bar(canvas, strip(22, 583, 84), charge, drive_color);
  float x = 130;
  for (const Card& card : cards) {
    if (!player.loadout.has(card.upgrade)) continue;
    draw_icon(canvas.at({from_side(x), 576}).scaled(1.7F), card.icon, {color.faded(0.65F), 0.7F});
    x += 19;
  }
}

void draw_banner(const Canvas& page, const Theme& theme, const Arena& arena) {
  const float opacity = banner_opacity(arena.phase_time(), 3.5F);
  if (opacity == 0) return;
  const Canvas shown = page.faded(opacity);
  const Wave& plan = plan_of(arena.wave());
  shown.text("WAVE " + std::to_string(arena.wave()), {coinop::page_size.x / 2, 108}, theme.style(16, theme.dim));
  theme.heading(shown, plan.title, 146, 44);
  shown.text(plan.advice, {coinop::page_size.x / 2, 190}, theme.style(18, theme.accent));
}

void draw_card(const Canvas& canvas, const Theme& theme, const Player& player, int place) {
  const Card& card = card_of(player.offer.upgrades.at(place));
  const bool is_chosen = place == player.offer.chosen;
  const Color color = is_chosen ? player.color() : theme.dim;
  const Canvas face = canvas.faded(player.offer.is_taken && !is_chosen ? 0.2F : 1);
  const Rect area = Rect::around({}, {204, 156}).grown(is_chosen ? 4 : 0);
  if (is_chosen) face.rect(area.grown(3), {.stroke = color.faded(0.18F), .width = 6, .corner = 13});
  face.rect(area, {.fill = lerp(theme.panel, color, is_chosen ? 0.12F : 0).faded(0.92F),
                   .stroke = color.faded(is_chosen ? 1 : 0.4F),
                   .width = is_chosen ? 2 : 1.5F,
                   .corner = 10});
  const Canvas emblem = face.at({0, -40}).scaled(5.5F);
  if (is_chosen) draw_icon(emblem.blend(coinop::Blend::add), card.icon, {color.faded(0.2F), 1.3F});
  draw_icon(emblem, card.icon, {color, 0.42F});
  face.text(card.name, {0, 6}, theme.style(22, is_chosen ? theme.text : theme.dim));
  const std::size_t second_line = std::min(card.effect.find('\n'), card.effect.size());
  face.text(card.effect.substr(0, second_line), {0, 36}, theme.style(16, color));
  if (second_line < card.effect.size()) face.text(card.effect.substr(second_line + 1), {0, 56}, theme.style(16, color));
  // A pip for each level, lit for those that the player has.
  for (int level = 0; card.most <= 3 && level < card.most; ++level) {
    face.circle({84, -60 + 11 * static_cast<float>(level)}, 3,
                {.fill = color.faded(level < player.loadout.level(card.upgrade) ? 1 : 0), .stroke = color});
  }
}

void draw_offer(const Canvas& canvas, const Theme& theme, const Player& player) {
  const std::string result =
      "Accuracy " + std::to_string(player.accuracy()) + "%    Bonus " + coinop::score_text(player.bonus);
  canvas.text(result, {0, -102}, theme.style(16, player.color()));
  for (int place = 0; place < player.offer.count; ++place) {
    const float from_middle = static_cast<float>(place) - static_cast<float>(player.offer.count - 1) / 2;
    draw_card(canvas.at({226 * from_middle, 0}), theme, player, place);
  }
}

void draw_choice(const Canvas& canvas, const Theme& theme, const Arena& arena) {
  const bool is_shared = arena.players().size() > 1;
  const Canvas shown = canvas.faded(std::min(1.0F, arena.phase_time() / Arena::choice_delay));
  shown.rect(world, {.fill = theme.panel.faded(0.45F)});
  theme.heading(shown.transformed(coinop::page_transform(world)), "Choose an upgrade", is_shared ? 78 : 150,
                is_shared ? 30 : 40);
  for (const Player& player : arena.players()) {
    const float y = is_shared ? 222 + 210 * static_cast<float>(player.index) : 320;
    draw_offer(shown.at({world.width / 2, y}), theme, player);
  }
  const float foot = is_shared ? 534 : 440;
  shown.text("Turn to choose. Fire to take.", {world.width / 2, foot}, theme.style(16, theme.dim));
  draw_bar(shown, Rect::around({world.width / 2, foot + 18}, {240, 2}), 1 - arena.phase_time() / Arena::choice_time,
           theme.dim);
}

}  // namespace

void draw_arena_hud(const Canvas& canvas, const coinop::Hud& hud, const Arena& arena) {
  const Theme& theme = hud.theme;
  const Canvas page = canvas.transformed(coinop::page_transform(world));
  switch (arena.phase()) {
    case Arena::Phase::fighting: draw_banner(page, theme, arena); break;
    case Arena::Phase::cleared:
      theme.heading(page.faded(banner_opacity(arena.phase_time(), Arena::cleared_time)), "Wave cleared", 150, 40);
      break;
    case Arena::Phase::choosing:
      if (arena.time() > 0) draw_choice(canvas, theme, arena);
      break;
  }
  for (const Player& player : arena.players()) draw_status(canvas, theme, player);
  draw_progress(canvas, hud, std::max(arena.wave(), 1), arena.players().size() == 1);
  if (const float health = arena.boss_health(); health > 0)
    draw_bar(canvas, Rect::around({world.width / 2, 48}, {300, 6}), health,
             traits_of(plan_of(arena.wave()).groups[0].breed).color);
}

void draw_invitation(const Canvas& canvas, const Theme& theme, const Player& player, const coinop::Input& input) {
  const bool on_right = player.index == 1;
  // The other player may have taken this one's usual share of the keyboard.
  const bool is_taken = input.player(2 - player.index).keyboard() == player.index + 1;
  const auto& actions = input.schemes()[is_taken ? 1 - player.index : player.index].actions;
  const std::string key = button_labels(std::ranges::find(actions, "fire", &coinop::Action::name)->buttons, false);
  canvas.text("Player " + std::to_string(player.index + 1) + ": press " + key + ", or a pad's button",
              {on_right ? world.width - 22 : 22, 544},
              theme.style(16, player.color(), on_right ? Align::right : Align::left));
}

}  // namespace asteroids
