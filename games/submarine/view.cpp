#include "submarine/view.hpp"

#include <array>

#include "submarine/boss_view.hpp"
#include "submarine/marks.hpp"

namespace submarine {
namespace {

constexpr auto lamp_color = coinop::Color::hex(0xFFF0C0);
constexpr auto mine_color = coinop::Color::hex(0xFF5840);
constexpr auto jellyfish_color = coinop::Color::hex(0xD070FF);

const coinop::Animation& animation_of(const Art& art, const Creature& creature) {
  if (creature.mood.is(Mood::charge)) return art.named("swordfish_charging");
  if (creature.species == Species::puffer && creature.is_aiming()) return art.named("puffer_swollen");
  return art.named(creature.traits().name);
}

const coinop::Animation& animation_of(const Art& art, Gift gift) {
  constexpr std::array<std::string_view, 4> by_gift{"pearl", "salvo_gift", "shield_gift", "crate"};
  return art.named(by_gift.at(static_cast<std::size_t>(gift)));
}

const coinop::Animation& animation_of(const Art& art, Warhead warhead) {
  switch (warhead) {
    case Warhead::depth_charge: return art.named("depth_charge");
    case Warhead::seeker: return art.named("seeker");
    case Warhead::harpoon: return art.named("harpoon");
    default: return art.torpedo;
  }
}

void draw_creature(const coinop::Canvas& canvas, const Art& art, const Creature& creature) {
  const Body& body = creature.body;
  const Traits& traits = creature.traits();
  const Vec2 place =
      place_of(canvas, body) + Vec2{creature.mood.is(Mood::tremble) ? 3 * coinop::sine(70 * body.age) : 0, 0};
  const float lean = creature.mood.is(Mood::swoop) ? angle_of(-body.velocity) : body.lean;
  const coinop::Image& image = animation_of(art, creature).at(body.age);
  const coinop::Canvas adding = canvas.blend(coinop::Blend::add);
  if (creature.cargo) stamp(canvas, animation_of(art, *creature.cargo).at(body.age), place + Vec2{56, 0});
  if (creature.is_aiming()) {
    const float swell = 1 - creature.reload / Creature::aim_seconds;
    draw_glow(adding, art.glow, place, 50 + 40 * swell, color_of(traits.gun.look));
    canvas.circle(place, 80 - 44 * swell, {.stroke = color_of(traits.gun.look).faded(swell), .width = 2 * pixel});
  }
  stamp(canvas, image, place, lean, creature.comes_from_behind());
  if (creature.health == traits.health) return;

  if (body.age - creature.hurt_at < 0.08F) stamp(adding.faded(0.4F), image, place, lean, creature.comes_from_behind());
  const Rect bar = Rect::around(place - Vec2{0, traits.size.y / 2 + 12}, {36, 4});
  const float share = static_cast<float>(creature.health) / static_cast<float>(traits.health);
  canvas.rect(bar.grown(pixel), {.fill = coinop::Color::hex(0x0A1630)});
  canvas.rect({bar.x, bar.y, bar.width * share, bar.height}, {.fill = danger_color});
}

void draw_lance(const coinop::Canvas& canvas, const Art& art, const Lance& lance) {
  draw_warning(canvas, lance);
  if (lance.extent() <= 0) return;
  const coinop::Animation& sheet = art.named(lance.look == Lance::Look::geyser ? "geyser" : "tentacle");
  canvas.sprite(sheet.at(lance.body.age), place_of(canvas, lance.body) + Vec2{0, lance.way() * (lance.extent() + 12)},
                {.origin = coinop::Align::top, .scale = {pixel, -lance.way() * pixel}});
}

void draw_headlamp(const coinop::Canvas& adding, const Art& art, const Body& body, float strength) {
  adding.at(place_of(adding, body))
      .rotated(body.lean)
      .sprite(art.lamp, {24, 0},
              {.origin = coinop::Align::left, .scale = {4.4F, 4.4F}, .tint = lamp_color.faded(strength)});
}

void draw_sub(const coinop::Canvas& canvas, const Art& art, const Sub& sub) {
  const Vec2 place = place_of(canvas, sub.body);
  const float opacity = sub.grace > 0 ? 0.65F + 0.3F * coinop::sine(16 * sub.grace) : 1;
  stamp(canvas.faded(opacity), art.sub.at(sub.body.age), place, sub.body.lean);
  if (sub.shielded) stamp(canvas, art.shield.at(sub.body.age), place);
}

void draw_mine(const coinop::Canvas& canvas, const Art& art, const Mine& mine) {
  const Vec2 place = place_of(canvas, mine.body);
  const int links = static_cast<int>((screen.bottom() - place.y) / 8);
  for (int link = 2; link < links; ++link) {
    const float drop = 8 * static_cast<float>(link);
    const Vec2 middle = place + Vec2{drop * 0.02F * coinop::sine(2 * mine.body.age - drop * 0.015F), drop};
    canvas.rect(Rect::around(middle, {link % 2 == 0 ? 6.0F : 2.0F, 8}),
                {.fill = coinop::Color::hex(0x1C2A48).faded(0.55F)});
  }
  stamp(canvas, art.mine.at(mine.body.age), place);
}

void draw_glows(const coinop::Canvas& adding, const Art& art, const Sea& sea, float reach) {
  const Sea::Things& things = sea.things();
  for (const auto [life, jellyfish] : things.all<Jellyfish>())
    draw_glow(adding, art.glow, place_of(adding, jellyfish.body), 64 * reach, jellyfish_color);
  for (const auto [life, mine] : things.all<Mine>())
    draw_glow(adding, art.glow, place_of(adding, mine.body), 48 * reach, mine_color);
  for (const auto [life, orb] : things.all<Orb>())
    draw_glow(adding, art.glow, place_of(adding, orb.body), 36 * reach, color_of(orb.look));
  for (const auto [life, pickup] : things.all<Pickup>())
    draw_glow(adding, art.glow, place_of(adding, pickup.body), 40 * reach, lamp_color);
  for (const auto [life, torpedo] : things.all<Torpedo>())
    draw_glow(adding, art.glow, place_of(adding, torpedo.body), 22 * reach, lamp_color.faded(0.4F));
}

}  // namespace

void draw_things(const coinop::Canvas& canvas, const Art& art, const Sea& sea, float gloom) {
  const Sea::Things& things = sea.things();
  const coinop::Canvas adding = canvas.blend(coinop::Blend::add);
  const coinop::Canvas dimmed = canvas.tinted(lerp(coinop::colors::white, coinop::Color::hex(0xC4CCF0), gloom));
  const auto show = [](const coinop::Canvas& on, const coinop::Animation& animation, const Body& body) {
    stamp(on, animation.at(body.age), place_of(on, body), body.lean);
  };

  draw_glows(adding.faded(0.2F + 0.25F * gloom), art, sea, 1);
  if (const Sub* sub = sea.sub()) draw_headlamp(adding, art, sub->body, 0.16F * gloom);
  for (const auto [life, mine] : things.all<Mine>()) draw_mine(dimmed, art, mine);
  for (const auto [life, lance] : things.all<Lance>()) draw_lance(canvas, art, lance);
  if (const Boss* boss = sea.boss()) draw_boss(canvas, art, *boss);
  for (const auto [life, pickup] : things.all<Pickup>()) show(canvas, animation_of(art, pickup.gift), pickup.body);
  for (const auto [life, jellyfish] : things.all<Jellyfish>()) show(canvas, art.jellyfish, jellyfish.body);
  for (const auto [life, creature] : things.all<Creature>()) {
    draw_warning(canvas, creature);
    draw_creature(dimmed, art, creature);
  }
  for (const auto [life, torpedo] : things.all<Torpedo>()) {
    const Body& body = torpedo.body;
    const float angle = torpedo.warhead == Warhead::classic ? torpedo.slope : angle_of(body.velocity);
    stamp(canvas, animation_of(art, torpedo.warhead).at(body.age), place_of(canvas, body), angle);
  }
  if (const Sub* sub = sea.sub()) draw_sub(canvas, art, *sub);
}

void draw_orbs(const coinop::Canvas& canvas, const Art& art, const Sea& sea) {
  constexpr std::array<std::string_view, 4> by_look{"orb", "spine", "frost", "ember"};
  for (const auto [life, orb] : sea.things().all<Orb>()) {
    const coinop::Animation& sheet = art.named(by_look.at(static_cast<std::size_t>(orb.look)));
    stamp(canvas, sheet.at(orb.body.age), place_of(canvas, orb.body));
  }
}

void draw_ghost(const coinop::Canvas& canvas, const Art& art, const Sub& sub) {
  stamp(canvas.tinted(coinop::Color::hex(0xA0F0FF).faded(0.45F)), art.sub.at(sub.body.age), place_of(canvas, sub.body),
        sub.body.lean);
}

void draw_lamps(const coinop::Canvas& adding, const Art& art, const Sea& sea) {
  draw_glows(adding, art, sea, 2);
  if (const Sub* sub = sea.sub()) {
    draw_headlamp(adding, art, sub->body, 1);
    draw_glow(adding, art.glow, place_of(adding, sub->body), 130, lamp_color.faded(0.6F));
  }
  for (const auto [life, lance] : sea.things().all<Lance>()) {
    if (lance.look == Lance::Look::geyser)
      draw_glow(adding, art.glow, lance.shape().center(), lance.extent() * 0.7F, color_of(Orb::Look::ember));
  }
  if (const Boss* boss = sea.boss()) draw_glow(adding, art.glow, boss->weak_spot().center, 300, signal_color(*boss));
}

}  // namespace submarine
