// Assembles the love.physics module. It exposes Box2D's own fixtures, contacts and callbacks, so it wraps Box2D
// directly instead of PhysicsWorld. The two share the checks and guards in src/physics.
//
// This folder's namespace is `bodies`, because a `love::physics` would hide `coinop::physics`, which its code uses.
#include "love/libraries.hpp"
#include "love/physics/body.hpp"
#include "love/physics/contact.hpp"
#include "love/physics/fixture.hpp"
#include "love/physics/joint.hpp"
#include "love/physics/shape.hpp"
#include "love/physics/world.hpp"

namespace coinop::love {

Library physics_library() {
  Library library{"physics",
                  joined({bodies::world_functions(), bodies::body_functions(), bodies::fixture_functions(),
                          bodies::shape_functions(), bodies::joint_functions()}),
                  {&bodies::World::kind, &bodies::Body::kind, &bodies::Fixture::kind, &bodies::Contact::kind}};
  for (const Type& type : bodies::Shape::kinds) library.types.push_back(&type);
  for (const Type& type : bodies::Joint::kinds) library.types.push_back(&type);
  return library;
}

}  // namespace coinop::love
