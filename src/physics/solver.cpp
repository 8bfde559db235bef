// Coinop's Body is the master copy, and its b2Body is a mirror. One part of a body may become several fixtures. User
// data leads back from Box2D: a b2Body or a joint holds its slot, and a fixture holds its part and collision class.
// Inertia and torque contain a length squared, so they are divided by the square of `meter_`.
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

// A fixture has one word of user data, which holds both its part's number and its collision class.
std::uintptr_t user_data_of(const Part& part) {
  return std::uintptr_t{part.number} * CollisionClasses::max_count + part.kind;
}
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

// Box2D allows fewer vertices than our Polygon does, so a larger polygon is split into a fan of pieces.
void each_polygon(const Shape& shape, const Solver& solver, Callback<void(const b2Shape&)> visit) {
  const Corners corners(shape, b2_linearSlop * solver.meter());
  const auto points = corners.points();
  // Every piece starts at vertex 0 and shares its last edge with the next piece, hence the step of two fewer vertices.
  for (std::size_t next = 1; next + 1 < points.size(); next += b2_maxPolygonVertices - 2) {
    const std::size_t count = std::min<std::size_t>(b2_maxPolygonVertices, points.size() - next + 1);
    std::array<Vec2, b2_maxPolygonVertices> piece{points[0]};
    std::ranges::copy(points.subspan(next, count - 1), piece.begin() + 1);
    visit(polygon_of(std::span(piece).first(count), solver));
  }
}

void make_chain(const ChainShape& chain, const Solver& solver, b2ChainShape& result) {
  std::vector<b2Vec2> points;
  points.reserve(chain.points.size());
  for (const Vec2 point : chain.points) points.push_back(solver.meters(point));
  for (std::size_t i = 1; i < points.size(); ++i) {
    // Far from the body's position, rounding to metres can bring two points together.
    if (b2Distance(points[i - 1], points[i]) < 1.5F * b2_linearSlop) points.erase(points.begin() + std::ptrdiff_t(i--));
  }
  const int count = static_cast<int>(points.size());
  if (chain.loop && count >= 3) {
    result.CreateLoop(points.data(), count);
  } else if (count >= 2) {
    // Box2D needs a ghost vertex beyond each end, so the first and last links are extended in a straight line.
    result.CreateChain(points.data(), count, 2 * points[0] - points[1], 2 * points.back() - points[count - 2]);
  }
}

void each_box2d_shape(const BodyShape& shape, const Solver& solver, Callback<void(const b2Shape&)> visit) {
  if (const auto* chain = std::get_if<ChainShape>(&shape)) {
    b2ChainShape result;
    make_chain(*chain, solver, result);
    if (result.m_count > 0) visit(result);
  } else if (const auto* edge = std::get_if<EdgeShape>(&shape)) {
    b2EdgeShape result;
    result.SetTwoSided(solver.meters(edge->from), solver.meters(edge->to));
    if (result.m_vertex1 != result.m_vertex2) visit(result);
  } else if (const auto* circle = std::get_if<Circle>(&std::get<Shape>(shape))) {
    b2CircleShape result;
    result.m_p = solver.meters(circle->center);
    result.m_radius = circle->radius / solver.meter();
    visit(result);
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

b2Body& Solver::box2d_body(Body& body) {
  if (body.box2d != nullptr) return *body.box2d;
  b2BodyDef definition;
  definition.position = meters(body.position);
  definition.angle = body.angle;
  definition.bullet = body.bullet;
  definition.userData.pointer = body.id.slot;
  body.box2d = world_.CreateBody(&definition);
  send_settings(body);
  return *body.box2d;
}

void Solver::remove_box2d_body(Body& body) {
  if (body.box2d == nullptr) return;
  wake_with_neighbours(*body.box2d);
  world_.DestroyBody(std::exchange(body.box2d, nullptr));
}

void Solver::remove_box2d_body_if_unused(Body& body) {
  if (body.box2d != nullptr && body.box2d->GetFixtureList() == nullptr && body.box2d->GetJointList() == nullptr) {
    remove_box2d_body(body);
  }
}

bool Solver::has_diverged(const Body& body) const { return physics::has_diverged(*body.box2d, *this); }

void Solver::recreate_box2d_body(Body& body) {
  if (body.box2d->GetJointList() != nullptr) warn_of_lost_joints();
  remove_box2d_body(body);
  for (const Part& part : body.parts) add_part(body, part);
}

void Solver::add_part(Body& body, const Part& part) {
  if (part.sensor) return;
  b2Body& box2d = box2d_body(body);
  each_box2d_shape(part.shape, *this, [&](const b2Shape& shape) {
    b2FixtureDef definition;  // no density, as the mass is set for the whole body
    definition.shape = &shape;
    definition.friction = part.material.friction;
    definition.restitution = part.material.bounce;
    definition.userData.pointer = user_data_of(part);
    box2d.CreateFixture(&definition);
  });
}

void Solver::remove_part(const Body& body, const Part& part) {
  if (part.sensor || body.box2d == nullptr) return;
  for (b2Fixture* next = body.box2d->GetFixtureList(); next != nullptr;) {
    b2Fixture* fixture = std::exchange(next, next->GetNext());
    if (fixture->GetUserData().pointer == user_data_of(part)) body.box2d->DestroyFixture(fixture);
  }
}

void Solver::send_transform(const Body& body) const {
  if (body.box2d == nullptr) return;
  body.box2d->SetTransform(meters(body.position), body.angle);
  wake_with_neighbours(*body.box2d);
}

void Solver::send_motion(const Body& body) const {
  if (body.box2d == nullptr) return;
  body.box2d->SetLinearVelocity(meters(body.velocity));
  body.box2d->SetAngularVelocity(body.spin);
}

void Solver::send_settings(const Body& body) const {
  if (body.box2d == nullptr) return;
  b2Body& box2d = *body.box2d;
  wake_with_neighbours(box2d);
  box2d.SetType(type_of(body));
  box2d.SetEnabled(body.enabled);
  box2d.SetLinearDamping(body.damping);
  box2d.SetAngularDamping(body.spin_damping);
  box2d.SetGravityScale(body.gravity_scale);
  set_mass(box2d, body.actual_mass, meters(body.center), body.inertia / (meter_ * meter_));
  send_motion(body);
}

void Solver::send_force(const Body& body) const {
  if (body.force != Vec2{}) body.box2d->ApplyForceToCenter(meters(body.force), true);
  if (body.torque != 0) body.box2d->ApplyTorque(body.torque / (meter_ * meter_), true);
}

void Solver::read_back(Body& body) const {
  body.position = pixels(body.box2d->GetPosition());
  body.set_angle(body.box2d->GetAngle());
  body.velocity = pixels(body.box2d->GetLinearVelocity());
  body.spin = body.box2d->GetAngularVelocity();
}

void Solver::record_contact(b2Contact& contact) {
  b2WorldManifold manifold;
  contact.GetWorldManifold(&manifold);
  // A separation is negative where the shapes overlap, so the smallest, negated, is the depth of the contact.
  const float gap = *std::min_element(manifold.separations, manifold.separations + contact.GetManifold()->pointCount);
  if (!manifold.normal.IsValid() || !std::isfinite(gap)) return;
  b2Fixture& first = *contact.GetFixtureA();
  b2Fixture& second = *contact.GetFixtureB();
  contacts_->push_back({slot_of(first),
                        slot_of(second),
                        kind_of(first),
                        kind_of(second),
                        {{manifold.normal.x, manifold.normal.y}, std::max(0.0F, -gap * meter_)}});
}

bool Solver::ShouldCollide(b2Fixture* first, b2Fixture* second) {
  return (classes_->met_by(kind_of(*first)) & CollisionClasses::bit(kind_of(*second))) != 0;
}

// Box2D calls this before it resolves a contact. That catches a bounce that is over within the step, and the speeds
// from before the bounce.
void Solver::PreSolve(b2Contact* contact, const b2Manifold* /*before*/) {
  record_contact(*contact);
  check_speed(*contact->GetFixtureA()->GetBody());
  check_speed(*contact->GetFixtureB()->GetBody());
}

// Box2D calls this for each joint that it destroys along with a body.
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
  // Box2D looks for new contacts only where a body has moved far. Without a refilter, the two bodies would go on
  // passing through each other.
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
