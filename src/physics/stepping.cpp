// The Solver's step, with adaptive substeps. Box2D has a speed limit: it slows any body that would move more than 2
// metres or a quarter turn in one step. So a step with such a body is divided into equal substeps that are short
// enough. A body can also gain its speed during the step, from a force, a hit or a motor. That shows only afterwards,
// so the bodies are then rolled back and the step is repeated with twice as many substeps.
#include <box2d/box2d.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/log.hpp"
#include "physics/guards.hpp"
#include "physics/solver.hpp"

namespace coinop::physics {
namespace {

constexpr int velocity_iterations = 8;
constexpr int position_iterations = 3;
constexpr int max_substeps = 64;
// This is just below 1, because rounding leaves a body that Box2D has slowed slightly above or below the limit.
constexpr float squared_ratio_at_limit = 0.99999F;

// Returns (motion in `dt` / Box2D's limit) squared, for translation or rotation, whichever is greater.
float squared_limit_ratio(const b2Body& box2d, float dt) {
  const float spin = box2d.GetAngularVelocity();
  return dt * dt *
         std::max(box2d.GetLinearVelocity().LengthSquared() * (1 / b2_maxTranslationSquared),
                  spin * spin * (1 / b2_maxRotationSquared));
}

bool is_awake(b2Joint& joint) {
  const auto moves = [](const b2Body* body) { return body->GetType() == b2_dynamicBody && body->IsAwake(); };
  return moves(joint.GetBodyA()) || moves(joint.GetBodyB());
}

}  // namespace

void Solver::prepare(const Body& body, float dt) {
  send_force(body);
  fastest_ = std::max(fastest_, squared_limit_ratio(*body.box2d, dt));
}

void Solver::step(float dt, std::span<const Body> bodies, std::vector<ContactRecord>& contacts) {
  contacts_ = &contacts;
  const std::size_t earlier_contacts = contacts.size();
  const float fastest = std::exchange(fastest_, 0.0F);
  int substeps = 1;
  if (fastest >= squared_ratio_at_limit)
    substeps = static_cast<int>(std::min<float>(std::sqrt(fastest) * 1.05F + 1, max_substeps));

  while (try_step(dt, substeps, bodies) && has_hit_limit_) {
    if (substeps == max_substeps) {
      if (std::exchange(has_warned_of_speed_, true)) break;
      warn(
          fmt::format("a solid body was slowed to the limit of {:.0f} pixels or {:.0f} turns a second; for more, use a "
                      "larger meter "
                      "or shorter steps",
                      max_substeps * b2_maxTranslation * meter_ / dt, max_substeps * b2_maxRotation / (2 * pi) / dt));
      break;
    }
    roll_back(bodies);
    send_forces(bodies);
    contacts.resize(earlier_contacts);
    substeps = std::min(2 * substeps, max_substeps);
  }

  if (substeps > 1) {
    loads_.assign(load_sums_.begin(), load_sums_.end());
  } else if (dt > 0) {
    forget_loads_of_awake_joints();
  }
  if (dt > 0) last_dt_ = dt;
  // PreSolve is not called for bodies that were asleep when the step began, so their contacts are recorded here.
  for (b2Contact* contact = world_.GetContactList(); contact != nullptr; contact = contact->GetNext()) {
    if (contact->IsTouching()) record_contact(*contact);
  }
}

bool Solver::try_step(float dt, int substeps, std::span<const Body> bodies) {
  substep_dt_ = dt / static_cast<float>(substeps);
  has_hit_limit_ = false;
  if (substeps > 1) load_sums_.assign(joint_ids_.size(), {});
  for (int substep = 0; substep < substeps && (substeps == max_substeps || !has_hit_limit_); ++substep) {
    if (substep > 0) send_forces(bodies);
    if (substeps == 1 && dt > 0) forget_loads_of_awake_joints();
    world_.Step(substep_dt_, velocity_iterations, position_iterations);
    if (substeps > 1) add_loads(1 / static_cast<float>(substeps), substep_dt_);
    for (const Body& body : bodies) {
      if (body.is_moved_by_box2d()) check_speed(*body.box2d);
    }
    // Box2D may abort if it is stepped again with a body that has diverged.
    const auto diverged = [this](const Body& body) { return body.box2d != nullptr && has_diverged(body); };
    if ((substeps > 1 || has_hit_limit_) && std::ranges::any_of(bodies, diverged)) return false;
  }
  return true;
}

// Box2D clears the forces at the end of each of its steps.
void Solver::send_forces(std::span<const Body> bodies) const {
  for (const Body& body : bodies) {
    if (body.is_moved_by_box2d()) send_force(body);
  }
}

void Solver::check_speed(const b2Body& box2d) {
  if (squared_limit_ratio(box2d, substep_dt_) >= squared_ratio_at_limit) has_hit_limit_ = true;
}

// Contacts and joints keep the impulses of the failed attempt. That is harmless, as Box2D uses them only for warm
// starting.
void Solver::roll_back(std::span<const Body> bodies) const {
  for (const Body& body : bodies) {
    if (!body.is_moved_by_box2d()) continue;
    if (pixels(body.box2d->GetPosition()) != body.position || body.box2d->GetAngle() != body.angle)
      body.box2d->SetTransform(meters(body.position), body.angle);
    send_motion(body);
  }
}

Vec2 Solver::load(Joint joint) const { return load(this->joint(joint)); }

Vec2 Solver::load(b2Joint& joint) const {
  const std::size_t slot = joint.GetUserData().pointer;
  const std::optional<Vec2> mean = slot < loads_.size() ? loads_[slot] : std::nullopt;
  if (mean) return *mean;
  return last_dt_ == 0 ? Vec2{} : reaction_force(joint, 1 / last_dt_, *this);
}

// Adds one substep's share to each joint's mean force. A sleeping joint uses its stored force, because its impulse in
// Box2D dates from a step of a different length.
void Solver::add_loads(float share, float dt) {
  for (b2Joint* joint = world_.GetJointList(); joint != nullptr; joint = joint->GetNext()) {
    const std::size_t slot = joint->GetUserData().pointer;
    if (slot >= loads_.size()) loads_.resize(slot + 1);
    if (is_awake(*joint)) loads_[slot] = reaction_force(*joint, 1 / dt, *this);
    load_sums_[slot] += load(*joint) * share;
  }
}

void Solver::forget_loads_of_awake_joints() {
  if (loads_.empty()) return;
  bool keeps_any = false;
  for (b2Joint* joint = world_.GetJointList(); joint != nullptr; joint = joint->GetNext()) {
    const std::size_t slot = joint->GetUserData().pointer;
    if (slot >= loads_.size()) continue;
    if (is_awake(*joint)) loads_[slot].reset();
    keeps_any = keeps_any || loads_[slot].has_value();
  }
  if (!keeps_any) loads_.clear();
}

}  // namespace coinop::physics
