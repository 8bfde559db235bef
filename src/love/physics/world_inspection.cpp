// A World as the overlay shows it.
#include "love/physics/world.hpp"
#include "physics/debug_shapes.hpp"

namespace coinop::love::bodies {
namespace {

thread_local std::uint64_t world_updates = 0;

}  // namespace

void World::note_update(const Units& units) {
  meter_ = units.meter();
  update_number_ = ++world_updates;
}

// The last level's world may live on until it is collected.
bool World::is_in_play() const {
  constexpr std::uint64_t most_worlds_at_once = 8;
  return box_ && update_number_ > 0 && world_updates - update_number_ < most_worlds_at_once;
}

void World::count_into(Census& census) const {
  if (!is_in_play()) return;
  census.add("Bodies", box_->GetBodyCount() - 1);  // but for the ground
  census.add("Contacts", box_->GetContactCount());
}

void World::describe_shapes(Callback<void(const DebugShape&)> visit) const {
  if (is_in_play()) physics::describe_fixtures(*box_, physics::Scale(meter_), visit);
}

}  // namespace coinop::love::bodies
