// Draws the owl, and the warning of each of its attacks.
#include <array>

#include "platformer/thing_painter.hpp"

namespace platformer {
namespace {

constexpr coinop::Color danger = coinop::Color::hex(0xF0435A);

const coinop::Animation& look_of(const Art& art, Owl::Act act) {
  switch (act) {
    case Owl::Act::asleep: return art.owl_asleep;
    case Owl::Act::aiming:
    case Owl::Act::ruffling: return art.owl_rearing;
    case Owl::Act::diving: return art.owl_diving;
    case Owl::Act::sweeping: return art.owl_sweeping;
    case Owl::Act::dazed:
    case Owl::Act::beaten: return art.owl_dazed;
    default: return art.owl_flying;
  }
}

void draw_warning(const coinop::Canvas& world, const Owl& owl) {
  const Rect arena = owl.arena();
  const Rect& box = owl.body().box;
  const coinop::Color pulse = danger.faded(0.3F + 0.1F * coinop::sine(owl.age() * 18));
  if (owl.act() == Owl::Act::stalking) world.rect({box.x, arena.bottom() - 6, box.width, 6}, {.fill = danger});
  if (owl.act() == Owl::Act::aiming || owl.act() == Owl::Act::diving)
    world.rect({box.x, box.bottom(), box.width, arena.bottom() - box.bottom()}, {.fill = pulse});
  if (owl.act() != Owl::Act::lining_up) return;
  const Rect lane{arena.x, arena.bottom() - box.height, arena.width, box.height};
  world.rect(lane, {.fill = pulse});
  for (int arrow = 0; arrow < 7; ++arrow) {
    const float x = coinop::wrap(100 * static_cast<float>(arrow) + 300 * owl.facing() * owl.age(), 0, lane.width);
    const Vec2 tip{lane.x + x, lane.center().y};
    const std::array points{tip + Vec2{-12 * owl.facing(), -14}, tip, tip + Vec2{-12 * owl.facing(), 14}};
    world.polyline(points, {cream.faded(0.7F), 4});
  }
}

}  // namespace

void ThingPainter::draw(const Owl& owl) const {
  draw_warning(world, owl);
  const bool trembles = owl.act() == Owl::Act::aiming || owl.act() == Owl::Act::ruffling;
  Vec2 feet = shown_feet(world, owl.body()) + Vec2{trembles ? 3 * coinop::sine(owl.age() * 70) : 0, 0};
  if (owl.act() == Owl::Act::beaten) feet += Vec2{120, 360 * owl.age() - 480} * owl.age();
  stand(look_of(art, owl.act()).at(time), feet, owl.facing());
  if (owl.act() == Owl::Act::dazed || owl.act() == Owl::Act::beaten) {
    // The stars go out one by one as it comes round.
    for (int star = 0; star < 4; ++star) {
      const auto turn = static_cast<float>(star);
      if (owl.act() == Owl::Act::dazed && owl.age() > Owl::dazed_seconds - 0.2F - 0.5F * turn) continue;
      twinkle(feet + Vec2{0, -78} + coinop::heading(owl.age() * 5 + turn * coinop::pi / 2) * Vec2{36, 8}, 7, gold);
    }
  }
  for (const Owl::Missile& missile : owl.missiles()) {
    const Vec2 place = shown_feet(world, missile.body);
    if (missile.is_gust) {
      stand(art.gust.at(time), place, missile.velocity.x < 0 ? -1 : 1);
    } else {
      world.sprite(art.quill, place - Vec2{0, missile.body.box.height / 2},
                   {.origin = coinop::Align::center, .angle = angle_of(missile.velocity), .scale = art_scale});
    }
  }
}

}  // namespace platformer
