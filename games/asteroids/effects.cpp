#include "asteroids/effects.hpp"

#include <algorithm>
#include <string>

namespace asteroids {
namespace {

using coinop::Look;

constexpr float flash_time = 0.3F;
constexpr float points_time = 0.9F;

}  // namespace

void Effects::update(const coinop::Tick& tick, const Field& field) {
  particles_.update(coinop::Tick::dt);
  for (Flash& flash : flashes_) flash.age += coinop::Tick::dt;
  std::erase_if(flashes_, [](const Flash& flash) { return flash.age >= points_time; });
  for (const Happening& happening : field.happenings()) show(happening);
  shake_.update(tick);

  const std::optional<Ship>& ship = field.ship();
  if (!ship || !ship->thrusting) return;
  particles_.emit({.count = 2,
                   .position = ship->body.position - coinop::heading(ship->body.angle) * 34,
                   .velocity = ship->body.velocity,
                   .angle = ship->body.angle + coinop::pi,
                   .spread = 0.5F,
                   .speed = {120, 260},
                   .drag = 2,
                   .life = {0.25F, 0.6F},
                   .size = {1.5F, 3.5F},
                   .color = flame_color,
                   .end_color = coinop::Color::hex(0xFF2D6B).faded(0.1F)});
}

void Effects::show(const Happening& happening) {
  const Body& body = happening.body;
  const auto size = static_cast<float>(happening.size);
  switch (happening.kind) {
    case Happening::Kind::shot:
      flashes_.push_back({body.position + coinop::heading(body.angle) * 30, 20, flame_color});
      break;
    case Happening::Kind::rock_hit:
      particles_.emit({.look = Look::spark,
                       .count = 9,
                       .position = body.position,
                       .angle = body.angle + coinop::pi,
                       .spread = 2.4F,
                       .speed = {90, 280},
                       .drag = 4,
                       .life = {0.2F, 0.5F},
                       .size = {1, 2},
                       .color = bullet_color,
                       .end_color = lit(happening.color).faded(0.2F)});
      flashes_.push_back({body.position, 30, lit(happening.color)});
      break;
    case Happening::Kind::rock_broke:
      explode(body, lit(happening.color), size);
      flashes_.back().points = happening.size * Rock::points_per_size;
      shake_.add(0.15F + 0.15F * size);
      break;
    case Happening::Kind::ship_lost:
      explode(body, flame_color, 2);
      explode(body, ship_color, 4);
      shake_.add(1);
      break;
    case Happening::Kind::ship_arrived:
      particles_.emit({.look = Look::ring,
                       .count = 3,
                       .position = body.position,
                       .life = {0.4F, 0.9F},
                       .size = {50, 130},
                       .color = ship_color});
      break;
    case Happening::Kind::wave_began:
    case Happening::Kind::life_won: break;
  }
}

void Effects::explode(const Body& body, coinop::Color color, float power) {
  const auto count = static_cast<int>(power);
  coinop::Burst burst{.position = body.position, .velocity = body.velocity, .color = color};
  const auto emit = [&](Look look, int many, coinop::Range speed, float drag, coinop::Range life, coinop::Range size) {
    burst.look = look;
    burst.count = many;
    burst.speed = speed;
    burst.drag = drag;
    burst.life = life;
    burst.size = size;
    particles_.emit(burst);
  };
  emit(Look::ring, 1, {}, 0, {0.35F + 0.1F * power}, {45 * power});
  burst.scatter = body.radius * 0.8F;
  emit(Look::spark, 14 * count, {100, 220 + 70 * power}, 2.5F, {0.3F, 0.9F}, {1, 2.2F});
  emit(Look::shard, 4 + 2 * count, {25, 95}, 0.8F, {0.7F, 1.6F}, {6, 8 + 5 * power});
  emit(Look::dot, 10 * count, {10, 110}, 1.2F, {0.6F, 1.7F}, {1, 2.8F});
  flashes_.push_back({body.position, 30 + 55 * power, color});
}

void Effects::draw(const coinop::Canvas& canvas) const {
  const coinop::Canvas light = canvas.blend(coinop::Blend::add);
  particles_.draw(light);
  for (const Flash& flash : flashes_) {
    const float age = std::max(0.0F, canvas.between(flash.age - coinop::Tick::dt, flash.age));
    if (age < flash_time) neon_.spot(light, flash.position, flash.radius, flash.color.faded(1 - age / flash_time));
    if (flash.points == 0) continue;
    const float done = age / points_time;
    light.text(std::to_string(flash.points), flash.position - Vec2{0, 34 * done},
               {.font = font_,
                .size = 18,
                .color = coinop::colors::white.faded(1 - done * done),
                .origin = coinop::Align::center});
  }
}

}  // namespace asteroids
