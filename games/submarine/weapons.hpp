// What the submarine fires: the tutorial's torpedo, or the campaign's weapon, which gains tubes as it grows.
#pragma once

#include "submarine/things.hpp"

namespace submarine {

enum class Warhead : std::uint8_t {
  classic,       // starts slowly and gathers speed
  straight,      // keeps its speed
  depth_charge,  // sinks in an arc
  seeker,        // turns towards the nearest target
  harpoon,       // goes on through what it kills
};

struct Torpedo {
  static constexpr std::string_view kind = "torpedo";
  static constexpr Vec2 size{16, 16};
  static constexpr float launch_speed = 100;
  static constexpr float acceleration = 100;
  static constexpr float top_speed = 300;

  Body body{};
  Warhead warhead = Warhead::classic;
  float slope = 0;  // of a classic one

  void update(Sea& sea, float dt);
  int damage() const { return warhead == Warhead::depth_charge || warhead == Warhead::harpoon ? 2 : 1; }
  Rect shape() const { return Rect::around(body.position, size); }
  bool has_left() const { return !touches(shape(), screen); }
};

inline constexpr int max_weapon = 7;

// The name of what a level adds.
std::string_view weapon_name(int level);
void fire_weapon(Sea& sea, const Sub& sub, int level);
void fire_classic_torpedoes(Sea& sea, const Sub& sub);

}  // namespace submarine
