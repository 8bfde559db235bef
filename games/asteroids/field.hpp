// The rules of the tutorial's Asteroids, with no drawing, sound or devices.
#pragma once

#include <coinop/color.hpp>
#include <coinop/pool.hpp>
#include <coinop/random.hpp>
#include <coinop/spatial_index.hpp>

#include <cstdint>
#include <optional>
#include <vector>

#include "asteroids/controls.hpp"
#include "asteroids/happening.hpp"
#include "asteroids/looks.hpp"

namespace asteroids {

struct Ship {
  static constexpr Vec2 start{100, 200};
  static constexpr float radius = 30;
  static constexpr float acceleration = 200;
  static constexpr float turn_rate = coinop::pi;
  static constexpr float reload_time = 0.3F;
  static constexpr float shield_time = 3;

  Body body{.position = start, .radius = radius};
  float reload = 0;
  float shield = shield_time;
  bool thrusting = false;
};

struct Bullet {
  static constexpr float radius = 3;
  static constexpr float speed = 300;
  static constexpr float lifetime = 5;

  Body body{};
  float life = lifetime;
};

struct Rock {
  static constexpr int largest = 3;
  static constexpr float radius_per_size = 15;
  static constexpr int points_per_size = 100;

  Body body{};
  int size = largest;
  int hit_points = 0;  // it breaks when they go below 0
  coinop::Color color{};
  float spin = 0;
  Outline outline{};
  int hits = 0;
  float since_hit = 1;
  int age = 0;  // in updates
  coinop::Collider collider{};
};

using RockId = coinop::Handle<Rock>;

class Field {
 public:
  static constexpr int first_lives = 3;
  static constexpr int points_per_life = 10'000;
  static constexpr float respawn_delay = 1.5F;
  static constexpr float longest_respawn = 4;  // however crowded the start is
  static constexpr float respawn_clearance = 90;

  explicit Field(std::uint64_t seed, int first_wave = 1) : random_(seed), wave_(first_wave - 1) {}

  void update(const Controls& controls, float dt);

  RockId add_rock(Vec2 position, int size);
  // True if the rock broke.
  bool damage(RockId id, int amount);

  const std::optional<Ship>& ship() const { return ship_; }
  const coinop::Pool<Rock>& rocks() const { return rocks_; }
  const coinop::Pool<Bullet>& bullets() const { return bullets_; }
  // Of the last update.
  const std::vector<Happening>& happenings() const { return happenings_; }
  std::int64_t score() const { return score_; }
  int lives() const { return lives_; }
  int wave() const { return wave_; }
  // Once the last ship has had time to burn.
  bool is_over() const { return lives_ == 0 && since_lost_ >= respawn_delay; }

 private:
  void fly(Ship& ship, const Controls& controls, float dt);
  void move_rocks(float dt);
  void move_bullets(float dt);
  void test_hull(Ship& ship, float dt);
  void await_respawn(float dt);
  void begin_wave();
  void earn(int points);

  coinop::Random random_;
  std::optional<Ship> ship_{Ship{}};
  coinop::Pool<Rock> rocks_;
  coinop::Pool<Bullet> bullets_;
  coinop::SpatialIndex<RockId> index_{{.cell = 100, .wrap = world}};
  std::vector<Happening> happenings_;
  std::int64_t score_ = 0;
  int lives_ = first_lives;
  int wave_;
  float since_lost_ = 0;
};

}  // namespace asteroids
