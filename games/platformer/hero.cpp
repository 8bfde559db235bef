#include "platformer/hero.hpp"

#include <algorithm>

namespace platformer {
namespace {

// In pixels a second, each second.
constexpr float surge_gain = 420;
constexpr float surge_loss_on_ground = 320;
constexpr float surge_loss_in_air = 50;
constexpr float grip_on_ice = 800;

// Counts down from `updates` after each press.
int buffered(int left, bool is_pressed, int updates) { return is_pressed ? updates + 1 : std::max(left - 1, 0); }

}  // namespace

Hero::Hero(coinop::Solids& solids, const Movement& movement, Vec2 feet, int strength)
    : movement_(&movement),
      body_{standing_at(feet, hero_size)},
      solid_(solids.add(body_.box, {.kind = "hero", .strength = strength})),
      strength_(strength) {}

Hero::Outcome Hero::update(coinop::Solids& solids, const Controls& controls) {
  if (ground_) drift_ = (solids.box(solid_).x - body_.box.x) / dt;
  dash_left_ = std::max(dash_left_ - 1, 0);
  if (controls.walk != 0 && !is_dashing()) {
    facing_ = controls.walk < 0 ? -1 : 1;
    drift_ = 0;
  }
  const bool dashed = try_dash(controls);
  const bool jumped = try_jump(controls);
  if (can_cut_ && !controls.jump && fall_speed_ < 0) fall_speed_ /= 2;
  can_cut_ = can_cut_ && controls.jump;
  run(controls);

  const bool was_flying = !ground_;
  const float speed = was_flying && is_dashing() ? 0 : fall_speed_ + weight(controls) * dt;
  Vec2 velocity{run_speed_ + (was_flying ? drift_ : 0), speed};
  const bool drops = ground_ && controls.down && !held_.down;
  const coinop::Moved moved =
      solids.move(solid_, velocity, dt, {.drop = drops, .push = !is_dashing(), .nudge = corner_nudge});
  fall_speed_ = velocity.y;
  body_.move_to(moved.box);
  held_ = controls;

  Outcome outcome = note_hits(moved);
  on_ice_ = ground_ && solids.tag(*ground_) == ice_tag;
  // A nudge on to a ledge ends a fall without a hit.
  if (!ground_ && !drops && fall_speed_ > 0 && moved.box.y < body_.before.y) fall_speed_ = 0;
  outcome.jumped = jumped;
  outcome.dashed = dashed;
  if (was_flying && ground_) outcome.landing_speed = speed;
  return outcome;
}

float Hero::weight(const Controls& controls) const {
  if (!ground_ && controls.down) return movement_->diving_weight;
  return fall_speed_ < 0 ? movement_->rising_weight : movement_->falling_weight;
}

bool Hero::try_jump(const Controls& controls) {
  coyote_ = buffered(coyote_, ground_.has_value(), coyote_updates);
  buffer_ = buffered(buffer_, controls.jump && !held_.jump, buffer_updates);
  if (coyote_ == 0 || buffer_ == 0) return false;
  take_off(movement_->jump_speed);
  can_cut_ = true;
  return true;
}

bool Hero::try_dash(const Controls& controls) {
  dash_wait_ = std::max(dash_wait_ - 1, 0);
  dash_buffer_ = buffered(dash_buffer_, controls.dash && !held_.dash, buffer_updates);
  has_dash_ = has_dash_ || ground_;
  if (dash_buffer_ == 0 || !can_dash()) return false;
  has_dash_ = ground_.has_value();
  dash_left_ = dash_updates;
  dash_wait_ = updates_between_dashes;
  dash_buffer_ = 0;
  surge_ = std::max(surge_, dash_surge);
  run_speed_ = facing_ * dash_speed;
  drift_ = 0;
  can_cut_ = false;
  return true;
}

// The surge is speed above a walk. A dash, a downward slope or ice gives it, and it lasts while the player holds on.
void Hero::run(const Controls& controls) {
  if (is_dashing()) return;
  if (blocked_) run_speed_ = 0;
  if (controls.walk * run_speed_ <= 0 || pushing_) {
    surge_ = 0;
  } else if (ground_ && (on_ice_ || slope_ * facing_ > 0)) {
    surge_ = coinop::approach(surge_, top_surge, surge_gain * dt);
  } else {
    surge_ = coinop::approach(surge_, 0, (ground_ ? surge_loss_on_ground : surge_loss_in_air) * dt);
  }
  const float wanted = controls.walk * top_speed();
  const float limit = movement_->walk_speed + top_surge;
  run_speed_ =
      ground_ && on_ice_ ? coinop::approach(std::clamp(run_speed_, -limit, limit), wanted, grip_on_ice * dt) : wanted;
}

Hero::Outcome Hero::note_hits(const coinop::Moved& moved) {
  Outcome outcome;
  ground_.reset();
  slope_ = moved.ground_normal.x;
  pushing_ = false;
  blocked_ = (moved.left || moved.right) && !is_dashing();
  float most_below = 0;
  float most_above = 0;
  for (const coinop::Hit& hit : moved.hits) {
    if (hit.side == coinop::Side::left || hit.side == coinop::Side::right) {
      pushing_ = pushing_ || hit.pushed;
      if (is_dashing()) outcome.rammed = hit.other;
    } else if (hit.side == coinop::Side::bottom && hit.overlap >= most_below) {
      most_below = hit.overlap;
      ground_ = hit.other;
    } else if (hit.side == coinop::Side::top && hit.overlap >= most_above) {
      most_above = hit.overlap;
      outcome.bumped = hit.other;
    }
  }
  return outcome;
}

void Hero::take_off(float speed) {
  fall_speed_ = -speed;
  ground_.reset();
  coyote_ = 0;
  buffer_ = 0;
  dash_left_ = 0;
  can_cut_ = false;
}

void Hero::launch(float speed) {
  take_off(speed);
  has_dash_ = true;
  dash_wait_ = 0;
}

void Hero::bounce() {
  launch(held_.jump ? movement_->jump_speed : movement_->hop_speed);
  can_cut_ = held_.jump;
}

void Hero::set_strength(coinop::Solids& solids, int strength) {
  solids.remove(solid_);
  solid_ = solids.add(body_.box, {.kind = "hero", .strength = strength});
  strength_ = strength;
}

}  // namespace platformer
