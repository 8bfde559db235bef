#include "asteroids/field.hpp"

#include <algorithm>

namespace asteroids {
namespace {

using Kind = Happening::Kind;

constexpr int rock_speed = 20;
constexpr int first_wave_rocks = 3;
constexpr int most_wave_rocks = 9;

float pace_of(int wave) { return 1 + 0.5F * static_cast<float>(std::clamp(wave - 1, 0, 10)); }

}  // namespace

void Field::update(const Controls& controls, float dt) {
  happenings_.clear();
  if (ship_) fly(*ship_, controls, dt);
  move_rocks(dt);
  move_bullets(dt);
  if (ship_) {
    test_hull(*ship_, dt);
  } else {
    await_respawn(dt);
  }
  if (rocks_.empty()) begin_wave();
}

void Field::fly(Ship& ship, const Controls& controls, float dt) {
  Body& body = ship.body;
  ship.reload -= dt;
  if (controls.fire && ship.reload < 0) {
    ship.reload = Ship::reload_time;
    bullets_.add({{body.position, coinop::heading(body.angle) * Bullet::speed, Bullet::radius, body.angle}});
    happenings_.push_back({Kind::shot, body});
  }
  body.turn(controls.turn * Ship::turn_rate * dt);
  ship.thrusting = controls.thrust;
  if (controls.thrust) body.velocity += coinop::heading(body.angle) * Ship::acceleration * dt;
  body.drift(dt);
  body.velocity -= body.velocity * dt;
}

void Field::move_rocks(float dt) {
  for (const auto [id, rock] : rocks_) {
    rock.body.drift(dt);
    rock.body.turn(rock.spin * dt);
    rock.since_hit += dt;
    ++rock.age;
    index_.move(rock.collider, rock.body.circle());
  }
}

void Field::move_bullets(float dt) {
  for (const auto [id, bullet] : bullets_) {
    bullet.life -= dt;
    if (bullet.life < 0) {
      bullets_.remove(id);
      continue;
    }
    bullet.body.drift(dt);
    const coinop::Matches<RockId> struck = index_.overlapping(bullet.body.circle());
    if (struck.empty()) continue;
    const Rock& rock = rocks_[struck.front()];
    happenings_.push_back({Kind::rock_hit, bullet.body, lit(rock.color), rock.size});
    bullets_.remove(id);
    damage(struck.front(), 1);
  }
}

void Field::test_hull(Ship& ship, float dt) {
  const bool touching = !index_.overlapping(ship.body.circle()).empty();
  if (ship.shield > 0) {
    // A shield never fails inside a rock.
    ship.shield = std::max(ship.shield - dt, touching ? dt : 0);
  } else if (touching) {
    happenings_.push_back({Kind::ship_lost, ship.body, ship_color});
    ship_.reset();
    since_lost_ = 0;
    --lives_;
  }
}

void Field::await_respawn(float dt) {
  since_lost_ += dt;
  if (lives_ == 0 || since_lost_ < respawn_delay) return;
  const bool clear = index_.overlapping(coinop::Circle{Ship::start, respawn_clearance}).empty();
  if (clear || since_lost_ >= longest_respawn)
    happenings_.push_back({Kind::ship_arrived, ship_.emplace(Ship{}).body, ship_color});
}

void Field::begin_wave() {
  ++wave_;
  for (int i = 0; i < std::min(first_wave_rocks + wave_ - 1, most_wave_rocks); ++i) {
    add_rock({0, static_cast<float>(random_.integer(1, screen_size.height))}, Rock::largest);
  }
  if (ship_) ship_->shield = Ship::shield_time;  // a rock may have arrived on top of it
  happenings_.push_back({Kind::wave_began});
}

RockId Field::add_rock(Vec2 position, int size) {
  const auto speed = [this] { return static_cast<float>(random_.integer(-rock_speed, rock_speed)) * pace_of(wave_); };
  const auto channel = [this] { return static_cast<std::uint8_t>(random_.integer(1, 255)); };
  Rock rock{.body = {position, {speed(), speed()}, Rock::radius_per_size * static_cast<float>(size)},
            .size = size,
            .hit_points = size + random_.integer(1, 2),
            .color = {channel(), channel(), channel()}};
  rock.outline = rough_outline(rock.body.radius, random_);
  rock.spin = random_.real(-1.2F, 1.2F) / static_cast<float>(size);
  const RockId id = rocks_.add(rock);
  rocks_[id].collider = index_.add(rock.body.circle(), id);
  return id;
}

bool Field::damage(RockId id, int amount) {
  Rock& struck = rocks_[id];
  struck.hit_points -= amount;
  struck.hits += amount;
  struck.since_hit = 0;
  if (struck.hit_points >= 0) return false;

  const Rock rock = struck;
  index_.remove(rock.collider);
  rocks_.remove(id);
  const int points = rock.size * Rock::points_per_size;
  happenings_.push_back({Kind::rock_broke, rock.body, lit(rock.color), rock.size, points});
  earn(points);
  if (rock.size == 1) return true;
  for (int pieces = 1 + random_.integer(1, 3); pieces > 0; --pieces) add_rock(rock.body.position, rock.size - 1);
  return true;
}

void Field::earn(int points) {
  if (is_over()) return;  // bullets fly on, but the score has been entered
  const bool wins_life = (score_ + points) / points_per_life > score_ / points_per_life;
  score_ += points;
  if (!wins_life) return;
  ++lives_;
  happenings_.push_back({Kind::life_won});
}

}  // namespace asteroids
