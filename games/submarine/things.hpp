// All that swims or drifts, but for the boss. Positions are centres, in the screen's pixels; times are seconds.
#pragma once

#include <coinop/spatial_index.hpp>
#include <coinop/state_machine.hpp>

#include <cstdint>
#include <string_view>

namespace submarine {

using coinop::Rect;
using coinop::Vec2;

class Sea;

inline constexpr coinop::Size screen_size{800, 600};
inline constexpr Rect screen = Rect::at({}, screen_size.vec());
// The seabed passes at this speed, and so does all that only drifts.
inline constexpr float current = 100;
inline constexpr float full_lean = 0.1F;

struct Body {
  Vec2 position{};
  Vec2 velocity{};
  Vec2 before = position;
  float age = 0;
  float lean = 0;  // radians, clockwise
  coinop::Collider collider{};

  void advance(float dt);
  // Tips its nose the way it is rising or sinking. `facing` is 1 for right and -1 for left.
  void lean_into_motion(float facing, float dt);
};

struct Controls {
  Vec2 move{};
  bool fire = false;
};

struct Sub {
  static constexpr std::string_view kind = "hull";
  static constexpr Vec2 size{64, 64};
  static constexpr Vec2 start = size / 2;
  static constexpr Rect range = screen.grown(-size.x / 2);
  static constexpr float speed = 200;
  static constexpr float reload_seconds = 0.2F;

  Body body{start};
  coinop::Collider cabin_collider{};
  Controls controls{};
  bool loaded = true;
  bool shielded = false;
  float grace = 0;  // nothing can harm it for this long
  float salvo = 0;  // it fires three at a time for this long

  void update(Sea& sea, float dt);
  Rect shape() const { return Rect::around(body.position, size); }
  // The boss's shots must hit this smaller box, which leaves room to slip between them.
  Rect cabin() const { return Rect::around(body.position, {52, 32}); }
};

struct Torpedo {
  static constexpr std::string_view kind = "torpedo";
  static constexpr Vec2 size{16, 16};
  static constexpr float launch_speed = 100;
  static constexpr float acceleration = 100;
  static constexpr float top_speed = 300;

  Body body{};
  float slope = 0;

  void update(Sea& sea, float dt);
  Rect shape() const { return Rect::around(body.position, size); }
  bool has_left() const { return shape().x > screen.right(); }
};

enum class Species : std::uint8_t { squid, shark, swordfish };

struct Creature {
  enum class Mood : std::uint8_t { cruise, hunt, stalk, charge };

  static constexpr std::string_view kind = "creature";
  static constexpr Vec2 size{64, 64};
  static constexpr float entry_x = screen.right() + size.x / 2;
  static constexpr float dead_band = 10;
  static constexpr float charge_range = 150;
  static constexpr float charge_speed = 500;

  Creature(Species what, Vec2 position);

  Body body;
  Species species;
  coinop::StateMachine<Mood> mood;

  void update(Sea& sea, float dt);
  int points() const;
  Rect shape() const { return Rect::around(body.position, size); }
  bool has_left() const { return shape().right() < 0; }
};

// Torpedoes pass through it.
struct Jellyfish {
  static constexpr std::string_view kind = "jellyfish";
  static constexpr float radius = 20;
  static constexpr float stroke_seconds = 1.6F;

  Body body{};

  void update(Sea& sea, float dt);
  coinop::Circle shape() const { return {body.position, radius}; }
  bool has_left() const { return body.position.x < -80; }
};

struct Mine {
  static constexpr std::string_view kind = "mine";
  static constexpr float radius = 20;
  static constexpr float blast_radius = 150;

  Body body{};

  void update(Sea& sea, float dt);
  coinop::Circle shape() const { return {body.position, radius}; }
  bool has_left() const { return body.position.x < -80; }
};

// What the boss spits.
struct Orb {
  static constexpr std::string_view kind = "orb";
  static constexpr float radius = 9;
  static constexpr float speed = 260;

  Body body{};

  void update(Sea& /*sea*/, float dt) { body.advance(dt); }
  coinop::Circle shape() const { return {body.position, radius}; }
  bool has_left() const { return !screen.grown(40).contains(body.position); }
};

enum class Gift : std::uint8_t { pearl, salvo, shield };

struct Pickup {
  static constexpr std::string_view kind = "pickup";
  static constexpr float pull_range = 120;  // it makes for a submarine that is this near

  Body body{};
  Gift gift = Gift::pearl;

  void update(Sea& sea, float dt);
  coinop::Circle shape() const { return {body.position, 20}; }
  bool has_left() const { return body.position.x < -40; }
};

}  // namespace submarine
