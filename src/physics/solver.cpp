#include "physics/solver.hpp"

#include <box2d/box2d.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "physics/geometry.hpp"
#include "physics/guards.hpp"

namespace coinop::physics {
namespace {

// A fixture's one word of user data holds its part's number and class.
std::uintptr_t label(const Part& part) { return std::uintptr_t{part.number} * CollisionClasses::max_count + part.kind; }
std::size_t kind_of(b2Fixture& fixture) { return fixture.GetUserData().pointer % CollisionClasses::max_count; }
std::uint32_t slot_of(b2Fixture& fixture) { return fixture.GetBody()->GetUserData().pointer; }

b2BodyType type_of(const Body& body) {
  if (body.type == BodyType::fixed) return b2_staticBody;
  return body.type == BodyType::kinematic ? b2_kinematicBody : b2_dynamicBody;
}

void wake_with_neighbours(b2Body& body) {
  body.SetAwake(true);
  for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) edge->other->SetAwake(true);
  for (b2JointEdge* edge = body.GetJointList(); edge != nullptr; edge = edge->next) edge->other->SetAwake(true);
}

// Box2D's polygons have fewer corners than ours, so a larger one becomes a fan.
void each_polygon(const Shape& shape, const Solver& solver, Callback<void(const b2Shape&)> visit) {
  const Corners corners(shape, b2_linearSlop * solver.meter());
  const auto points = corners.points();
  for (std::size_t next = 1; next + 1 < points.size(); next += b2_maxPolygonVertices - 2) {
    const std::size_t count = std::min<std::size_t>(b2_maxPolygonVertices, points.size() - next + 1);
    std::array<Vec2, b2_maxPolygonVertices> piece{points[0]};
    std::ranges::copy(points.subspan(next, count - 1), piece.begin() + 1);
    visit(polygon_of(std::span(piece).first(count), solver));
  }
}

void make_chain(const ChainShape& chain, const Solver& solver, b2ChainShape& made) {
  std::vector<b2Vec2> points;
  points.reserve(chain.points.size());
  for (const Vec2 point : chain.points) points.push_back(solver.meters(point));
  for (std::size_t i = 1; i < points.size(); ++i) {
    // Far from the body's position, rounding to metres can bring two points together.
    if (b2Distance(points[i - 1], points[i]) < 1.5F * b2_linearSlop) points.erase(points.begin() + std::ptrdiff_t(i--));
  }
  const int count = static_cast<int>(points.size());
  if (chain.loop && count >= 3) {
    made.CreateLoop(points.data(), count);
  } else if (count >= 2) {
    made.CreateChain(points.data(), count, 2 * points[0] - points[1], 2 * points.back() - points[count - 2]);
  }
}

void each_box2d_shape(const BodyShape& shape, const Solver& solver, Callback<void(const b2Shape&)> visit) {
  if (const auto* chain = std::get_if<ChainShape>(&shape)) {
    b2ChainShape made;
    make_chain(*chain, solver, made);
    if (made.m_count > 0) visit(made);
  } else if (const auto* edge = std::get_if<EdgeShape>(&shape)) {
    b2EdgeShape made;
    made.SetTwoSided(solver.meters(edge->from), solver.meters(edge->to));
    if (made.m_vertex1 != made.m_vertex2) visit(made);
  } else if (const auto* circle = std::get_if<Circle>(&std::get<Shape>(shape))) {
    b2CircleShape made;
    made.m_p = solver.meters(circle->center);
    made.m_radius = circle->radius / solver.meter();
    visit(made);
  } else {
    each_polygon(std::get<Shape>(shape), solver, visit);
  }
}

}  // namespace

Solver::Solver(const CollisionClasses& classes, float meter) : Scale(meter), classes_(&classes) {
  world_.SetContactFilter(this);
  world_.SetContactListener(this);
  world_.SetDestructionListener(this);
}

void Solver::set_gravity(Vec2 gravity) {
  if (world_.GetGravity() == meters(gravity)) return;
  world_.SetGravity(meters(gravity));
  for (b2Body* body = world_.GetBodyList(); body != nullptr; body = body->GetNext()) body->SetAwake(true);
}

b2Body& Solver::twin_of(Body& body) {
  if (body.twin != nullptr) return *body.twin;
  b2BodyDef definition;
  definition.position = meters(body.position);
  definition.angle = body.angle;
  definition.bullet = body.bullet;
  definition.userData.pointer = body.id.slot;
  body.twin = world_.CreateBody(&definition);
  send_settings(body);
  return *body.twin;
}

void Solver::remove_twin(Body& body) {
  if (body.twin == nullptr) return;
  wake_with_neighbours(*body.twin);
  world_.DestroyBody(std::exchange(body.twin, nullptr));
}

void Solver::drop_idle_twin(Body& body) {
  if (body.twin != nullptr && body.twin->GetFixtureList() == nullptr && body.twin->GetJointList() == nullptr) {
    remove_twin(body);
  }
}

bool Solver::has_run_away(const Body& body) const { return physics::has_run_away(*body.twin, *this); }

void Solver::remake_twin(Body& body) {
  if (body.twin->GetJointList() != nullptr) warn_of_lost_joints();
  remove_twin(body);
  for (const Part& part : body.parts) add_part(body, part);
}

void Solver::add_part(Body& body, const Part& part) {
  if (part.sensor) return;
  b2Body& twin = twin_of(body);
  each_box2d_shape(part.shape, *this, [&](const b2Shape& shape) {
    b2FixtureDef definition;  // of no density: the body is weighed as a whole
    definition.shape = &shape;
    definition.friction = part.material.friction;
    definition.restitution = part.material.bounce;
    definition.userData.pointer = label(part);
    twin.CreateFixture(&definition);
  });
}

void Solver::remove_part(const Body& body, const Part& part) {
  if (part.sensor || body.twin == nullptr) return;
  for (b2Fixture* next = body.twin->GetFixtureList(); next != nullptr;) {
    b2Fixture* fixture = std::exchange(next, next->GetNext());
    if (fixture->GetUserData().pointer == label(part)) body.twin->DestroyFixture(fixture);
  }
}

void Solver::send_place(const Body& body) const {
  if (body.twin == nullptr) return;
  body.twin->SetTransform(meters(body.position), body.angle);
  wake_with_neighbours(*body.twin);
}

void Solver::send_motion(const Body& body) const {
  if (body.twin == nullptr) return;
  body.twin->SetLinearVelocity(meters(body.velocity));
  body.twin->SetAngularVelocity(body.spin);
}

void Solver::send_settings(const Body& body) const {
  if (body.twin == nullptr) return;
  b2Body& twin = *body.twin;
  wake_with_neighbours(twin);
  twin.SetType(type_of(body));
  twin.SetEnabled(body.enabled);
  twin.SetLinearDamping(body.damping);
  twin.SetAngularDamping(body.spin_damping);
  twin.SetGravityScale(body.gravity_scale);
  set_mass(twin, body.weight, meters(body.center), body.inertia / (meter_ * meter_));
  send_motion(body);
}

void Solver::send_force(const Body& body) const {
  if (body.force != Vec2{}) body.twin->ApplyForceToCenter(meters(body.force), true);
  if (body.torque != 0) body.twin->ApplyTorque(body.torque / (meter_ * meter_), true);
}

void Solver::fetch(Body& body) const {
  body.position = pixels(body.twin->GetPosition());
  body.turn_to(body.twin->GetAngle());
  body.velocity = pixels(body.twin->GetLinearVelocity());
  body.spin = body.twin->GetAngularVelocity();
}

void Solver::note(b2Contact& contact) {
  b2WorldManifold manifold;
  contact.GetWorldManifold(&manifold);
  const float gap = *std::min_element(manifold.separations, manifold.separations + contact.GetManifold()->pointCount);
  if (!manifold.normal.IsValid() || !std::isfinite(gap)) return;
  b2Fixture& first = *contact.GetFixtureA();
  b2Fixture& second = *contact.GetFixtureB();
  encounters_->push_back({slot_of(first),
                          slot_of(second),
                          kind_of(first),
                          kind_of(second),
                          {{manifold.normal.x, manifold.normal.y}, std::max(0.0F, -gap * meter_)}});
}

bool Solver::ShouldCollide(b2Fixture* first, b2Fixture* second) {
  return (classes_->met_by(kind_of(*first)) & CollisionClasses::bit(kind_of(*second))) != 0;
}

// It hears of a bounce that is over within the step, too, and sees the speeds that the bounce will hide.
void Solver::PreSolve(b2Contact* contact, const b2Manifold* /*before*/) {
  note(*contact);
  note_speed(*contact->GetFixtureA()->GetBody());
  note_speed(*contact->GetFixtureB()->GetBody());
}

void Solver::SayGoodbye(b2Joint* joint) { joints_.remove(joint_ids_[joint->GetUserData().pointer]); }

Joint Solver::add_joint(b2JointDef& definition) {
  const Joint id = joints_.add(nullptr);
  if (id.slot >= joint_ids_.size()) joint_ids_.resize(id.slot + 1);
  joint_ids_[id.slot] = id;
  if (id.slot < loads_.size()) loads_[id.slot].reset();
  definition.userData.pointer = id.slot;
  joints_[id] = world_.CreateJoint(&definition);
  definition.bodyA->SetAwake(true);
  definition.bodyB->SetAwake(true);
  return id;
}

bool Solver::remove_joint(Joint joint) {
  if (!contains(joint)) return false;
  b2Body* second = joints_[joint]->GetBodyB();
  world_.DestroyJoint(joints_[joint]);
  // Box2D looks for new contacts only where something has moved far, so the two would go on passing through.
  for (b2Fixture* fixture = second->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
    fixture->Refilter();
  }
  return joints_.remove(joint);
}

b2Joint& Solver::joint(Joint joint) const {
  if (!contains(joint)) throw Error("this joint has been removed; check with contains()");
  return *joints_[joint];
}

b2Body& Solver::ground() {
  const b2BodyDef definition;
  if (ground_ == nullptr) ground_ = world_.CreateBody(&definition);
  return *ground_;
}

}  // namespace coinop::physics
