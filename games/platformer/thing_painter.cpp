#include "platformer/thing_painter.hpp"

#include <cmath>

namespace platformer {

Vec2 shown_feet(const coinop::Canvas& canvas, const Body& body) {
  return canvas.between(feet_of(body.before), feet_of(body.box));
}

void ThingPainter::stand(const coinop::Image& image, Vec2 feet, float facing) const {
  if (!world.visible().grown(2 * tile).contains(feet)) return;
  world.sprite(image, feet, {.origin = coinop::Align::bottom, .scale = art_scale * Vec2{facing, 1}});
}

void ThingPainter::glow(Vec2 center, float radius) const {
  const float pulse = 1 + 0.08F * coinop::sine(static_cast<float>(time * 4));
  for (const float share : {1.0F, 0.7F}) world.circle(center, radius * share * pulse, {.fill = gold.faded(0.12F)});
}

void ThingPainter::twinkle(Vec2 center, float radius, coinop::Color color) const {
  for (const Vec2 size : {Vec2{2 * radius, 2}, Vec2{2, 2 * radius}, Vec2{radius, radius} * 0.8F})
    world.rect(Rect::around(center, size), {.fill = color});
}

void ThingPainter::draw(const Fixture& fixture) const {
  const Vec2 feet = feet_of(fixture.thing->area);
  const bool used = fixture.used_at >= 0;
  switch (fixture.thing->kind) {
    case Kind::exit: glow(feet - Vec2{0, 34}, 60); return stand(art.door.at(time), feet);
    case Kind::checkpoint: return stand(used ? art.flag.at(time) : art.limp_flag, feet);
    case Kind::sign: return stand(art.sign, feet);
    case Kind::spring: return stand(art.springs[used && time - fixture.used_at < 0.2 ? 1 : 0], feet);
    case Kind::gem: glow(fixture.thing->area.center(), 30); return stand(art.gem.at(time), feet);
    case Kind::feather: {
      const coinop::Canvas shown = world.faded(fixture.is_spent(time) ? 0.2F : 1);
      shown.circle(fixture.thing->area.center(), 28,
                   {.fill = frost.faded(0.16F), .stroke = frost.faded(0.6F), .width = 2});
      return ThingPainter{shown, art, time}.stand(art.feather.at(time), feet);
    }
    case Kind::gloves:
      glow(fixture.thing->area.center(), 36);
      return stand(art.gloves, feet + Vec2{0, 4 * coinop::sine(static_cast<float>(time * 3))});
    default: return stand(art.coin.at(time + std::abs(feet.x) / 600), feet);
  }
}

void ThingPainter::draw(const Block& block) const {
  const auto age = static_cast<float>(time - block.bumped_at) / 0.22F;
  const Vec2 feet = feet_of(block.thing->area) - Vec2{0, age < 1 ? 56 * age * (1 - age) : 0};
  if (block.thing->kind == Kind::brick) return stand(art.brick, feet);
  stand(block.coins > 0 ? art.bonus.at(time) : art.spent, feet);
}

void ThingPainter::draw(const Box& box) const {
  stand(art.boxes.at(static_cast<std::size_t>(box.thing->kind) - static_cast<std::size_t>(Kind::box)),
        shown_feet(world, box.body));
}

void ThingPainter::draw(const Plate& plate) const {
  stand(art.plates[plate.pressed ? 1 : 0], feet_of(plate.thing->area));
}

void ThingPainter::draw(const Gate& gate) const {
  const Rect& area = gate.thing->area;
  if (gate.raised == 1 || !touches(area, world.visible())) return;
  const coinop::Canvas frame = world.clipped(area).at({0, -area.height * gate.raised});
  const int rows = std::max(1, static_cast<int>(area.height / tile));
  const Vec2 size{area.width, area.height / static_cast<float>(rows)};
  for (int row = 0; row < rows; ++row)
    frame.sprite(art.gate, {area.x, area.y + size.y * static_cast<float>(row)}, {.scale = size * art_scale / tile});
}

void ThingPainter::draw(const Crumble& crumble) const {
  const Vec2 corner = crumble.thing->area.corner();
  const float age = crumble.state.age();
  switch (crumble.state.state()) {
    case Crumble::State::whole: return stand(art.crumble, feet_of(crumble.thing->area));
    case Crumble::State::shaking:
      return stand(art.crumble, feet_of(crumble.thing->area) + Vec2{2 * coinop::sine(age * 60), 2});
    case Crumble::State::gone:
      return world.faded(0.3F * age / Crumble::returns_after).sprite(art.crumble, corner, {.scale = art_scale});
  }
}

void ThingPainter::draw(const Lift& lift) const {
  const std::vector<Vec2>& track = lift.thing->path.points();
  const Rect visible = world.visible().grown(tile);
  for (std::size_t i = 1; i < track.size(); ++i) {
    const int dots = 1 + static_cast<int>(distance(track[i - 1], track[i]) / 25);
    for (int dot = 0; dot <= dots; ++dot) {
      const Vec2 place = lerp(track[i - 1], track[i], static_cast<float>(dot) / static_cast<float>(dots));
      if (!visible.contains(place)) continue;
      const Rect stud = Rect::around(place + Vec2{0, ledge_depth / 2}, {4, 4});
      world.rect(stud.grown(2), {.fill = ink.faded(0.5F)});
      world.rect(stud, {.fill = cream.faded(0.6F)});
    }
  }
  const Rect& box = lift.body.box;
  const Vec2 first = shown_feet(world, lift.body) + Vec2{(tile - box.width) / 2, tile - box.height};
  for (int piece = 1; tile * static_cast<float>(piece + 1) < box.width; ++piece)
    stand(art.lift[1], first + Vec2{tile * static_cast<float>(piece), 0});
  stand(art.lift[0], first);
  stand(art.lift[2], first + Vec2{box.width - tile, 0});
}

void ThingPainter::draw(const Walker& walker) const {
  stand(art.enemy(walker.thing->kind).at(time), shown_feet(world, walker.body), walker.facing);
}

void ThingPainter::draw(const Bat& bat) const { stand(art.bat.at(time), shown_feet(world, bat.body) + Vec2{0, 8}); }

void ThingPainter::draw(const Icicle& icicle) const {
  const float age = icicle.state.age();
  const float grown = icicle.state.is(Icicle::State::growing) ? age / Icicle::grows_in : 1;
  const float shake = icicle.state.is(Icicle::State::shaking) ? 3 * coinop::sine(age * 70) : 0;
  const Vec2 top = shown_feet(world, icicle.body) + Vec2{shake, -icicle.body.box.height};
  world.sprite(art.icicle, top, {.origin = coinop::Align::top, .scale = art_scale * grown});
}

// Ranks of tumbling snow, each lower and farther forward than the one behind it.
void ThingPainter::draw(const Avalanche& avalanche) const {
  const Rect seen = world.visible();
  const float front = world.between(avalanche.front_before, avalanche.front);
  const auto now = static_cast<float>(time);
  for (int rank = 5; rank >= 0; --rank) {
    const float x = front - 26 - 64 * static_cast<float>(rank);
    for (int row = -1; row < 14; ++row) {
      const auto place = static_cast<float>(row);
      const Vec2 roll = coinop::heading(now * 7 + place * 2.4F + static_cast<float>(rank)) * 12;
      const Vec2 center = Vec2{x - 4 * (13 - place), seen.y + 48 * place} + roll;
      if (center.x > seen.x - tile)
        world.sprite(art.snowball, center, {.origin = coinop::Align::center, .scale = art_scale});
    }
  }
  const float buried = front - 360 - seen.x;
  if (buried > 0) world.rect({seen.x, seen.y, buried, seen.height}, {.fill = frost});
}

}  // namespace platformer
