// Shapes in collision classes: what touches what, and what lies along a ray or in an area. Nothing here is moved.
#pragma once

#include <optional>
#include <vector>

#include "coinop/callback.hpp"
#include "coinop/collision_classes.hpp"
#include "coinop/inspection.hpp"
#include "coinop/life.hpp"
#include "coinop/spatial_index.hpp"
#include "coinop/touches.hpp"

namespace coinop {

// The part of CollisionWorld that does not depend on its values.
class Colliders : public Inspected {
 public:
  using Names = CollisionClasses::Names;

  // It also resizes. These throw for a collider that is gone.
  void move(Collider collider, const Shape& shape) { grid_.move(collider, shape); }
  Shape shape(Collider collider) const { return grid_.shape(collider); }
  // While it is off it touches nothing, and no query finds it.
  void set_enabled(Collider collider, bool enabled);

  bool contains(Collider collider) const;
  std::size_t size() const { return grid_.size(); }
  const CollisionClasses& classes() const { return classes_; }

  void count_into(Census& census) const override;
  void describe_shapes(Callback<void(const DebugShape&)> visit) const override;

 protected:
  Colliders(CollisionClasses classes, float cell) : classes_(std::move(classes)), grid_({.cell = cell}) {}

  Collider insert(const Shape& shape, std::string_view kind, const std::optional<Life>& owner);
  bool erase(Collider collider) { return grid_.remove(collider); }
  std::size_t kind_of(Collider collider) const { return entries_[collider.slot].kind; }
  void each_orphan(Callback<void(Collider)> visit);
  void each_pair(Callback<void(Collider, Collider, const Contact&)> visit) const;
  void each_in(const Shape& area, Names kinds, Callback<void(Collider)> visit) const;
  void each_along(Vec2 from, Vec2 to, Names kinds, Callback<void(Collider, const RayHit&)> visit) const;

 private:
  struct Entry {
    std::size_t kind = 0;
    std::optional<Life> owner;
    bool enabled = true;

    bool orphaned() const { return owner && !*owner; }
  };

  bool is_in(Collider collider, std::uint64_t kinds) const;

  CollisionClasses classes_;
  ShapeGrid grid_;
  std::vector<Entry> entries_;  // by slot
};

// Each shape carries a value, such as the handle of the entity that it belongs to.
template <class Value>
class CollisionWorld : public WithTouches<Colliders, Collider, Value> {
 public:
  using Names = CollisionClasses::Names;
  struct Found : RayHit {
    Collider collider;
    Value value;
  };

  // `cell` is best at about the size of a common shape.
  explicit CollisionWorld(CollisionClasses classes, float cell = 64)
      : WithTouches<Colliders, Collider, Value>(std::move(classes), cell) {}

  // With an `owner`, it goes when that dies.
  Collider add(const Shape& shape, std::string_view kind, Value value, const std::optional<Life>& owner = {}) {
    const Collider collider = this->insert(shape, kind, owner);
    if (collider.slot >= values_.size()) values_.resize(collider.slot + 1);
    values_[collider.slot].emplace(std::move(value));
    return collider;
  }
  bool remove(Collider collider) {
    if (!this->erase(collider)) return false;
    values_[collider.slot].reset();
    return true;
  }

  // Call once in each update, after things have moved. Only where they are now counts, not where they were between.
  void update() {
    this->each_orphan([this](Collider collider) { remove(collider); });
    this->begin_touches();
    this->each_pair([this](Collider a, Collider b, const Contact& contact) {
      this->note_touch({{a, this->kind_of(a), value_of(a)}, {b, this->kind_of(b), value_of(b)}, contact});
    });
    this->end_touches();
  }

  // In order of addition.
  Matches<Value> in_area(const Shape& area, Names kinds = {}) const {
    Matches<Value> found;
    this->each_in(area, kinds, [&](Collider collider) { found.push_back(value_of(collider)); });
    return found;
  }
  // Nearest first.
  Matches<Found> cast_all(Vec2 from, Vec2 to, Names kinds = {}) const {
    Matches<Found> found;
    this->each_along(from, to, kinds,
                     [&](Collider at, const RayHit& hit) { found.push_back({hit, at, value_of(at)}); });
    std::ranges::sort(found, {}, [](const Found& one) { return std::pair(one.fraction, one.collider); });
    return found;
  }
  std::optional<Found> cast(Vec2 from, Vec2 to, Names kinds = {}) const {
    std::optional<Found> nearest;
    this->each_along(from, to, kinds, [&](Collider at, const RayHit& hit) {
      if (!nearest || hit.fraction < nearest->fraction) nearest = Found{hit, at, value_of(at)};
    });
    return nearest;
  }

 private:
  const Value& value_of(Collider collider) const {
    const std::optional<Value>& value = values_[collider.slot];
    if (!value) throw Error("this collider has been removed");
    return *value;
  }

  std::vector<std::optional<Value>> values_;
};

}  // namespace coinop
