#include "starpath/stage/backdrop.hpp"

#include <array>

#include "starpath/palette.hpp"
#include "starpath/stage/field.hpp"

namespace starpath {
namespace {

using coinop::Canvas;
using coinop::Rect;
using coinop::Vec2;

struct Sky {
  coinop::Color far;
  coinop::Color near;
};

// Each key has a sky of its own. None is red: that is for what hurts.
Sky sky_of(const Field& field) {
  using coinop::Color;
  static constexpr std::array<Sky, key_count> skies{{{Color::hex(0x3A3FD0), Color::hex(0x22A8C8)},
                                                     {Color::hex(0x7A30D8), Color::hex(0x2C62E8)},
                                                     {Color::hex(0x1460B0), Color::hex(0x22B888)},
                                                     {Color::hex(0x4028C0), Color::hex(0xA040C8)},
                                                     {Color::hex(0x107860), Color::hex(0x78B040)},
                                                     {Color::hex(0x384870), Color::hex(0x88A8D0)},
                                                     {Color::hex(0x2018A8), Color::hex(0x7050F0)},
                                                     {Color::hex(0x5828A0), Color::hex(0xC0A060)}}};
  const int round = field.outcome.round;
  const Sky& last = skies.at(static_cast<std::size_t>(sector_of(round - 1)) % skies.size());
  const Sky& now = skies.at(static_cast<std::size_t>(sector_of(round)) % skies.size());
  const float change = field.director ? std::min(field.director->round_age() / 5, 1.0F) : 1;
  return {lerp(last.far, now.far, change), lerp(last.near, now.near, change)};
}

void draw_stars(const Canvas& canvas, float seconds) {
  coinop::Random random(7);
  for (int star = 0; star < 110; ++star) {
    const float nearness = random.real() * random.real();
    const Vec2 place = random.point_in(world) + Vec2{-9, 3} * (seconds * (0.15F + nearness));
    const float twinkle = 0.75F + 0.25F * coinop::sine(seconds * 2 + random.angle());
    const float size = nearness > 0.45F ? 1 : 0.5F;
    const coinop::Color color = lerp(palette::white, palette::blue, random.real());
    canvas.rect(Rect::at(wrap(place, world), {size, size}), {.fill = color.faded((0.2F + 0.5F * nearness) * twinkle)});
  }
}

struct Knot {
  Vec2 position;
  float light = 0;
};

Knot knot_at(Vec2 rest, const Field& field) {
  Knot knot{rest};
  for (const auto [ref, ripple] : field.things.all<Ripple>()) {
    const float left = 1 - ripple.age / Ripple::seconds;
    const Vec2 away = rest - ripple.position;
    const float crest = std::max(1 - std::abs(length(away) - ripple.age * 130) / 26, 0.0F) * left * left;
    knot.position += normalized(away) * (crest * ripple.strength * 1.5F);
    knot.light += crest * ripple.strength / 4;
  }
  if (field.player) knot.light += 0.45F * std::max(1 - distance(rest, field.player->position) / 70, 0.0F);
  return knot;
}

void draw_grid(const Canvas& canvas, const Field& field) {
  constexpr float spacing = 15;
  constexpr std::size_t columns = 33;
  constexpr int rows = 19;
  std::array<Knot, columns> above{};
  const auto join = [&canvas](const Knot& from, const Knot& to) {
    const float light = std::min((from.light + to.light) / 2, 1.0F);
    canvas.line(from.position, to.position, {.color = palette::blue.faded(0.035F + 0.22F * light), .width = 0.5F});
  };
  for (int row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      const Knot knot =
          knot_at(Vec2{static_cast<float>(column), static_cast<float>(row)} * spacing + Vec2{0.25F, 0.25F}, field);
      if (row > 0) join(above.at(column), knot);
      if (column > 0) join(above.at(column - 1), knot);
      above.at(column) = knot;
    }
  }
}

// The edge wrecks the ship, so it lights up as the ship comes near.
void draw_edge(const Canvas& canvas, const Field& field) {
  const bool is_guarded = field.edge_guard > 0;
  const coinop::Color color = is_guarded ? palette::blue : palette::red;
  canvas.rect(world.grown(-0.5F), {.stroke = color.faded(is_guarded ? 0.7F : 0.3F)});
  if (!field.player) return;
  const Vec2 ship = field.player->position;
  for (const Vec2 foot : {Vec2{0, ship.y}, Vec2{world.width, ship.y}, Vec2{ship.x, 0}, Vec2{ship.x, world.height}}) {
    const float danger = 1 - distance(ship, foot) / 56;
    const bool is_upright = foot.y == ship.y;
    for (int band = 1; band <= 5 && danger > 0; ++band) {
      const Vec2 size{static_cast<float>(6 - band) * 26, static_cast<float>(band) * 2.5F};
      canvas.rect(Rect::around(foot, is_upright ? Vec2{size.y, size.x} : size), {.fill = color.faded(danger * 0.3F)});
    }
  }
}

}  // namespace

Backdrop::Backdrop(coinop::Assets& assets)
    : nebula_(assets.image("nebula.png", {.smooth = true, .repeat = true})), planet_(assets.image("planet.png")) {}

void draw_nebula(const Canvas& canvas, const coinop::Image& gas, const Rect& area, Vec2 drift, float scale,
                 coinop::Color tint) {
  const Vec2 corner = wrap(-drift / scale, Rect::at({}, gas.size()));
  canvas.blend(coinop::Blend::add)
      .sprite(gas.part(Rect::at(corner, area.size() / scale)), area.corner(), {.scale = {scale, scale}, .tint = tint});
}

void Backdrop::draw(const Canvas& canvas, const Field& field, float seconds) const {
  const Sky sky = sky_of(field);
  const Vec2 drift = Vec2{-3, 1} * seconds;
  const Rect area = world.grown(8);  // it shakes
  draw_nebula(canvas, nebula_, area, drift * 0.3F, 2.1F, sky.far.faded(0.42F));
  draw_nebula(canvas, nebula_, area, drift * 0.6F + Vec2{190, 120}, 1.5F, sky.near.faded(0.22F));
  draw_stars(canvas, seconds);
  const Vec2 planet = wrap(Vec2{400, 190} + Vec2{-1.6F, 0} * seconds, world.grown(100));
  canvas.sprite(
      planet_, planet,
      {.origin = coinop::Align::center, .scale = {0.7F, 0.7F}, .tint = lerp(palette::background, sky.near, 0.5F)});
  draw_grid(canvas, field);
  draw_edge(canvas, field);
}

}  // namespace starpath
