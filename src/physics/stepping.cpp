// The Solver's step. Box2D slows any body that would move more than 2 metres or a quarter turn in one of its steps, so
// a step with such a body is divided into equal parts that are short enough. A body can also gain its speed within the
// step, from a force, a hit or a motor. That shows only afterwards, so the twins then go back, and the step is taken
// again in more parts.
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

constexpr int velocity_passes = 8;
constexpr int position_passes = 3;
constexpr int most_parts = 64;
// Rounding leaves a body that Box2D has slowed a little to either side of the cap.
constexpr float squared_share_at_cap = 0.99999F;

// The square of how many times the cap its motion in this time is.
float squared_share_of_cap(const b2Body& twin, float dt) {
  const float spin = twin.GetAngularVelocity();
  return dt * dt *
         std::max(twin.GetLinearVelocity().LengthSquared() * (1 / b2_maxTranslationSquared),
                  spin * spin * (1 / b2_maxRotationSquared));
}

bool is_awake(b2Joint& joint) {
  const auto moves = [](const b2Body* body) { return body->GetType() == b2_dynamicBody && body->IsAwake(); };
  return moves(joint.GetBodyA()) || moves(joint.GetBodyB());
}

}  // namespace

void Solver::prepare(const Body& body, float dt) {
  send_force(body);
  fastest_ = std::max(fastest_, squared_share_of_cap(*body.twin, dt));
}

void Solver::step(float dt, std::span<const Body> bodies, std::vector<Encounter>& encounters) {
  encounters_ = &encounters;
  const std::size_t earlier_encounters = encounters.size();
  const float fastest = std::exchange(fastest_, 0.0F);
  int parts = 1;
  if (fastest >= squared_share_at_cap)
    parts = static_cast<int>(std::min<float>(std::sqrt(fastest) * 1.05F + 1, most_parts));

  while (try_step(dt, parts, bodies) && has_met_cap_) {
    if (parts == most_parts) {
      if (std::exchange(has_warned_of_speed_, true)) break;
      warn(
          fmt::format("a solid body was slowed to the limit of {:.0f} pixels or {:.0f} turns a second; for more, use a "
                      "larger meter "
                      "or shorter steps",
                      most_parts * b2_maxTranslation * meter_ / dt, most_parts * b2_maxRotation / (2 * pi) / dt));
      break;
    }
    go_back(bodies);
    send_forces(bodies);
    encounters.resize(earlier_encounters);
    parts = std::min(2 * parts, most_parts);
  }

  if (parts > 1) {
    loads_.assign(load_sums_.begin(), load_sums_.end());
  } else if (dt > 0) {
    forget_loads_of_awake_joints();
  }
  if (dt > 0) last_dt_ = dt;
  // PreSolve hears nothing of bodies that were asleep when the step began.
  for (b2Contact* contact = world_.GetContactList(); contact != nullptr; contact = contact->GetNext()) {
    if (contact->IsTouching()) note(*contact);
  }
}

bool Solver::try_step(float dt, int parts, std::span<const Body> bodies) {
  part_dt_ = dt / static_cast<float>(parts);
  has_met_cap_ = false;
  if (parts > 1) load_sums_.assign(joint_ids_.size(), {});
  for (int part = 0; part < parts && (parts == most_parts || !has_met_cap_); ++part) {
    if (part > 0) send_forces(bodies);
    if (parts == 1 && dt > 0) forget_loads_of_awake_joints();
    world_.Step(part_dt_, velocity_passes, position_passes);
    if (parts > 1) add_loads(1 / static_cast<float>(parts), part_dt_);
    for (const Body& body : bodies) {
      if (body.is_moved_by_twin()) note_speed(*body.twin);
    }
    // Box2D must not be given such a body again.
    const auto is_lost = [this](const Body& body) { return body.twin != nullptr && has_run_away(body); };
    if ((parts > 1 || has_met_cap_) && std::ranges::any_of(bodies, is_lost)) return false;
  }
  return true;
}

// Box2D clears the forces at the end of each of its steps.
void Solver::send_forces(std::span<const Body> bodies) const {
  for (const Body& body : bodies) {
    if (body.is_moved_by_twin()) send_force(body);
  }
}

void Solver::note_speed(const b2Body& twin) {
  if (squared_share_of_cap(twin, part_dt_) >= squared_share_at_cap) has_met_cap_ = true;
}

// Contacts and joints keep the impulses of the failed try, which Box2D takes only as a first guess.
void Solver::go_back(std::span<const Body> bodies) const {
  for (const Body& body : bodies) {
    if (!body.is_moved_by_twin()) continue;
    if (pixels(body.twin->GetPosition()) != body.position || body.twin->GetAngle() != body.angle)
      body.twin->SetTransform(meters(body.position), body.angle);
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

// A sleeping joint still holds the impulse of the step in which it was last solved, which had another length.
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
