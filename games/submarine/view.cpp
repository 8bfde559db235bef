#include "submarine/view.hpp"

#include "submarine/angler_view.hpp"

namespace submarine {
namespace {

constexpr auto lamp_color = coinop::Color::hex(0xFFF0C0);
constexpr auto mine_color = coinop::Color::hex(0xFF5840);
constexpr auto jellyfish_color = coinop::Color::hex(0xD070FF);

const coinop::Animation& animation_of(const Art& art, const Creature& creature) {
  if (creature.mood.is(Creature::Mood::charge)) return art.swordfish_charging;
  if (creature.species == Species::squid) return art.squid;
  return creature.species == Species::shark ? art.shark : art.swordfish;
}

const coinop::Animation& animation_of(const Art& art, Gift gift) {
  if (gift == Gift::pearl) return art.pearl;
  return gift == Gift::salvo ? art.salvo_gift : art.shield_gift;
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
    draw_glow(adding, art.glow, place_of(adding, orb.body), 36 * reach, orb_color);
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
  if (const Angler* boss = sea.boss()) draw_angler(canvas, art, *boss);
  for (const auto [life, pickup] : things.all<Pickup>()) show(canvas, animation_of(art, pickup.gift), pickup.body);
  for (const auto [life, jellyfish] : things.all<Jellyfish>()) show(canvas, art.jellyfish, jellyfish.body);
  for (const auto [life, creature] : things.all<Creature>()) show(dimmed, animation_of(art, creature), creature.body);
  for (const auto [life, torpedo] : things.all<Torpedo>())
    stamp(canvas, art.torpedo.at(torpedo.body.age), place_of(canvas, torpedo.body), torpedo.slope);
  if (const Sub* sub = sea.sub()) draw_sub(canvas, art, *sub);
  for (const auto [life, orb] : things.all<Orb>()) show(canvas, art.orb, orb.body);
}

void draw_lamps(const coinop::Canvas& adding, const Art& art, const Sea& sea) {
  draw_glows(adding, art, sea, 2);
  if (const Sub* sub = sea.sub()) {
    draw_headlamp(adding, art, sub->body, 1);
    draw_glow(adding, art.glow, place_of(adding, sub->body), 130, lamp_color.faded(0.6F));
  }
  if (const Angler* boss = sea.boss()) draw_glow(adding, art.glow, boss->lure().center, 300, lure_color(*boss));
}

}  // namespace submarine
