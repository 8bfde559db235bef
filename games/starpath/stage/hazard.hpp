// A lance or a strike: a line or a circle that is marked first, and burns after. Nothing stops it, so the only answer
// is to be somewhere else. One that does no damage only marks where a guardian is about to go.
#pragma once

#include <string_view>

#include "starpath/stage/mover.hpp"

namespace starpath {

struct Hazard {
  static constexpr int depth = depths::floor + 1;

  void update(const coinop::Ref<Hazard>& self, Field& field);
  void draw(const Brush& brush) const;
  // How far `point` is outside it, `later` seconds from now.
  float gap_to(coinop::Vec2 point, float later = 0) const;
  bool is_burning() const { return age >= warning; }

  coinop::Vec2 position;
  float radius = 0;
  float warning = 0;
  float life = 0;  // after the warning
  float damage = 0;
  bool is_line = false;
  float angle = 0;
  float spin = 0;  // radians a second, once it burns
  Mount owner{};   // a line with an owner starts there and moves with it; any other crosses the whole field
  std::string_view source{};
  float age = 0;
};

}  // namespace starpath
