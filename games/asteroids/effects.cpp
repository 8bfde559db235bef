#include "asteroids/effects.hpp"

#include <algorithm>
#include <string>

namespace asteroids {
namespace {

using coinop::Look;

constexpr float flash_time = 0.3F;

}  // namespace

void Effects::update(const coinop::Tick& tick, const Mode& mode) {
  particles_.update(coinop::Tick::dt);
  popups_.update(coinop::Tick::dt);
  for (Flash& flash : flashes_) flash.age += coinop::Tick::dt;
  std::erase_if(flashes_, [](const Flash& flash) { return flash.age >= flash_time; });
  for (const Happening& happening : mode.happenings()) show(happening);
  shake_.update(tick);
  mode.each_flyer([this](const Flyer& ship) {
    if (ship.thrusting) trail(ship);
  });
}

void Effects::trail(const Flyer& ship) {
  particles_.emit({.count = 2,
                   .position = ship.body.position - coinop::heading(ship.body.angle) * (34 * ship.scale),
                   .velocity = ship.body.velocity,
                   .angle = ship.body.angle + coinop::pi,
                   .spread = 0.5F,
                   .speed = {120, 260},
                   .drag = 2,
                   .life = {0.25F, 0.6F},
                   .size = {1.5F * ship.scale, 3.5F * ship.scale},
                   .color = flame_color,
                   .end_color = coinop::Color::hex(0xFF2D6B).faded(0.1F)});
}

void Effects::show(const Happening& happening) {
  using enum Happening::Kind;
  const Body& body = happening.body;
  const coinop::Color color = happening.color;
  const auto size = static_cast<float>(happening.size);
  if (happening.points > 0) popups_.add(std::to_string(happening.points), body.position);
  switch (happening.kind) {
    case shot: flashes_.push_back({body.position + coinop::heading(body.angle) * body.radius, 20, flame_color}); break;
    case rock_hit: spark(body, color, 2.4F); break;
    case deflected:
    case gem_taken: spark(body, color, coinop::tau); break;
    case rock_broke:
      explode(body, color, size);
      shake_.add(0.12F * size);
      break;
    case foe_broke:
      explode(body, color, 2);
      shake_.add(0.35F);
      break;
    case ship_lost:
    case boss_broke:
      explode(body, flame_color, happening.kind == boss_broke ? 5 : 2);
      explode(body, color, happening.kind == boss_broke ? 8 : 4);
      shake_.add(1);
      break;
    case blast:
      explode(body, color, 2);
      ripple(body.position, color, {body.radius * 0.7F, body.radius}, 3);
      shake_.add(0.5F);
      break;
    case shield_broke:
      ripple(body.position, color, {40, 90}, 3);
      spark(body, color, coinop::tau);
      shake_.add(0.6F);
      break;
    case ship_jumped:
      ripple(body.position, color, {30, 50}, 2);
      spark(body, color, coinop::tau);
      break;
    case ship_arrived:
    case card_taken: ripple(body.position, color, {50, 130}, 3); break;
    case multiplier_rose:
      popups_.add("x" + std::to_string(happening.size), body.position - Vec2{0, 28}, color, 22);
      break;
    case life_won: popups_.add("Extra ship", world.center() - Vec2{0, 60}, ship_color, 22); break;
    case foe_fired: flashes_.push_back({body.position, body.radius + 30, color}); break;
    default: break;  // the rest are only heard
  }
}

// The sparks fly back against the body's heading.
void Effects::spark(const Body& body, coinop::Color color, float spread) {
  particles_.emit({.look = Look::spark,
                   .count = 9,
                   .position = body.position,
                   .angle = body.angle + coinop::pi,
                   .spread = spread,
                   .speed = {90, 280},
                   .drag = 4,
                   .life = {0.2F, 0.5F},
                   .size = {1, 2},
                   .color = bullet_color,
                   .end_color = color.faded(0.2F)});
  flashes_.push_back({body.position, 30, color});
}

void Effects::ripple(Vec2 center, coinop::Color color, coinop::Range radius, int rings) {
  particles_.emit(
      {.look = Look::ring, .count = rings, .position = center, .life = {0.4F, 0.9F}, .size = radius, .color = color});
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

void Effects::draw(const coinop::Canvas& canvas, const Neon& neon) const {
  const coinop::Canvas light = canvas.blend(coinop::Blend::add);
  const coinop::Canvas shaken = shake_.apply(light);
  particles_.draw(shaken);
  for (const Flash& flash : flashes_) {
    const float age = std::max(0.0F, canvas.between(flash.age - coinop::Tick::dt, flash.age));
    neon.spot(shaken, flash.position, flash.radius, flash.color.faded(1 - age / flash_time));
  }
  popups_.draw(light);
}

}  // namespace asteroids
