// What a World reports to the overlay: its counts, and its shapes as data.
#include "love/physics/world.hpp"
#include "physics/debug_shapes.hpp"

namespace coinop::love::bodies {
namespace {

thread_local std::uint64_t world_updates = 0;

}  // namespace

void World::record_update(const Units& units) {
  meter_ = units.meter();
  update_number_ = ++world_updates;
}

// The overlay shows only worlds that are being updated, because a previous level's world lives on until it is
// collected.
bool World::is_recently_updated() const {
  constexpr std::uint64_t max_worlds_at_once = 8;
  return box2d_ && update_number_ > 0 && world_updates - update_number_ < max_worlds_at_once;
}

void World::count_into(Census& census) const {
  if (!is_recently_updated()) return;
  census.add("Bodies", box2d_->GetBodyCount() - 1);  // not counting the ground body
  census.add("Contacts", box2d_->GetContactCount());
}

void World::describe_shapes(Callback<void(const DebugShape&)> visit) const {
  if (is_recently_updated()) physics::describe_fixtures(*box2d_, physics::Scale(meter_), visit);
}

}  // namespace coinop::love::bodies
