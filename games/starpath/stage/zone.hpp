// A circle on the field that changes the ship's stats while it is inside: a haste field, or a Roller's pool.
#pragma once

#include "starpath/rules/stats.hpp"
#include "starpath/stage/mover.hpp"

namespace starpath {

struct Zone {
  static constexpr int depth = depths::floor;

  void update(const coinop::Ref<Zone>& self, Field& field);
  void draw(const Brush& brush) const;

  coinop::Vec2 position;
  float radius = 0;
  float life = 0;
  const Stats* stats = nullptr;
  coinop::Color color;
  float damage = 0;
  std::string_view source{};  // the title of the enemy that left it
  float age = 0;
};

}  // namespace starpath
