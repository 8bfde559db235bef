// The swept move of one box, with its responses: slide, bounce, stop, push and corner correction ("nudge").

#include "collision/solids/solid_world.hpp"

namespace coinop {
namespace {

// A ball between two very close walls must not bounce for ever. After this many impacts the rest of its move is
// dropped.
constexpr int max_impacts = 64;
// How many moves ahead a fat box reaches. A longer one is updated less often, but is more likely to touch another.
constexpr Fixed lookahead_moves = 3;

}  // namespace

Moved SolidWorld::move(Body& mover, FixedVec by, const MoveOptions& options, Vec2& velocity_factor) {
  ++move_stamp_;
  hits_.clear();
  rides_.clear();
  mover.ride_stamp = move_stamp_;
  if (options.drop) drop(mover);
  Moved result;
  Sweep sweep(*this, mover, by, options, result);
  sweep.run();
  if (result.bottom || by[1] < 0) mover.dropped.clear();
  const std::size_t own_hits = hits_.size();
  if (!rides_.empty()) carry_riders();
  velocity_factor = sweep.velocity_factor;
  result.box = mover.box.rect();
  result.hits = {hits_.data(), own_hits};
  return result;
}

// Visits the bodies that touch the mover's path. The grid query is half of a move's cost, so it is skipped if the path
// lies within a fat box that is known to touch no other.
template <class Visit>
void SolidWorld::each_near_path(Body& mover, FixedVec by, Visit visit) {
  const FixedBox path = mover.box.swept(by);
  if (!mover.fat_box.contains(path)) {
    if (std::max(std::abs(by[0]), std::abs(by[1])) > max_lookahead_) return Nearby(*this, mover, by).each(visit);
    const auto lookahead = [&](int axis) {
      return std::clamp(lookahead_moves * by[axis], -max_lookahead_, max_lookahead_);
    };
    set_fat_box(mover, mover.box.swept({lookahead(0), lookahead(1)}));
  } else if (mover.isolated_stamp == isolated_stamp_) {
    return;
  }
  const Nearby nearby(*this, mover.fat_box.padded(), mover.id.slot);
  mover.isolated_stamp = isolated_stamp_;
  // All the stamps are cleared before the first visit, because a visit may throw.
  nearby.each([&](Body& other) { mover.isolated_stamp = other.isolated_stamp = 0; });
  nearby.each([&](Body& other) {
    if (path.touches(other.box)) visit(other);
  });
}

void SolidWorld::Sweep::run() {
  for (int count = 0; count < max_impacts && !is_zero(remaining_); ++count) {
    world_.begin_moving(mover_);
    find_blockers();
    if (world_.blockers_.empty()) return world_.shift(mover_, remaining_);
    const Impact first = world_.blockers_.front().impact;
    const FixedVec step{scaled(remaining_[0], first.gap, first.travel), scaled(remaining_[1], first.gap, first.travel)};
    world_.shift(mover_, step);
    remaining_ = {remaining_[0] - step[0], remaining_[1] - step[1]};
    if (push(first.direction) || nudge(first.direction)) continue;
    report(false);
    respond(first.direction);
  }
}

// Collects the bodies that the mover hits first: all those with the earliest time of impact, on one side.
void SolidWorld::Sweep::find_blockers() {
  std::vector<Blocker>& blockers = world_.blockers_;
  blockers.clear();
  world_.each_near_path(mover_, remaining_, [&](Body& other) {
    for (const int axis : {0, 1}) {
      const auto found = find_impact(mover_.box, remaining_, other.box, axis);
      if (!found || (!blockers.empty() && blockers.front().impact.is_before(*found))) continue;
      const bool slips_past =
          mover_.one_way && other.strength < mover_.strength && (found->at_corner || !options_.push);
      if (slips_past || !world_.meets(mover_, other, found->direction, found->overlap)) continue;
      if (!blockers.empty() && found->is_before(blockers.front().impact)) blockers.clear();
      blockers.push_back({&other, *found});
    }
  });
}

void SolidWorld::Sweep::report(bool pushed) {
  for (const auto& [other, impact] : world_.blockers_) {
    Hit hit = hit_of(mover_, *other, impact.direction, impact.overlap);
    hit.pushed = pushed;
    const auto is_same = [&hit](const Hit& old) {
      return old.pushed && old.other == hit.other && old.side == hit.side;
    };
    if (std::ranges::none_of(world_.hits_, is_same)) world_.hits_.push_back(hit);
  }
}

// Uses the rest of the move in this direction to push, as far as the whole row will go. Returns whether anything moved.
bool SolidWorld::Sweep::push(Direction direction) {
  // A body that the mover meets only corner to corner is not ahead of it, and so cannot be pushed.
  const auto gives_way = [this](const Blocker& one) {
    return one.body->strength < mover_.strength && !one.impact.at_corner;
  };
  if (!options_.push || std::ranges::none_of(world_.blockers_, gives_way)) return false;
  const Push push{direction, mover_.strength};
  const Fixed room = world_.room_for(mover_, push, std::abs(remaining_[direction.axis]));
  if (room == 0) return false;
  report(true);
  world_.apply_push(mover_, push, room);
  remaining_[direction.axis] -= direction.sign * room;
  return true;
}

bool SolidWorld::Sweep::nudge(Direction direction) {
  if (has_nudged_) return false;
  if (direction.axis == 0) return remaining_[1] >= 0 && try_nudge(direction, upward, options_.nudge.y);
  if (direction != upward) return false;
  // A nudge never goes against the direction in which the player is steering.
  return (remaining_[0] <= 0 && try_nudge(direction, {0, -1}, options_.nudge.x)) ||
         (remaining_[0] >= 0 && try_nudge(direction, {0, 1}, options_.nudge.x));
}

bool SolidWorld::Sweep::try_nudge(Direction direction, Direction aside, float limit) {
  Fixed needed = 0;
  for (const Blocker& blocker : world_.blockers_)
    needed = std::max(needed, -mover_.box.gap_to(blocker.body->box, {aside.axis, -aside.sign}));
  constexpr int weakest = std::numeric_limits<int>::min();
  if (needed == 0 || needed > to_fixed(limit) || world_.room_for(mover_, {aside, weakest}, needed) < needed)
    return false;
  world_.shift(mover_, aside.times(needed));
  if (world_.room_for(mover_, {direction, weakest}, 1) == 0) {
    world_.shift(mover_, aside.times(-needed));
    return false;
  }
  has_nudged_ = true;
  // The fall is cancelled, or the mover would drop back against the ledge before it had cleared the corner.
  if (aside == upward) remaining_[1] = 0;
  return true;
}

void SolidWorld::Sweep::respond(Direction direction) {
  const std::array sides{&result_.left, &result_.right, &result_.top, &result_.bottom};
  *sides.at(2 * direction.axis + (direction.sign > 0 ? 1 : 0)) = true;
  if (options_.response == Response::stop) {
    remaining_ = {};
    velocity_factor = {};
    return;
  }
  const float factor = options_.response == Response::bounce ? -options_.bounciness : 0;
  remaining_[direction.axis] = scaled(remaining_[direction.axis], to_fixed(factor), fixed_one);
  (direction.axis == 0 ? velocity_factor.x : velocity_factor.y) *= factor;
}

}  // namespace coinop
