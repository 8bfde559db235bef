// Adding and removing bodies, and the step.
#include <algorithm>
#include <ranges>
#include <tuple>
#include <utility>

#include "coinop/physics.hpp"
#include "physics/checks.hpp"
#include "physics/state.hpp"

namespace coinop {
namespace {

// Joints that pull against each other can make Box2D's sums grow without limit. What that reached, which may include
// fixed bodies, starts afresh from where it was.
void recall_runaways(PhysicsState& state) {
  for (physics::Body& body : state.bodies) {
    if (body.twin == nullptr || !state.solver.has_run_away(body)) continue;
    if (body.type == BodyType::dynamic) body.halt();
    state.solver.remake_twin(body);
  }
}

void move_bodies(PhysicsState& state, float dt) {
  state.encounters.clear();
  bool any_twin = false;
  for (physics::Body& body : state.bodies) {
    body.before = body.position;
    if (body.id != RigidBody{} && body.enabled && body.type != BodyType::fixed) {
      state.solver.drop_idle_twin(body);
      if (body.twin == nullptr) body.coast(dt, state.gravity);
    }
    if (body.is_moved_by_twin()) {
      state.solver.prepare(body, dt);
      any_twin = true;
    } else {
      body.clear_forces();
    }
  }
  if (!any_twin) return;
  state.solver.step(dt, state.bodies, state.encounters);
  bool any_runaway = false;
  for (physics::Body& body : state.bodies) {
    if (!body.is_moved_by_twin()) continue;
    body.clear_forces();
    if (state.solver.has_run_away(body)) {
      any_runaway = true;
    } else {
      state.solver.fetch(body);
    }
  }
  if (any_runaway) recall_runaways(state);
}

}  // namespace

RigidBodies::RigidBodies(CollisionClasses classes, const PhysicsOptions& options)
    : state_(std::make_unique<PhysicsState>(std::move(classes), physics::checked("a meter", options.meter, 1, 1e4F))) {
  set_gravity(options.gravity);
}

RigidBodies::~RigidBodies() = default;
RigidBodies::RigidBodies(RigidBodies&& other) noexcept = default;
RigidBodies& RigidBodies::operator=(RigidBodies&& other) noexcept = default;

bool RigidBodies::contains(RigidBody body) const { return state_->holds(body) && !(*state_)[body].orphaned(); }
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
  if (options.type == BodyType::fixed) body.halt();
  try {
    attach(id, shape, {.sensor = options.sensor, .material = options.material});
  } catch (...) {
    erase(id);
    throw;
  }
  return id;
}

bool RigidBodies::erase(RigidBody body) {
  if (!state_->holds(body)) return false;
  physics::Body& gone = (*state_)[body];
  state_->solver.remove_twin(gone);
  gone.id = {};
  gone.owner.reset();
  gone.parts.clear();
  gone.kinds = 0;
  gone.senses = false;
  state_->free_slots.push_back(body.slot);
  return true;
}

std::span<const RigidBodies::Meeting> RigidBodies::advance(float dt, Callback<void(RigidBody)> removed) {
  PhysicsState& state = *state_;
  physics::checked("a step's seconds", dt, 0, 1);
  // By index, as a value's destructor may add bodies.
  for (const std::size_t slot : std::views::iota(std::size_t{0}, state.bodies.size())) {
    const RigidBody id = state.bodies[slot].id;
    if (state.bodies[slot].orphaned() && erase(id)) removed(id);
  }
  move_bodies(state, dt < physics::shortest_step ? 0 : dt);
  if (std::ranges::any_of(state.bodies, &physics::Body::senses)) {
    state.sensors.find(state.bodies, state.classes, state.encounters);
  }

  state.meetings.clear();
  for (const physics::Encounter& met : state.encounters) {
    const RigidBody a = state.bodies[met.first_slot].id;
    const RigidBody b = state.bodies[met.second_slot].id;
    state.meetings.push_back(
        a < b ? Meeting{a, b, met.first_kind, met.second_kind, met.contact}
              : Meeting{b, a, met.second_kind, met.first_kind, {-met.contact.normal, met.contact.depth}});
  }
  // Where several shapes of the same two bodies and classes touch, the deepest speaks for all.
  const auto pair = [](const Meeting& met) {
    return std::tuple(met.first.generation, met.second.generation, met.first_kind, met.second_kind);
  };
  std::ranges::sort(state.meetings, {}, [&](const Meeting& met) {
    return std::tuple(pair(met), -met.contact.depth, met.contact.normal.x, met.contact.normal.y);
  });
  state.meetings.erase(std::ranges::unique(state.meetings, {}, pair).begin(), state.meetings.end());
  return state.meetings;
}

}  // namespace coinop
