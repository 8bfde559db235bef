#include "asteroids/shapes.hpp"

#include <algorithm>

namespace asteroids {

using coinop::Canvas;
using coinop::Color;

Canvas placed_on(const Canvas& canvas, const Body& body) {
  return canvas.at(canvas.between(body.position - body.moved, body.position))
      .rotated(canvas.between(body.angle - body.turned, body.angle));
}

void on_body(const Canvas& canvas, const Body& body, Canvas::Painter paint, float reach) {
  for (const float column : {-1.0F, 0.0F, 1.0F}) {
    for (const float row : {-1.0F, 0.0F, 1.0F}) {
      const Vec2 shift = world.size() * Vec2{column, row};
      if (!world.grown(body.radius + reach).contains(body.position + shift)) continue;
      Canvas placed = placed_on(canvas.at(shift), body);
      paint(placed);
    }
  }
}

void draw_rock(const Canvas& canvas, const Neon& neon, const RockLook& rock) {
  const std::size_t corners = rock.outline.size();
  const Vec2 peak = rock.outline[0] * 0.22F;

  // Facets, shaded by a sun that stays at the top left while the rock turns.
  const Vec2 sun = coinop::heading(-2.3F - rock.angle);
  for (std::size_t i = 0; i < corners; ++i) {
    const std::array facet{peak, rock.outline[i], rock.outline[(i + 1) % corners]};
    const float facing = dot(perpendicular(normalized(facet[1] - facet[2])), sun);
    canvas.polygon(facet, {.fill = lerp(Color::hex(0x070A1A), rock.color, 0.17F + 0.12F * facing + rock.shine)});
  }
  for (int crack = 0; crack < rock.cracks; ++crack) {
    const Vec2 edge = rock.outline[static_cast<std::size_t>(crack) * 5 % corners];
    const Vec2 aside = perpendicular(edge) * (crack % 2 == 0 ? 0.13F : -0.13F);
    const std::array path{edge, edge * 0.7F + aside, edge * 0.48F - aside * 0.6F, edge * 0.2F};
    light_of(canvas).polyline(path, {rock.color.faded(0.7F), 1.3F});
  }
  neon.outline(light_of(canvas), rock.outline, rock.color);
}

void draw_ship(const Canvas& canvas, const Neon& neon, const ShipLook& ship) {
  const Canvas hull = canvas.rotated(coinop::pi / 2).scaled(ship.scale);
  const Canvas light = light_of(hull);
  if (ship.thrusting) {
    const float tip = canvas.random().real(44, 60) + 24 * (1 - ship.scale);
    light.polygon(std::array<Vec2, 4>{{{0, 23}, {10, 27}, {0, tip}, {-10, 27}}},
                  {.fill = flame_color.faded(0.6F), .stroke = flame_color});
    light.polygon(std::array<Vec2, 4>{{{0, 23}, {5, 26}, {0, tip - 14}, {-5, 26}}}, {.fill = bullet_color});
    neon.spot(light, {0, 36}, 42, flame_color.faded(0.6F));
  }
  const Color dark = Color::hex(0x060E22);
  hull.polygon(std::array{ship_hull[0], ship_hull[1], ship_hull[2]}, {.fill = lerp(dark, ship.color, 0.09F)});
  hull.polygon(std::array{ship_hull[0], ship_hull[2], ship_hull[3]}, {.fill = lerp(dark, ship.color, 0.22F)});
  light.polygon(std::array<Vec2, 4>{{{0, -11}, {5, 5}, {0, 9}, {-5, 5}}},
                {.fill = ship.color.faded(0.75F), .stroke = ship.color});
  neon.outline(light, ship_hull, ship.color, 2 / ship.scale);
  if (ship.shield <= 0) return;
  // It pulses as it runs out.
  const float strength = ship.shield > 1 ? 1 : 0.6F + 0.4F * coinop::cosine((1 - ship.shield) * 3 * coinop::tau);
  light.faded(strength).circle(
      {0, 6}, 47, {.fill = ship.color.faded(0.06F), .stroke = ship.color.faded(0.55F), .width = 1.5F / ship.scale});
}

void draw_rival_ship(const Canvas& canvas, const Body& body, float scale) {
  const Color color = coinop::colors::white;
  on_body(canvas, body, [&](const Canvas& placed) {
    placed.rotated(coinop::pi / 2)
        .scaled(scale)
        .polygon(ship_hull, {.fill = color.faded(0.12F), .stroke = color.faded(0.55F), .width = 1.5F / scale});
  });
}

void draw_bullet(const Canvas& canvas, const Neon& neon, float tail, Color color) {
  const Canvas light = light_of(canvas);
  light.polygon(std::array<Vec2, 3>{{{0, -2.5F}, {0, 2.5F}, {-tail, 0}}}, {.fill = color.faded(0.55F)});
  neon.spot(light, {}, 16, color.faded(0.8F));
  light.circle({}, 3, {.fill = bullet_color});
}

}  // namespace asteroids
