#include "submarine/things.hpp"

#include <coinop/steering.hpp>

#include <utility>

#include "submarine/sea.hpp"

namespace submarine {

void Body::advance(float dt) {
  before = position;
  position += velocity * dt;
  age += dt;
}

void Body::lean_into_motion(float facing, float dt) {
  lean = coinop::approach(lean, full_lean * facing * sign_of(velocity.y), dt);
}

void Sub::update(Sea& /*sea*/, float dt) {
  body.velocity = controls.move * (rules->speed / std::max(1.0F, length(controls.move))) + std::exchange(tow, {});
  body.advance(dt);
  body.position = kept_in(rules->range, body.position);
  body.lean_into_motion(1, dt);
  grace = coinop::approach(grace, 0, dt);
  salvo = coinop::approach(salvo, 0, dt);
}

void Jellyfish::update(Sea& /*sea*/, float dt) {
  body.velocity = {-current - 20, -55 * coinop::sine(coinop::tau * body.age / stroke_seconds)};
  body.advance(dt);
}

void Mine::update(Sea& /*sea*/, float dt) {
  body.velocity = {-current, 8 * coinop::cosine(2 * body.age)};
  body.advance(dt);
}

Orb Orb::lobbed(Look look, Vec2 from, Vec2 target, float seconds) {
  constexpr float gravity = 240;
  return {{from, (target - from) / seconds - Vec2{0, gravity * seconds / 2}}, look, gravity};
}

void Orb::update(Sea& /*sea*/, float dt) {
  body.velocity.y += gravity * dt;
  body.advance(dt);
}

bool Orb::has_left() const {
  const bool will_fall_back = gravity > 0 && body.position.y < 0;
  return !will_fall_back && !screen.grown(40).contains(body.position);
}

void Lance::update(Sea& sea, float dt) {
  const bool was_warning = body.age < warn_seconds;
  body.advance(dt);
  if (was_warning && body.age >= warn_seconds) sea.tell({Happening::Kind::lance_struck, body.position});
}

float Lance::extent() const {
  const float time = body.age - warn_seconds;
  return reach * std::clamp(std::min(time, strike_seconds - time) / rise_seconds, 0.0F, 1.0F);
}

void Pickup::update(Sea& sea, float dt) {
  const Vec2 to_sub = sea.prey() - body.position;
  if (sea.sub() != nullptr && length(to_sub) < pull_range) {
    body.velocity = coinop::seek(body.velocity, to_sub, 320, 1200 * dt);
  } else {
    body.velocity = {-current, 18 * coinop::cosine(4 * body.age)};
  }
  body.advance(dt);
}

}  // namespace submarine
