// The arena as a whole: the ships, their shots, the gems, and the lines that warn of an attack.
#include "asteroids/arcade/arena_view.hpp"

#include <algorithm>

namespace asteroids {
namespace {

using coinop::Canvas;
using coinop::Color;

// The dashes crawl the way that the attack will come.
void draw_dashes(const Canvas& canvas, Vec2 from, Vec2 way, float reach, float time, const coinop::Pen& pen) {
  for (float start = coinop::wrap(time * 90, 0, 18); start < reach; start += 18)
    canvas.line(from + way * start, from + way * (start + 8), pen);
}

void draw_aim(const Canvas& light, const Hazard& foe, float time) {
  const float ripeness = 1 - foe.timer / traits_of(foe.breed).attack.warning;
  const coinop::Pen pen{foe.color.faded(0.3F + 0.5F * ripeness), 1.5F};
  const Vec2 from = light.between(foe.body.position - foe.body.moved, foe.body.position);
  const Vec2 way = normalized(foe.mark - from);
  draw_dashes(light, from + way * foe.body.radius, way, distance(from, foe.mark) - foe.body.radius - 16, time, pen);
  for (const float quarter : {0.0F, 1.0F, 2.0F, 3.0F})
    draw_arc(light.at(foe.mark), 34 - 16 * ripeness, quarter * coinop::pi / 2 + ripeness, 0.8F, {pen.color, 2});
}

void draw_lane(const Canvas& canvas, const Hazard& comet, float time) {
  const Canvas lane = light_of(placed_on(canvas, comet.body)).faded(std::min(1.0F, static_cast<float>(comet.age) / 20));
  const float half = comet.body.radius;
  lane.rect({0, -half, 2100, 2 * half}, {.fill = comet.color.faded(0.12F)});
  // The chevrons keep their places in the world, but for a slow crawl.
  const float travelled = static_cast<float>(comet.age - 1) + canvas.progress();
  const float first = coinop::wrap(time * 110 - travelled * length(comet.body.moved), 0, 70);
  for (float x = first; x < 2100; x += 70)
    lane.polyline(std::array<Vec2, 3>{{{x, -7}, {x + 8, 0}, {x, 7}}}, {comet.color.faded(0.5F), 2});
}

void draw_gem(const Canvas& canvas, const Neon& neon, const Gem& gem) {
  const Color color = traits_of(Breed::crystal).color;
  const Canvas light =
      light_of(canvas).faded(gem.life > 2 ? 1 : 0.55F + 0.45F * coinop::cosine(gem.life * 3 * coinop::tau));
  const float facet = 5 * coinop::sine(gem.life * 4);
  neon.spot(light, {}, 22, color.faded(0.55F));
  light.polygon(std::array<Vec2, 4>{{{0, -8}, {5.5F, 0}, {0, 8}, {-5.5F, 0}}}, {.fill = color.faded(0.8F)});
  light.polyline(std::array<Vec2, 3>{{{0, -8}, {facet, 0}, {0, 8}}}, {coinop::colors::white, 1});
}

// While it is in hyperspace, a closing ring shows where it will come out.
void draw_exit(const Canvas& canvas, const Neon& neon, const Player& player) {
  const float left = player.ship.jump / Fighter::jump_time;
  light_of(canvas).circle({}, 18 + 110 * left * left, {.stroke = player.color(), .width = 2});
  draw_ship(canvas.faded(0.7F - 0.5F * left), neon, {.color = player.color(), .scale = fighter_scale});
}

void draw_fighter(const Canvas& canvas, const Neon& neon, const Player& player, const Arena& arena) {
  const Fighter& ship = player.ship;
  const Color color = player.color();
  if (ship.jump > 0) return draw_exit(canvas, neon, player);
  neon.spot(light_of(canvas), {}, 46, color.faded(0.2F));
  draw_ship(canvas, neon, {color, fighter_scale, ship.thrusting, ship.grace});
  // A sight, for judging the line of fire.
  for (const float out : {44.0F, 66.0F, 88.0F})
    light_of(canvas).circle({out, 0}, 1.2F, {.fill = color.faded(0.75F - out / 200)});

  const Canvas upright = light_of(canvas).rotated(-canvas.between(ship.body.angle - ship.body.turned, ship.body.angle));
  for (int shield = 0; shield < player.shields; ++shield) {
    const auto ring = static_cast<float>(shield);
    for (const float third : {0.0F, 1.0F, 2.0F}) {
      draw_arc(upright, 26 + 4 * ring, third * coinop::tau / 3 + arena.time() * (1 - 2 * ring), 1.5F,
               {color.faded(0.6F), 1.5F});
    }
  }
  for (int satellite = 0; satellite < player.loadout.level(Upgrade::satellite); ++satellite) {
    const Canvas moon = upright.faded(ship.satellite_rest.at(satellite) > 0 ? 0.25F : 1);
    neon.spot(moon, arena.satellite_offset(satellite), 18, color.faded(0.8F));
    moon.circle(arena.satellite_offset(satellite), 4, {.fill = coinop::colors::white, .stroke = color, .width = 2});
  }
}

// A ghost grows clearer as the moment nears when it becomes solid. A phantom also dims before it fades out.
float opacity_of(const Hazard& hazard) {
  if (hazard.ghost > 0) return 0.16F + 0.5F * std::max(0.0F, 1 - hazard.ghost);
  return hazard.breed == Breed::phantom ? std::min(1.0F, 0.5F + hazard.timer) : 1;
}

}  // namespace

void draw_arc(const Canvas& canvas, float radius, float from, float sweep, const coinop::Pen& pen) {
  std::array<Vec2, 11> points;
  for (std::size_t i = 0; i < points.size(); ++i)
    points.at(i) = coinop::heading(from + sweep * static_cast<float>(i) / (points.size() - 1)) * radius;
  canvas.polyline(points, pen);
}

void draw_arena(const Canvas& canvas, const Neon& neon, const Arena& arena) {
  for (const auto [id, entry] : arena.hazards()) {
    const Hazard& hazard = entry;
    const Traits& traits = traits_of(hazard.breed);
    const Canvas seen = canvas.faded(opacity_of(hazard));
    if (hazard.breed == Breed::comet) draw_lane(canvas, hazard, arena.time());
    if (is_warning(hazard) && traits.attack.speed > 0) draw_aim(light_of(canvas), hazard, arena.time());
    if (traits.role == Role::visitor) {
      draw_hazard(placed_on(seen, hazard.body), neon, hazard);
    } else {
      const bool reaches_far = traits.hit_points == 0 && hazard.size == 0;  // with a blast, a pull or beams
      on_body(
          seen, hazard.body, [&](const Canvas& placed) { draw_hazard(placed, neon, hazard); },
          reaches_far ? beam_length : 45);
    }
  }
  for (const auto [id, entry] : arena.gems()) {
    const Gem& gem = entry;
    on_body(canvas, gem.body, [&](const Canvas& placed) { draw_gem(placed, neon, gem); });
  }
  for (const auto [id, shot] : arena.shots()) {
    const float tail = std::min(30.0F, 9 * static_cast<float>(shot.age));
    const Color color = arena.players()[shot.player].color();
    on_body(canvas.faded(std::min(1.0F, 0.3F + shot.life * 6)), shot.body,
            [&](const Canvas& placed) { draw_bullet(placed, neon, tail, color); });
  }
  for (const Player& player : arena.players()) {
    if (player.has_ship)
      on_body(canvas, player.ship.body, [&](const Canvas& placed) { draw_fighter(placed, neon, player, arena); }, 90);
  }
}

}  // namespace asteroids
