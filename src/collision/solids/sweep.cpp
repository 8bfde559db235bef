// One box's own move.
#include <utility>

#include "collision/solids/solid_world.hpp"

namespace coinop {
namespace {

// A ball between two walls a hair apart must not bounce for ever. What is left of its move is dropped.
constexpr int max_meetings = 64;
// A longer claim is renewed less often, and is less often alone.
constexpr Fixed moves_claimed = 3;

}  // namespace

Moved SolidWorld::move(Body& mover, FixedVec by, const MoveOptions& options, Vec2& kept) {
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
  kept = sweep.kept;
  result.box = mover.box.rect();
  result.hits = {hits_.data(), own_hits};
  return result;
}

// The search of the grid is half of a move's cost, and one that stays within a claim that is alone needs none.
template <class Visit>
void SolidWorld::each_near_path(Body& mover, FixedVec by, Visit visit) {
  const FixedBox path = mover.box.swept(by);
  if (!mover.claim.holds(path)) {
    if (std::max(std::abs(by[0]), std::abs(by[1])) > longest_lead_) return Nearby(*this, mover, by).each(visit);
    const auto lead = [&](int axis) { return std::clamp(moves_claimed * by[axis], -longest_lead_, longest_lead_); };
    set_claim(mover, mover.box.swept({lead(0), lead(1)}));
  } else if (mover.alone_stamp == alone_stamp_) {
    return;
  }
  const Nearby nearby(*this, mover.claim.padded(), mover.id.slot);
  mover.alone_stamp = alone_stamp_;
  // All of them first, as a visit may throw.
  nearby.each([&](Body& other) { mover.alone_stamp = other.alone_stamp = 0; });
  nearby.each([&](Body& other) {
    if (path.touches(other.box)) visit(other);
  });
}

void SolidWorld::Sweep::run() {
  for (int count = 0; count < max_meetings && !is_zero(left_); ++count) {
    world_.board(mover_);
    find_blockers();
    if (world_.blockers_.empty()) return world_.shift(mover_, left_);
    const Meeting first = world_.blockers_.front().meeting;
    const FixedVec step{scaled(left_[0], first.gap, first.travel), scaled(left_[1], first.gap, first.travel)};
    world_.shift(mover_, step);
    left_ = {left_[0] - step[0], left_[1] - step[1]};
    if (push(first.way) || nudge(first.way)) continue;
    report(false);
    respond(first.way);
  }
}

// All that it meets first, at one instant and on one side.
void SolidWorld::Sweep::find_blockers() {
  std::vector<Blocker>& blockers = world_.blockers_;
  blockers.clear();
  world_.each_near_path(mover_, left_, [&](Body& other) {
    for (const int axis : {0, 1}) {
      const auto met = meeting(mover_.box, left_, other.box, axis);
      if (!met || (!blockers.empty() && blockers.front().meeting.is_before(*met))) continue;
      const bool slips_past = mover_.one_way && other.strength < mover_.strength && (met->at_corner || !options_.push);
      if (slips_past || !world_.meets(mover_, other, met->way, met->overlap)) continue;
      if (!blockers.empty() && met->is_before(blockers.front().meeting)) blockers.clear();
      blockers.push_back({&other, *met});
    }
  });
}

void SolidWorld::Sweep::report(bool pushed) {
  for (const auto& [other, met] : world_.blockers_) {
    Hit hit = hit_of(mover_, *other, met.way, met.overlap);
    hit.pushed = pushed;
    const auto is_same = [&hit](const Hit& old) {
      return old.pushed && old.other == hit.other && old.side == hit.side;
    };
    if (std::ranges::none_of(world_.hits_, is_same)) world_.hits_.push_back(hit);
  }
}

// Spends the rest of the move along this way on pushing, as far as the whole row will go.
bool SolidWorld::Sweep::push(Way way) {
  // What it meets only corner to corner is not ahead of it, and so cannot be pushed.
  const auto gives_way = [this](const Blocker& one) {
    return one.body->strength < mover_.strength && !one.meeting.at_corner;
  };
  if (!options_.push || std::ranges::none_of(world_.blockers_, gives_way)) return false;
  const Push push{way, mover_.strength};
  const Fixed room = world_.room_for(mover_, push, std::abs(left_[way.axis]));
  if (room == 0) return false;
  report(true);
  world_.shove(mover_, push, room);
  left_[way.axis] -= way.sign * room;
  return true;
}

bool SolidWorld::Sweep::nudge(Way way) {
  if (has_nudged_) return false;
  if (way.axis == 0) return left_[1] >= 0 && try_nudge(way, upward, options_.nudge.y);
  if (way != upward) return false;
  // Never against the way that the player is steering.
  return (left_[0] <= 0 && try_nudge(way, {0, -1}, options_.nudge.x)) ||
         (left_[0] >= 0 && try_nudge(way, {0, 1}, options_.nudge.x));
}

bool SolidWorld::Sweep::try_nudge(Way way, Way aside, float most) {
  Fixed needed = 0;
  for (const Blocker& blocker : world_.blockers_)
    needed = std::max(needed, -mover_.box.gap_to(blocker.body->box, {aside.axis, -aside.sign}));
  constexpr int feeble = std::numeric_limits<int>::min();
  if (needed == 0 || needed > to_fixed(most) || world_.room_for(mover_, {aside, feeble}, needed) < needed) return false;
  world_.shift(mover_, aside.times(needed));
  if (world_.room_for(mover_, {way, feeble}, 1) == 0) {
    world_.shift(mover_, aside.times(-needed));
    return false;
  }
  has_nudged_ = true;
  // It must get past the corner before it falls back against it.
  if (aside == upward) left_[1] = 0;
  return true;
}

void SolidWorld::Sweep::respond(Way way) {
  const std::array sides{&result_.left, &result_.right, &result_.top, &result_.bottom};
  *sides.at(2 * way.axis + (way.sign > 0 ? 1 : 0)) = true;
  if (options_.response == Response::stop) {
    left_ = {};
    kept = {};
    return;
  }
  const float factor = options_.response == Response::bounce ? -options_.bounciness : 0;
  left_[way.axis] = scaled(left_[way.axis], to_fixed(factor), fixed_one);
  (way.axis == 0 ? kept.x : kept.y) *= factor;
}

}  // namespace coinop
