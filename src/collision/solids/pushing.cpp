// What a move does to other boxes. A push takes two passes: room_for() finds how far the whole row of weaker boxes can
// go, and apply_push() then moves them. Carrying comes after the move: each box that moved has recorded the riders that
// stood on it, and each rider is swept by the distance that its carrier went.
#include <tuple>
#include <utility>

#include "collision/solids/solid_world.hpp"
#include "core/scoped_value.hpp"

namespace coinop {

SolidWorld::Nearby::Nearby(SolidWorld& world, const Rect& area, std::uint32_t except)
    : world_(world), first_(world.nearby_.size()) {
  world.grid.near(area, world.nearby_, except);
  end_ = world.nearby_.size();
}

void SolidWorld::Nearby::sort_along(Direction direction) const {
  std::ranges::sort(std::span(world_.nearby_).subspan(first_, end_ - first_), {}, [&](std::uint32_t slot) {
    const Body& body = world_.bodies[slot];
    return std::pair(FixedBox{}.gap_to(body.box, direction), body.id);
  });
}

Hit SolidWorld::hit_of(const Body& mover, const Body& other, Direction direction, Fixed overlap) {
  return {mover.id, other.id, static_cast<Side>(2 * direction.axis + (direction.sign > 0 ? 1 : 0)), to_pixels(overlap)};
}

bool SolidWorld::meets(const Body& mover, const Body& other, Direction direction, Fixed overlap) {
  if ((other.kind & ~mover.meets) != 0) return false;
  if (other.one_way && direction != downward) return false;
  if (mover.one_way && other.strength < mover.strength && direction != upward) return false;
  if (std::ranges::count(mover.dropped, other.id) + std::ranges::count(other.dropped, mover.id) > 0) return false;
  return !veto || in_veto_.is_set || !vetoes(hit_of(mover, other, direction, overlap));
}

bool SolidWorld::vetoes(const Hit& hit) {
  const ScopedValue in_veto(in_veto_.is_set, true);
  return veto(*owner, hit);
}

void SolidWorld::check_changeable() const {
  if (in_veto_.is_set) throw Error("a veto cannot change its solids; note the hit, and act after the move");
}

// Visits each body that `body` would hit within `distance`, with the gap to it. The nearest comes first, so that a push
// reaches the bottom of a stack while the rest still stands on it.
template <class Visit>
void SolidWorld::each_ahead(const Body& body, Direction direction, Fixed distance, Visit visit) {
  const Nearby nearby(*this, body, direction.times(distance));
  nearby.sort_along(direction);
  nearby.each([&](Body& other) {
    const auto gap = body.box.clearance(other.box, direction);
    if (gap && *gap < distance && meets(body, other, direction, body.box.overlap_with(other.box, direction.across())))
      visit(other, *gap);
  });
}

SolidWorld::Body* SolidWorld::against(const Body& body, Direction direction) {
  Body* best = nullptr;
  const auto shared = [&](const Body& other) { return body.box.overlap_with(other.box, direction.across()); };
  each_ahead(body, direction, skin + 1, [&](Body& other, Fixed /*gap*/) {
    if (best == nullptr || shared(other) > shared(*best)) best = &other;
  });
  return best;
}

// Makes the body ignore the one-way platforms under it. A platform that it touches only at a corner counts too, or a
// body that drops while running would land on the next tile.
void SolidWorld::drop(Body& body) {
  Nearby(*this, body).each([&](const Body& other) {
    const bool underfoot =
        std::abs(body.box.gap_to(other.box, downward)) <= skin && body.box.overlap_with(other.box, 0) >= -skin;
    if (other.one_way && underfoot && std::ranges::count(body.dropped, other.id) == 0) body.dropped.push_back(other.id);
  });
}

Fixed SolidWorld::room_for(Body& body, const Push& push, Fixed limit) {
  ++room_stamp_;
  return room_within(body, push, limit);
}

// The result is memoised for each body. Otherwise a wall of boxes laid like bricks would take exponential time.
Fixed SolidWorld::room_within(Body& body, const Push& push, Fixed limit) {
  if (std::exchange(body.room_stamp, room_stamp_) == room_stamp_) return body.room;
  Fixed room = limit;
  each_ahead(body, push.direction, limit, [&](Body& other, Fixed gap) {
    // A rising one-way platform is not stopped by a rider that is stuck under a ceiling: it passes through the rider.
    if (gap >= room || (body.one_way && other.strength < body.strength)) return;
    room = std::min(room, gap + (other.strength < push.strength ? room_within(other, push, limit) : 0));
  });
  return body.room = room;
}

void SolidWorld::apply_push(Body& body, const Push& push, Fixed distance) {
  begin_moving(body);
  each_ahead(body, push.direction, distance, [&](Body& other, Fixed gap) {
    if (other.strength >= push.strength) return;
    const Fixed needed = body.one_way ? room_for(other, push, distance - gap) : distance - gap;
    if (needed > 0) apply_push(other, push, needed);
  });
  shift(body, push.direction.times(distance));
}

void SolidWorld::shift(Body& body, FixedVec by) {
  if (!is_zero(by)) set_box(body, body.box.moved(by));
}

// Records the starting position and the riders of a body that is about to move, once in each move.
void SolidWorld::begin_moving(Body& body) {
  if (std::exchange(body.origin_stamp, move_stamp_) == move_stamp_) return;
  body.origin = body.box.low;
  if (!body.carries) return;
  Nearby(*this, body).each([&](Body& rider) {
    if (rider.strength == SolidOptions::immovable || rider.ride_stamp == move_stamp_) return;
    const auto gap = rider.box.clearance(body.box, downward);
    if (!gap || *gap > skin || against(rider, downward) != &body) return;
    rider.ride_stamp = move_stamp_;
    rides_.push_back({&body, &rider});
  });
}

Fixed SolidWorld::displacement(const Body& body, int axis) const {
  return body.origin_stamp == move_stamp_ ? body.box.low[axis] - body.origin[axis] : 0;
}

// Moves the rider by as much as it still lags its carrier, since a push or an earlier round may have moved it already.
// A rider is never carried upwards, because a rising carrier pushes it.
bool SolidWorld::carry(Ride ride, int axis) {
  const Fixed carried = displacement(*ride.carrier, axis);
  const Fixed behind = carried - displacement(*ride.rider, axis);
  FixedVec needed{};
  needed[axis] = axis == 0 ? std::clamp(behind, std::min<Fixed>(carried, 0), std::max<Fixed>(carried, 0))
                           : std::max<Fixed>(behind, 0);
  const FixedVec before = ride.rider->box.low;
  Moved ignored;
  Sweep(*this, *ride.rider, needed, {.push = false}, ignored).run();
  return ride.rider->box.low != before;
}

// All riders move down before any moves sideways, so that none overtakes another. The lowest and foremost move first.
// This is repeated in rounds, because a tall rider has to wait for the whole stack ahead of it.
void SolidWorld::carry_riders() {
  const auto order = [this](const Ride& ride) {
    const FixedBox& box = ride.rider->box;
    return std::tuple(-box.high[1], displacement(*ride.carrier, 0) > 0 ? -box.high[0] : box.low[0], ride.rider->id);
  };
  for (const int axis : {1, 0}) {
    bool moved = true;
    for (std::size_t round = 0; moved && round < rides_.size(); ++round) {
      moved = false;
      std::ranges::sort(rides_, {}, order);
      // A rider that moves adds its own riders to the list.
      for (std::size_t next = 0; next < rides_.size();) moved = carry(rides_[next++], axis) || moved;
    }
  }
}

}  // namespace coinop
