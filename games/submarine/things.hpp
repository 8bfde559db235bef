// The submarine, and the hazards and pickups that it meets. Positions are centres.
#pragma once

#include <coinop/spatial_index.hpp>

#include <cstdint>
#include <string_view>

#include "submarine/rules.hpp"

namespace submarine {

class Sea;

inline constexpr float full_lean = 0.1F;

inline float sign_of(float value) { return value == 0 ? 0 : std::copysign(1.0F, value); }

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
  static constexpr float reload_seconds = 0.2F;

  const Rules* rules;
  Body body{rules->start};
  coinop::Collider cabin_collider{};
  Controls controls{};
  Vec2 tow{};  // what a boss adds to its velocity in the next update
  int volleys = 0;
  bool loaded = true;
  bool shielded = false;
  float grace = 0;  // nothing can harm it for this long
  float salvo = 0;  // it fires three at a time for this long

  void update(Sea& sea, float dt);
  Rect shape() const { return Rect::around(body.position, rules->hull); }
  // Shots and bosses must hit this smaller box, which leaves room to slip between them.
  Rect cabin() const { return Rect::around(body.position, {52, 32}); }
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

// What creatures and bosses fire.
struct Orb {
  enum class Look : std::uint8_t { venom, spine, frost, ember };

  static constexpr std::string_view kind = "orb";
  static constexpr float radius = 9;
  static constexpr float speed = 260;

  // One that arcs up, and comes down on `target` after `seconds`.
  static Orb lobbed(Look look, Vec2 from, Vec2 target, float seconds);

  Body body{};
  Look look = Look::venom;
  float gravity = 0;

  void update(Sea& sea, float dt);
  coinop::Circle shape() const { return {body.position, radius}; }
  bool has_left() const;
};

// A tentacle or a geyser. It marks its lane, shoots out of the top or the bottom of the screen, and draws back.
struct Lance {
  enum class Look : std::uint8_t { tentacle, geyser };

  static constexpr std::string_view kind = "lance";
  static constexpr float width = 40;
  static constexpr float reach = 370;
  static constexpr float warn_seconds = 1.2F;
  static constexpr float rise_seconds = 0.3F;
  static constexpr float strike_seconds = 1.3F;

  Body body{};  // its root
  Look look = Look::geyser;

  void update(Sea& sea, float dt);
  // 1 for one that strikes downwards, and -1 for upwards.
  float way() const { return body.position.y < screen.center().y ? 1 : -1; }
  // How far it is out.
  float extent() const;
  Rect lane() const { return column(reach); }
  Rect shape() const { return column(std::max(extent(), 1.0F)); }
  bool has_left() const { return body.age > warn_seconds + strike_seconds; }

 private:
  Rect column(float height) const { return Rect::around(body.position + Vec2{0, way() * height / 2}, {width, height}); }
};

enum class Gift : std::uint8_t { pearl, salvo, shield, upgrade };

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
