#include "physics/contact_registry.hpp"

#include <box2d/b2_block_allocator.h>
#include <box2d/box2d.h>

#include <memory>
#include <mutex>
#include <new>
#include <typeinfo>
#include <utility>

#include "coinop/error.hpp"

namespace coinop::physics {
namespace {

// Box2D frees a shape by the size of its own type.
static_assert(sizeof(TwoSidedEdge) == sizeof(b2EdgeShape) && sizeof(TwoSidedChain) == sizeof(b2ChainShape));

// Makes the edge one-sided, with its solid side towards `point`. An edge with no ghost vertex stays two-sided.
void face(b2EdgeShape& edge, b2Vec2 point) {
  edge.m_oneSided = edge.m_vertex0.IsValid() || edge.m_vertex3.IsValid();
  // At an open end the ghost vertex folds back along the edge, which leaves that end solid all round.
  if (!edge.m_vertex0.IsValid()) edge.m_vertex0 = edge.m_vertex2;
  if (!edge.m_vertex3.IsValid()) edge.m_vertex3 = edge.m_vertex1;
  // A one-sided edge is solid on one side of the direction from vertex 1 to vertex 2, so it is reversed if `point` is
  // on the other. Vertices 0 and 3 are the ghosts.
  if (!edge.m_oneSided || b2Cross(point - edge.m_vertex1, edge.m_vertex2 - edge.m_vertex1) >= 0) return;
  std::swap(edge.m_vertex1, edge.m_vertex2);
  std::swap(edge.m_vertex0, edge.m_vertex3);
}

// The contact between an edge or a chain's link, and a circle or a polygon.
class LineContact final : public b2Contact {
 public:
  static void add_to_registry() {
    if (!s_initialized) InitializeRegisters();
    s_initialized = true;
    for (const b2Shape::Type line : {b2Shape::e_edge, b2Shape::e_chain}) {
      for (const b2Shape::Type solid : {b2Shape::e_circle, b2Shape::e_polygon}) AddType(create, destroy, line, solid);
    }
  }

  void Evaluate(b2Manifold* manifold, const b2Transform& line_transform, const b2Transform& solid_transform) override {
    const b2Shape& line = *m_fixtureA->GetShape();
    b2EdgeShape edge;
    if (line.GetType() == b2Shape::e_chain) {
      static_cast<const b2ChainShape&>(line).GetChildEdge(&edge, m_indexA);
    } else {
      edge = static_cast<const b2EdgeShape&>(line);
    }
    const auto face_towards = [&](b2Vec2 center) {
      // The registry sends every edge and chain in the process here, and Box2D's own must be left as they are.
      if (typeid(line) != typeid(TwoSidedChain) && typeid(line) != typeid(TwoSidedEdge)) return;
      face(edge, b2MulT(line_transform, b2Mul(solid_transform, center)));
    };
    if (m_fixtureB->GetType() == b2Shape::e_circle) {
      const auto* circle = static_cast<const b2CircleShape*>(m_fixtureB->GetShape());
      face_towards(circle->m_p);
      b2CollideEdgeAndCircle(manifold, &edge, line_transform, circle, solid_transform);
    } else {
      const auto* polygon = static_cast<const b2PolygonShape*>(m_fixtureB->GetShape());
      face_towards(polygon->m_centroid);
      b2CollideEdgeAndPolygon(manifold, &edge, line_transform, polygon, solid_transform);
    }
  }

 private:
  LineContact(b2Fixture* line, int32 link, b2Fixture* solid) : b2Contact(line, link, solid, 0) {}

  static b2Contact* create(b2Fixture* line, int32 link, b2Fixture* solid, int32 /*child*/,
                           b2BlockAllocator* allocator) {
    return new (allocator->Allocate(sizeof(LineContact))) LineContact(line, link, solid);
  }
  static void destroy(b2Contact* contact, b2BlockAllocator* allocator) {
    allocator->Free(contact, sizeof(LineContact));
  }
};

// A contact that Box2D created before the installation is freed by LineContact::destroy.
static_assert(sizeof(LineContact) == sizeof(b2Contact));

}  // namespace

b2Shape* TwoSidedEdge::Clone(b2BlockAllocator* allocator) const {
  return new (allocator->Allocate(sizeof(TwoSidedEdge))) TwoSidedEdge(*this);
}

b2Shape* TwoSidedChain::Clone(b2BlockAllocator* allocator) const {
  auto* clone = new (allocator->Allocate(sizeof(TwoSidedChain))) TwoSidedChain;
  clone->CreateChain(m_vertices, m_count, m_prevVertex, m_nextVertex);
  return clone;
}

void check_contact_registry() {
  b2EdgeShape edge;
  edge.SetTwoSided({-1, 0}, {1, 0});
  b2CircleShape circle;
  circle.m_radius = 1;
  const auto world = std::make_unique<b2World>(b2Vec2{0, 0});  // too large for the stack
  b2BodyDef definition;
  world->CreateBody(&definition)->CreateFixture(&edge, 0);
  definition.type = b2_dynamicBody;
  world->CreateBody(&definition)->CreateFixture(&circle, 1);
  world->Step(0, 1, 1);
  if (dynamic_cast<const LineContact*>(world->GetContactList()) != nullptr) return;
  throw Error(
      "this build of Box2D does not use Coinop's entries in its contact registry, so chains and edges cannot be solid "
      "from both sides; use Box2D 2.4, linked without -Bsymbolic");
}

void install_two_sided_contacts() {
  static std::once_flag once;
  std::call_once(once, [] {
    LineContact::add_to_registry();
    check_contact_registry();
  });
}

}  // namespace coinop::physics
