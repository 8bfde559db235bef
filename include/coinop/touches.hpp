// Enter, stay and exit events, worked out from which pairs touch at each step.
#pragma once

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <utility>
#include <vector>

#include "coinop/collision_classes.hpp"
#include "coinop/matches.hpp"
#include "coinop/shapes.hpp"

namespace coinop {

enum class Phase : std::uint8_t { enter, stay, exit };

// It holds copies, so it can be read after either side has gone.
template <class Id, class Value>
struct Touch {
  struct Side {
    Id id;
    std::size_t kind;  // the index of its collision class
    Value value;
  };

  Side first;
  Side second;
  Contact contact;  // the last that they had; its normal points from the first to the second
  Phase phase = Phase::enter;
};

// Gives a world, which has `classes()`, its events.
template <class World, class Id, class Value>
class WithTouches : public World {
 public:
  using Event = Touch<Id, Value>;
  using Names = CollisionClasses::Names;

  // The last update's events, in order of the two sides' addition. No names means any class.
  const std::vector<Event>& events() const { return events_; }
  Matches<Event> entered(Names first, Names second = {}) const { return between(first, second, {Phase::enter}); }
  Matches<Event> stayed(Names first, Names second = {}) const { return between(first, second, {Phase::stay}); }
  Matches<Event> exited(Names first, Names second = {}) const { return between(first, second, {Phase::exit}); }
  Matches<Event> touching(Names first, Names second = {}) const {
    return between(first, second, {Phase::enter, Phase::stay});
  }

 protected:
  template <class Options>
  WithTouches(CollisionClasses classes, const Options& options) : World(std::move(classes), options) {}

  // Between these two, note each pair that touches, the lower id first and in order of ids. The same two may touch as
  // several pairs of classes, in order of those.
  void begin_touches() {
    std::swap(before_, events_);
    std::erase_if(before_, [](const Event& event) { return event.phase == Phase::exit; });
    events_.clear();
    next_ = 0;
  }
  void end_touches() {
    while (next_ < before_.size()) exit_next();
  }
  void note_touch(Event event) {
    while (next_ < before_.size() && pair_of(before_[next_]) < pair_of(event)) exit_next();
    const bool stays = next_ < before_.size() && pair_of(before_[next_]) == pair_of(event);
    if (stays) ++next_;
    event.phase = stays ? Phase::stay : Phase::enter;
    events_.push_back(std::move(event));
  }

 private:
  // Those between a class of `first` and a class of `second`, turned to face that way.
  Matches<Event> between(Names first, Names second, std::initializer_list<Phase> phases) const {
    const std::uint64_t firsts = this->classes().set_of(first);
    const std::uint64_t seconds = this->classes().set_of(second);
    const auto is_in = [](const auto& side, std::uint64_t set) { return ((set >> side.kind) & 1U) != 0; };
    Matches<Event> found;
    for (const Event& event : events_) {
      if (std::ranges::find(phases, event.phase) == phases.end()) continue;
      if (is_in(event.first, firsts) && is_in(event.second, seconds)) {
        found.push_back(event);
      } else if (is_in(event.second, firsts) && is_in(event.first, seconds)) {
        found.push_back({event.second, event.first, {-event.contact.normal, event.contact.depth}, event.phase});
      }
    }
    return found;
  }
  static auto pair_of(const Event& event) {
    return std::tuple(event.first.id, event.second.id, event.first.kind, event.second.kind);
  }
  void exit_next() {
    events_.push_back(std::move(before_[next_++]));
    events_.back().phase = Phase::exit;
  }

  std::vector<Event> events_;
  std::vector<Event> before_;
  std::size_t next_ = 0;
};

}  // namespace coinop
