#include "starpath/stage/hud.hpp"

#include <coinop/high_scores.hpp>
#include <coinop/text.hpp>

#include "starpath/palette.hpp"
#include "starpath/stage/field.hpp"

namespace starpath {
namespace {

using coinop::Align;
using coinop::Color;
using coinop::Rect;
using coinop::Vec2;

void write(const Brush& brush, std::string_view text, Vec2 position, Color color, Vec2 origin, float size = 10) {
  brush.canvas.text(text, position, {.font = brush.font, .size = size, .color = color, .origin = origin});
}

// The label is on the side towards the middle of the screen, the value on the other.
void draw_bar(const Brush& brush, Vec2 corner, std::string_view label, std::string_view value, float share,
              Color color) {
  const Rect bar = Rect::at(corner, {48, 4});
  const float inwards = corner.y < world.center().y ? 8 : -8;
  brush.canvas.rect(bar, {.fill = color.faded(0.15F), .stroke = color.faded(0.6F), .width = 0.5F});
  brush.canvas.rect({bar.x, bar.y, bar.width * std::clamp(share, 0.0F, 1.0F), bar.height}, {.fill = color});
  write(brush, label, bar.center() + Vec2{0, inwards}, color, Align::center);
  write(brush, value, bar.center() - Vec2{0, inwards}, color, Align::center);
}

void draw_gauge(const Brush& brush, Vec2 corner, std::string_view label, float amount, float most, Color color) {
  const auto whole = [](float number) { return std::to_string(static_cast<int>(std::ceil(number - 0.001F))); };
  draw_bar(brush, corner, label, whole(amount) + "/" + whole(most), amount / std::max(most, 1.0F), color);
}

void draw_bars(const Brush& brush, const Field& field) {
  const Player& ship = *field.player;
  const bool blinks = static_cast<int>(field.outcome.seconds * 4) % 2 == 0;
  const bool is_low = ship.hp() <= Enemy::contact_damage * field.ferocity() * ship[Stat::damage_taken];
  draw_gauge(brush, {188, 16}, "AMMO", ship.ammo(), ship[Stat::ammo], palette::green);
  draw_gauge(brush, {244, 16}, ship.is_boost_locked() ? "LOCKED" : "BOOST", ship.boost(), ship[Stat::boost],
             palette::blue.faded(ship.is_boost_locked() ? 0.5F : 1));
  draw_gauge(brush, {188, 254}, "HP", ship.hp(), ship[Stat::hp], palette::red.faded(is_low && blinks ? 0.5F : 1));
  draw_bar(brush, {244, 254}, "CYCLE", "", ship.cycle(), palette::white);
  write(brush, coinop::uppercase(ship.attack().name), {10, 257}, ship.attack().color, Align::left);
  if (!field.loadout.is_classic) {
    const float height = 9 * ship.repair_left() / std::max(ship[Stat::repair], 1.0F);
    brush.canvas.rect({181, 251.5F, 3, 9}, {.fill = palette::green.faded(0.2F)});
    brush.canvas.rect({181, 260.5F - height, 3, height}, {.fill = palette::green});
    write(brush, "REPAIR", {178, 256}, palette::green.faded(0.8F), Align::right, 5);
  }
  for (int life = 0; life < std::min(ship.lives(), 5); ++life)
    draw_rhombus(brush.canvas.at({182.5F - 7 * static_cast<float>(life), 246}), 2.5F, {.fill = palette::yellow});
  Vec2 place{14, 244};
  for (const ShipClass* taken : field.outcome.classes) {
    taken->icon.draw(brush.canvas, place, 3.5F, {taken->color.faded(0.8F), 0.75F});
    place.x += 11;
  }
  // The short guard after a launch or a class needs no words.
  if (field.is_learning()) {
    write(brush, "THE EDGE TURNS DEADLY IN " + std::to_string(static_cast<int>(std::ceil(field.edge_guard))),
          {240, 230}, field.edge_guard < 6 && blinks ? palette::red : palette::blue.faded(0.8F), Align::center);
  }
}

void draw_guardian(const Brush& brush, const Guardian& guardian) {
  const std::string name = coinop::uppercase(guardian.kind().body.title);
  const float since_alarm = guardian.age() + Guardian::arrival_seconds;
  const float opacity = std::min({since_alarm * 4, 1.0F, (5 - since_alarm) * 2});
  if (opacity > 0) {
    write(brush, name, {240, 62}, palette::violet.faded(opacity), Align::center, 20);
    write(brush, guardian.kind().hint, {240, 80}, palette::white.faded(opacity * 0.8F), Align::center);
  }
  const Enemy* body = guardian.body();
  if (body == nullptr) return;
  const Color color = guardian.rage() > 0 ? palette::red : palette::violet;
  constexpr Rect bar{140, 33, 200, 3};
  brush.canvas.rect(bar, {.fill = color.faded(0.15F), .stroke = color.faded(0.6F), .width = 0.5F});
  brush.canvas.rect({bar.x, bar.y, bar.width * body->health(), bar.height},
                    {.fill = body->is_immune() ? palette::yellow : color});
  for (const Phase& phase : guardian.kind().phases)
    brush.canvas.rect({bar.x + bar.width * phase.below - 0.5F, bar.y - 1, 1, 5}, {.fill = palette::white});
  write(brush, guardian.rage() > 0 ? name + ", ENRAGED" : name, {240, 41}, color, Align::center, 5);
}

// A trail of dots from the ship to each key that waits.
void point_to_keys(const Brush& brush, const Field& field) {
  for (const auto [ref, pickup] : field.things.all<Pickup>()) {
    if (!pickup.anchor) continue;
    const Vec2 ship = field.player->shown_at(brush.canvas);
    const Vec2 way = normalized(pickup.position - ship);
    for (float along = 20 + coinop::wrap(pickup.age * 24, 0, 10); along < distance(ship, pickup.position) - 16;
         along += 10)
      brush.canvas.circle(ship + way * along, 0.8F, {.fill = palette::violet.faded(0.7F)});
    write(brush, "FETCH THE KEY", pickup.position + Vec2{0, 24}, palette::violet, Align::center);
  }
}

void draw_round(const Brush& brush, const Field& field) {
  const std::string round = "ROUND " + std::to_string(field.outcome.round);
  write(brush, round, {471, 253}, palette::white.faded(0.7F), Align::right);
  if (field.guardian && field.player) return draw_guardian(brush, *field.guardian);
  if (!field.director) return;
  const float age = field.director->round_age();
  brush.canvas.rect({422, 259, 48, 1}, {.fill = palette::white.faded(0.15F)});
  brush.canvas.rect({422, 259, 48 * std::min(age, Director::round_seconds) / Director::round_seconds, 1},
                    {.fill = palette::white.faded(0.7F)});
  const float opacity = std::min({age * 5, 1.0F, (1.6F - age) * 2});
  if (opacity > 0 && field.player)
    write(brush, round, {world.center().x, 62}, palette::white.faded(opacity * 0.55F), Align::center, 20);
}

}  // namespace

void draw_hud(const Brush& brush, const Field& field) {
  const Loadout& loadout = field.loadout;
  const Outcome& outcome = field.outcome;
  if (field.player) {
    draw_bars(brush, field);
    point_to_keys(brush, field);
  }
  write(brush, std::to_string(loadout.skill_points + outcome.skill_points) + " SP", {10, 13}, palette::yellow,
        Align::left);
  for (int key = 0; key < key_count && !loadout.is_classic; ++key) {
    const coinop::Style style{.fill = palette::violet.faded(key < outcome.keys ? 1 : 0),
                              .stroke = palette::violet.faded(0.5F),
                              .width = 0.5F};
    draw_rhombus(brush.canvas.at({12.5F + 7 * static_cast<float>(key), 23}), 2.5F, style);
  }
  write(brush, coinop::score_text(outcome.score), {471, 13}, palette::white, Align::right);
  if (loadout.best_score > 0) {
    const bool is_beaten = outcome.score > loadout.best_score;
    write(brush, is_beaten ? "NEW BEST" : "BEST " + coinop::score_text(loadout.best_score), {471, 23},
          is_beaten ? palette::yellow : palette::white.faded(0.4F), Align::right);
  }
  draw_round(brush, field);
}

}  // namespace starpath
