// What a move does to other boxes: pushing and carrying.
#include <tuple>
#include <utility>

#include "collision/solids/solid_world.hpp"

namespace coinop {

SolidWorld::Nearby::Nearby(SolidWorld& world, const Rect& area, std::uint32_t except)
    : world_(world), first_(world.nearby_.size()) {
  world.grid.near(area, world.nearby_, except);
  end_ = world.nearby_.size();
}

void SolidWorld::Nearby::sort_along(Way way) const {
  std::ranges::sort(std::span(world_.nearby_).subspan(first_, end_ - first_), {}, [&](std::uint32_t slot) {
    const Body& body = world_.bodies[slot];
    return std::pair(FixedBox{}.gap_to(body.box, way), body.id);
  });
}

Hit SolidWorld::hit_of(const Body& mover, const Body& other, Way way, Fixed overlap) {
  return {mover.id, other.id, static_cast<Side>(2 * way.axis + (way.sign > 0 ? 1 : 0)), to_pixels(overlap)};
}

bool SolidWorld::meets(const Body& mover, const Body& other, Way way, Fixed overlap) {
  if ((other.kind & ~mover.meets) != 0) return false;
  if (other.one_way && way != downward) return false;
  if (mover.one_way && other.strength < mover.strength && way != upward) return false;
  if (std::ranges::count(mover.dropped, other.id) + std::ranges::count(other.dropped, mover.id) > 0) return false;
  return !veto || vetoing_.now || !vetoes(hit_of(mover, other, way, overlap));
}

bool SolidWorld::vetoes(const Hit& hit) {
  vetoing_.now = true;
  try {
    const bool passes = veto(*front, hit);
    vetoing_.now = false;
    return passes;
  } catch (...) {
    vetoing_.now = false;
    throw;
  }
}

void SolidWorld::check_changeable() const {
  if (vetoing_.now) throw Error("a veto cannot change its solids; note the hit, and act after the move");
}

// Visits what `body` would meet before it had gone `distance`, with the gap to each. The nearest comes first, so that
// a push reaches the bottom of a stack while the rest still stands on it.
template <class Visit>
void SolidWorld::each_ahead(const Body& body, Way way, Fixed distance, Visit visit) {
  const Nearby nearby(*this, body, way.times(distance));
  nearby.sort_along(way);
  nearby.each([&](Body& other) {
    const auto gap = body.box.clearance(other.box, way);
    if (gap && *gap < distance && meets(body, other, way, body.box.shared_with(other.box, way.across())))
      visit(other, *gap);
  });
}

SolidWorld::Body* SolidWorld::against(const Body& body, Way way) {
  Body* best = nullptr;
  const auto shared = [&](const Body& other) { return body.box.shared_with(other.box, way.across()); };
  each_ahead(body, way, skin + 1, [&](Body& other, Fixed /*gap*/) {
    if (best == nullptr || shared(other) > shared(*best)) best = &other;
  });
  return best;
}

// The platform that it touches only at a corner counts too, or a drop on the run would land on the next tile.
void SolidWorld::drop(Body& body) {
  Nearby(*this, body).each([&](const Body& other) {
    const bool underfoot =
        std::abs(body.box.gap_to(other.box, downward)) <= skin && body.box.shared_with(other.box, 0) >= -skin;
    if (other.one_way && underfoot && std::ranges::count(body.dropped, other.id) == 0) body.dropped.push_back(other.id);
  });
}

Fixed SolidWorld::room_for(Body& body, const Push& push, Fixed limit) {
  ++room_stamp_;
  return room_within(body, push, limit);
}

// Each body is worked out once, or a wall of boxes laid like bricks would take a time exponential in its depth.
Fixed SolidWorld::room_within(Body& body, const Push& push, Fixed limit) {
  if (std::exchange(body.room_stamp, room_stamp_) == room_stamp_) return body.room;
  Fixed room = limit;
  each_ahead(body, push.way, limit, [&](Body& other, Fixed gap) {
    // A one-way platform goes on up through a rider that is held under a ceiling.
    if (gap >= room || (body.one_way && other.strength < body.strength)) return;
    room = std::min(room, gap + (other.strength < push.strength ? room_within(other, push, limit) : 0));
  });
  return body.room = room;
}

void SolidWorld::shove(Body& body, const Push& push, Fixed distance) {
  board(body);
  each_ahead(body, push.way, distance, [&](Body& other, Fixed gap) {
    if (other.strength >= push.strength) return;
    const Fixed needed = body.one_way ? room_for(other, push, distance - gap) : distance - gap;
    if (needed > 0) shove(other, push, needed);
  });
  shift(body, push.way.times(distance));
}

void SolidWorld::shift(Body& body, FixedVec by) {
  if (!is_zero(by)) put(body, body.box.moved(by));
}

// Notes where a body that is about to move began, and what stands on it.
void SolidWorld::board(Body& body) {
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

Fixed SolidWorld::gone(const Body& body, int axis) const {
  return body.origin_stamp == move_stamp_ ? body.box.low[axis] - body.origin[axis] : 0;
}

// What a push or an earlier round has done for the rider is not done twice. Going up is all a push's work.
bool SolidWorld::carry(Ride ride, int axis) {
  const Fixed lead = gone(*ride.carrier, axis);
  const Fixed behind = lead - gone(*ride.rider, axis);
  FixedVec owed{};
  owed[axis] =
      axis == 0 ? std::clamp(behind, std::min<Fixed>(lead, 0), std::max<Fixed>(lead, 0)) : std::max<Fixed>(behind, 0);
  const FixedVec before = ride.rider->box.low;
  Moved ignored;
  Sweep(*this, *ride.rider, owed, {.push = false}, ignored).run();
  return ride.rider->box.low != before;
}

// All sink before any goes across, so that none overtakes another. The lowest and foremost go first, and in rounds, as
// a tall rider has to wait for the whole stack ahead of it.
void SolidWorld::carry_riders() {
  const auto turn = [this](const Ride& ride) {
    const FixedBox& box = ride.rider->box;
    return std::tuple(-box.high[1], gone(*ride.carrier, 0) > 0 ? -box.high[0] : box.low[0], ride.rider->id);
  };
  for (const int axis : {1, 0}) {
    bool moved = true;
    for (std::size_t round = 0; moved && round < rides_.size(); ++round) {
      moved = false;
      std::ranges::sort(rides_, {}, turn);
      // A rider that moves adds its own riders to the list.
      for (std::size_t next = 0; next < rides_.size();) moved = carry(rides_[next++], axis) || moved;
    }
  }
}

}  // namespace coinop
