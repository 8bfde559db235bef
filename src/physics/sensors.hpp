// Finds what sensors touch. Box2D's own sensors report a step late, miss fast bodies and need one of the two bodies to
// be dynamic, so they are not used. The broad phase here is sweep and prune: the bodies' bounding boxes are sorted by
// their left edges, and each is compared only with those that start before it ends.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "physics/body.hpp"
#include "physics/solver.hpp"

namespace coinop::physics {

class Sensors {
 public:
  void find(std::span<const Body> bodies, const CollisionClasses& classes, std::vector<ContactRecord>& contacts);

 private:
  struct Extent {
    float left = 0, right = 0, top = 0, bottom = 0;
    std::uint64_t kinds = 0;  // 0 if the slot is free or its body is disabled
    std::uint64_t meets = 0;
    std::uint32_t slot = 0;
    bool has_sensor = false;
  };

  void update_extents(std::span<const Body> bodies);
  void sort();

  std::vector<Extent> extents_;  // one for each slot
};

}  // namespace coinop::physics
