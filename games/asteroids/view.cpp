#include "asteroids/view.hpp"

#include <algorithm>

namespace asteroids {
namespace {

using coinop::Canvas;
using coinop::Color;

// Surfaces go below all light, which keeps the picture to a few batches.
constexpr std::int16_t light_layer = 1;
constexpr float widest_glow = 45;

// Calls `paint` with a canvas on the body, turned with it, and again across each edge that it reaches over.
void on_body(const Canvas& canvas, const Body& body, Canvas::Painter paint) {
  const Vec2 position = canvas.between(body.position - body.moved, body.position);
  const float angle = canvas.between(body.angle - body.turned, body.angle);
  for (const float column : {-1.0F, 0.0F, 1.0F}) {
    for (const float row : {-1.0F, 0.0F, 1.0F}) {
      const Vec2 copy = position + world.size() * Vec2{column, row};
      if (!world.grown(body.radius + widest_glow).contains(copy)) continue;
      Canvas placed = canvas.at(copy).rotated(angle);
      paint(placed);
    }
  }
}

}  // namespace

View::View(coinop::Assets& assets) : nebula_(assets.image("nebula.png")), neon_(assets) {
  coinop::Random random(1979);
  stars_.resize(150);
  for (Star& star : stars_) star = {random.point_in(world), random.real(), random.angle()};
}

void View::draw_space(const Canvas& canvas, float time) const {
  const float scale = world.width / nebula_.size().x;
  canvas.sprite(nebula_, {}, {.scale = {scale, scale}});
  for (const Star& star : stars_) {
    const float weight = star.nearness * star.nearness * star.nearness;
    const Vec2 place = wrap(star.position + Vec2{-3, 1} * (time * (0.2F + weight)), world);
    const float twinkle = 0.75F + 0.25F * coinop::sine(time * (1 + star.phase / 3) + star.phase);
    canvas.circle(place, 0.6F + weight, {.fill = Color::hex(0xC9DBFF).faded((0.35F + 0.55F * weight) * twinkle)});
  }
}

void View::draw(const Canvas& canvas, const Field& field) const {
  for (const auto [id, rock] : field.rocks()) {
    on_body(canvas, rock.body, [this, &drawn = rock](const Canvas& placed) { draw_rock(placed, drawn); });
  }
  for (const auto [id, bullet] : field.bullets()) {
    on_body(canvas, bullet.body, [this, &drawn = bullet](const Canvas& placed) { draw_bullet(placed, drawn); });
  }
  if (const std::optional<Ship>& ship = field.ship()) {
    on_body(canvas, ship->body, [&](const Canvas& placed) { draw_ship(placed.rotated(coinop::pi / 2), *ship); });
  }
}

void View::draw_rock(const Canvas& canvas, const Rock& rock) const {
  const float flash = std::max(0.0F, 1 - rock.since_hit / 0.18F);
  const Color color = lerp(lit(rock.color), coinop::colors::white, flash);
  const Canvas light = canvas.layer(light_layer);
  const std::size_t corners = rock.outline.size();
  const Vec2 peak = rock.outline[0] * 0.22F;

  // Facets, shaded by a sun that stays at the top left while the rock turns.
  const Vec2 sun = coinop::heading(-2.3F - rock.body.angle);
  for (std::size_t i = 0; i < corners; ++i) {
    const std::array facet{peak, rock.outline.at(i), rock.outline.at((i + 1) % corners)};
    const float facing = dot(perpendicular(normalized(facet[1] - facet[2])), sun);
    canvas.polygon(facet, {.fill = lerp(Color::hex(0x070A1A), color, 0.17F + 0.12F * facing + 0.4F * flash)});
  }
  // Each hit leaves a crack.
  for (int hit = 0; hit < rock.hits; ++hit) {
    const Vec2 edge = rock.outline.at(static_cast<std::size_t>(hit) * 5 % corners);
    const Vec2 aside = perpendicular(edge) * (hit % 2 == 0 ? 0.13F : -0.13F);
    const std::array crack{edge, edge * 0.7F + aside, edge * 0.48F - aside * 0.6F, edge * 0.2F};
    light.blend(coinop::Blend::add).polyline(crack, {color.faded(0.7F), 1.3F});
  }
  neon_.outline(light, rock.outline, color);
}

void View::draw_ship(const Canvas& canvas, const Ship& ship) const {
  const Canvas light = canvas.layer(light_layer).blend(coinop::Blend::add);
  if (ship.thrusting) {
    const float tip = canvas.random().real(44, 60);
    light.polygon(std::array<Vec2, 4>{{{0, 23}, {10, 27}, {0, tip}, {-10, 27}}},
                  {.fill = flame_color.faded(0.6F), .stroke = flame_color});
    light.polygon(std::array<Vec2, 4>{{{0, 23}, {5, 26}, {0, tip - 14}, {-5, 26}}}, {.fill = bullet_color});
    neon_.spot(light, {0, 36}, 42, flame_color.faded(0.6F));
  }
  canvas.polygon(std::array{ship_hull[0], ship_hull[1], ship_hull[2]}, {.fill = Color::hex(0x0B2236)});
  canvas.polygon(std::array{ship_hull[0], ship_hull[2], ship_hull[3]}, {.fill = Color::hex(0x143C57)});
  light.polygon(std::array<Vec2, 4>{{{0, -11}, {5, 5}, {0, 9}, {-5, 5}}},
                {.fill = ship_color.faded(0.75F), .stroke = ship_color});
  neon_.outline(light, ship_hull, ship_color);
  if (ship.shield <= 0) return;
  // It pulses as it runs out.
  const float strength = ship.shield > 1 ? 1 : 0.6F + 0.4F * coinop::cosine((1 - ship.shield) * 3 * coinop::tau);
  light.faded(strength).circle({0, 6}, 47,
                               {.fill = ship_color.faded(0.06F), .stroke = ship_color.faded(0.55F), .width = 1.5F});
}

void View::draw_bullet(const Canvas& canvas, const Bullet& bullet) const {
  const Canvas light =
      canvas.layer(light_layer).blend(coinop::Blend::add).faded(std::min(1.0F, 0.3F + bullet.life * 2));
  const float tail = std::min(22.0F, (Bullet::lifetime - bullet.life) * Bullet::speed);
  light.polygon(std::array<Vec2, 3>{{{0, -2.5F}, {0, 2.5F}, {-tail, 0}}}, {.fill = flame_color.faded(0.55F)});
  neon_.spot(light, {}, 16, flame_color.faded(0.8F));
  light.circle({}, Bullet::radius, {.fill = bullet_color});
}

}  // namespace asteroids
