// The RigidBodies functions that add and remove bodies and advance the world. A step moves the bodies, collects the
// contacts from Box2D and from the sensor test, and sorts them into an order that is the same on every run.
#include <algorithm>
#include <ranges>
#include <tuple>
#include <utility>

#include "coinop/physics.hpp"
#include "physics/checks.hpp"
#include "physics/state.hpp"

namespace coinop {
namespace {

// Joints that pull against each other can make Box2D's solver diverge. Each body that this affects, which may include
// fixed ones, is recreated where it was before the step.
void reset_diverged_bodies(PhysicsState& state) {
  for (physics::Body& body : state.bodies) {
    if (body.box2d == nullptr || !state.solver.has_diverged(body)) continue;
    if (body.type == BodyType::dynamic) body.stop();
    state.solver.recreate_box2d_body(body);
  }
}

void move_bodies(PhysicsState& state, float dt) {
  state.contacts.clear();
  bool any_in_box2d = false;
  for (physics::Body& body : state.bodies) {
    body.before = body.position;
    if (body.id != RigidBody{} && body.enabled && body.type != BodyType::fixed) {
      state.solver.remove_box2d_body_if_unused(body);
      if (body.box2d == nullptr) body.integrate(dt, state.gravity);
    }
    if (body.is_moved_by_box2d()) {
      state.solver.prepare(body, dt);
      any_in_box2d = true;
    } else {
      body.clear_forces();
    }
  }
  if (!any_in_box2d) return;
  state.solver.step(dt, state.bodies, state.contacts);
  bool any_diverged = false;
  for (physics::Body& body : state.bodies) {
    if (!body.is_moved_by_box2d()) continue;
    body.clear_forces();
    if (state.solver.has_diverged(body)) {
      any_diverged = true;
    } else {
      state.solver.read_back(body);
    }
  }
  if (any_diverged) reset_diverged_bodies(state);
}

}  // namespace

RigidBodies::RigidBodies(CollisionClasses classes, const PhysicsOptions& options)
    : state_(std::make_unique<PhysicsState>(std::move(classes), physics::checked("a meter", options.meter, 1, 1e4F))) {
  set_gravity(options.gravity);
}

RigidBodies::~RigidBodies() = default;
RigidBodies::RigidBodies(RigidBodies&& other) noexcept = default;
RigidBodies& RigidBodies::operator=(RigidBodies&& other) noexcept = default;

bool RigidBodies::contains(RigidBody body) const { return state_->contains(body) && !(*state_)[body].orphaned(); }
void RigidBodies::require(RigidBody body) const { (*state_)[body]; }
std::size_t RigidBodies::size() const { return state_->bodies.size() - state_->free_slots.size(); }
const CollisionClasses& RigidBodies::classes() const { return state_->classes; }
Vec2 RigidBodies::gravity() const { return state_->gravity; }

void RigidBodies::set_gravity(Vec2 gravity) {
  state_->gravity = physics::checked("gravity", gravity);
  state_->solver.set_gravity(gravity);
}

RigidBody RigidBodies::insert(const BodyShape& shape, std::string_view kind, const BodyOptions& options) {
  PhysicsState& state = *state_;
  const std::size_t index = state.classes.index(kind);
  physics::check(options);
  if (state.free_slots.empty()) {
    state.free_slots.push_back(static_cast<std::uint32_t>(state.bodies.size()));
    state.bodies.emplace_back();
  }
  const RigidBody id{++state.generations, state.free_slots.back()};
  state.free_slots.pop_back();
  physics::Body& body = state.bodies[id.slot];
  static_cast<BodyOptions&>(body) = options;
  body.id = id;
  body.enabled = true;
  body.before = options.position;
  body.facing = options.angle == 0 ? Vec2{1, 0} : heading(options.angle);
  body.clear_forces();
  body.kind = index;
  body.parts_added = 0;
  if (options.type == BodyType::fixed) body.stop();
  try {
    attach(id, shape, {.sensor = options.sensor, .material = options.material});
  } catch (...) {
    erase(id);
    throw;
  }
  return id;
}

bool RigidBodies::erase(RigidBody body) {
  if (!state_->contains(body)) return false;
  physics::Body& gone = (*state_)[body];
  state_->solver.remove_box2d_body(gone);
  gone.id = {};
  gone.owner.reset();
  gone.parts.clear();
  gone.kinds = 0;
  gone.has_sensor = false;
  state_->free_slots.push_back(body.slot);
  return true;
}

std::span<const RigidBodies::Meeting> RigidBodies::advance(float dt, Callback<void(RigidBody)> removed) {
  PhysicsState& state = *state_;
  physics::checked("a step's seconds", dt, 0, 1);
  // The loop uses indices, because the destructor of a removed body's value may add bodies.
  for (const std::size_t slot : std::views::iota(std::size_t{0}, state.bodies.size())) {
    const RigidBody id = state.bodies[slot].id;
    if (state.bodies[slot].orphaned() && erase(id)) removed(id);
  }
  move_bodies(state, dt < physics::shortest_step ? 0 : dt);
  if (std::ranges::any_of(state.bodies, &physics::Body::has_sensor)) {
    state.sensors.find(state.bodies, state.classes, state.contacts);
  }

  state.meetings.clear();
  for (const physics::ContactRecord& touch : state.contacts) {
    const RigidBody a = state.bodies[touch.first_slot].id;
    const RigidBody b = state.bodies[touch.second_slot].id;
    state.meetings.push_back(
        a < b ? Meeting{a, b, touch.first_kind, touch.second_kind, touch.contact}
              : Meeting{b, a, touch.second_kind, touch.first_kind, {-touch.contact.normal, touch.contact.depth}});
  }
  // If several shapes of the same two bodies and classes touch, only the deepest contact is kept.
  const auto pair = [](const Meeting& touch) {
    return std::tuple(touch.first.generation, touch.second.generation, touch.first_kind, touch.second_kind);
  };
  std::ranges::sort(state.meetings, {}, [&](const Meeting& touch) {
    return std::tuple(pair(touch), -touch.contact.depth, touch.contact.normal.x, touch.contact.normal.y);
  });
  state.meetings.erase(std::ranges::unique(state.meetings, {}, pair).begin(), state.meetings.end());
  return state.meetings;
}

}  // namespace coinop
