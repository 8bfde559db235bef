// Outlines of a plain Box2D world for the overlay. RigidBodies has no use for this: it keeps its shapes in pixels.
#pragma once

#include <box2d/b2_world.h>

#include "coinop/inspection.hpp"
#include "physics/scale.hpp"

namespace coinop::physics {

// Describes each fixture of each enabled body, in pixels.
void describe_fixtures(const b2World& world, const Scale& scale, Callback<void(const DebugShape&)> visit);

}  // namespace coinop::physics
