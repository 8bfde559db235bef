// Edges and chains that are solid from both sides and still smooth at their joints, as LÖVE's are. This is the one
// place where Coinop changes Box2D for the whole process.
//
// Box2D 2.4 offers either property, but not both: it uses an edge's neighbouring ("ghost") vertices, which stop a box
// from snagging at a joint, only if the edge is one-sided. So the shapes here collide as one-sided edges that are
// flipped, in each test, to face whatever they meet.
//
// That needs a b2Contact subclass of our own, and Box2D has no public way to supply one. It picks the subclass for a
// pair of shape types from a protected static table, b2Contact::s_registers, so we overwrite the table's four entries
// for an edge or a chain against a circle or a polygon. Nothing else would do: a contact listener runs only after Box2D
// has decided whether two shapes touch, and a second fixture that faces the other way would double the fixtures and
// callbacks that games see.
//
// The trick assumes that:
// - Box2D reads the same table, and the same flag s_initialized, that we write. A shared library that binds its symbols
//   to itself has a flag of its own, and would restore its entries. check_contact_registry() tests this.
// - Our subclasses are no larger than Box2D's, which frees objects by the sizes of its own types. The compiler tests
//   this.
// - No other thread is stepping a world at the moment of installation.
#pragma once

#include <box2d/b2_chain_shape.h>
#include <box2d/b2_edge_shape.h>

#include <limits>

namespace coinop::physics {

// Stands for the missing ghost vertex before or after an open end.
inline b2Vec2 no_vertex() { return {std::numeric_limits<float>::quiet_NaN(), 0}; }

struct TwoSidedEdge final : b2EdgeShape {
  b2Shape* Clone(b2BlockAllocator* allocator) const override;
};

struct TwoSidedChain final : b2ChainShape {
  b2Shape* Clone(b2BlockAllocator* allocator) const override;
};

// Call this before the first step of a world that has two-sided shapes. Box2D's own edges and chains collide exactly as
// they do without it. Throws if Box2D ignores the new entries.
void install_two_sided_contacts();
// Lets Box2D create a contact in a scratch world, and throws unless that contact is of our class.
void check_contact_registry();

}  // namespace coinop::physics
