// Finds what a shape overlaps without testing every pair.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "coinop/callback.hpp"
#include "coinop/inspection.hpp"
#include "coinop/pool.hpp"
#include "coinop/shapes.hpp"

namespace coinop {

using Collider = Handle<Shape>;

struct IndexLayout {
  float cell = 64;             // about the size of a common shape is best
  std::optional<Rect> wrap{};  // a world whose opposite edges meet; otherwise it is endless
};

// The part of SpatialIndex that does not depend on its values. Memory follows the shapes, not the area they span.
class ShapeGrid {
 public:
  explicit ShapeGrid(const IndexLayout& layout);

  // These two throw for a shape whose place is not a finite number.
  Collider add(const Shape& shape);
  void move(Collider collider, const Shape& shape);
  bool remove(Collider collider);
  void clear();
  bool contains(Collider collider) const { return entries_.contains(collider); }
  std::size_t size() const { return entries_.size(); }
  const Shape& shape(Collider collider) const { return entries_[collider].shape; }
  // Each of these is in order of addition, and valid until the next call of either.
  std::span<const Collider> overlapping(const Shape& shape) const;
  // All that overlap, and some that do not: for a test of the caller's own.
  std::span<const Collider> near(const Shape& shape) const;
  // `visit` may remove colliders.
  void each(Callback<void(Collider, const Shape&)> visit) const;

 private:
  struct Cells {
    std::int64_t left = 0, top = 0, right = 0, bottom = 0;

    std::int64_t count() const { return (right - left + 1) * (bottom - top + 1); }
    friend bool operator==(const Cells&, const Cells&) = default;
  };
  struct Entry {
    Shape shape;
    Cells cells;
  };

  Cells cells_of(const Shape& shape) const;
  template <class Visit>
  void each_bucket(const Cells& cells, Visit visit) const;
  void link(Collider collider, const Cells& cells);
  void unlink(Collider collider, const Cells& cells);
  void grow_if_crowded();

  std::optional<Rect> world_;
  Vec2 cell_;
  Size wrapped_cells_;
  Pool<Entry, Shape> entries_;
  std::vector<std::vector<Collider>> buckets_;  // cells, hashed; the last holds the shapes that span too many
  std::size_t links_ = 0;
  mutable std::vector<Collider> found_;
};

void draw_outline(const Canvas& canvas, const Shape& shape, Color color, float width);

// Each shape carries a value, such as the handle of the object that it belongs to.
template <class Value>
class SpatialIndex : public Inspected {
 public:
  explicit SpatialIndex(const IndexLayout& layout = {}) : grid_(layout) {}

  Collider add(const Shape& shape, Value value) {
    const Collider collider = grid_.add(shape);
    if (collider.slot >= values_.size()) values_.resize(collider.slot + 1);
    values_[collider.slot].emplace(std::move(value));
    return collider;
  }
  void move(Collider collider, const Shape& shape) { grid_.move(collider, shape); }
  bool remove(Collider collider) {
    if (contains(collider)) values_[collider.slot].reset();
    return grid_.remove(collider);
  }
  void clear() {
    grid_.clear();
    values_.clear();
  }
  bool contains(Collider collider) const { return grid_.contains(collider); }
  std::size_t size() const { return grid_.size(); }

  // In order of addition, so the same on every run. It is a copy: change the index while you go through it.
  std::vector<Value> overlapping(const Shape& shape) const {
    std::vector<Value> found;
    for (const Collider collider : grid_.overlapping(shape)) {
      if (const std::optional<Value>& value = values_[collider.slot]) found.push_back(*value);
    }
    return found;
  }

  void count_into(Census& census) const override { census.add("Shapes", size()); }
  void outline(const Canvas& world, float pixel) const override {
    grid_.each([&](Collider /*collider*/, const Shape& shape) { draw_outline(world, shape, moving, pixel); });
  }

 private:
  ShapeGrid grid_;
  std::vector<std::optional<Value>> values_;
};

}  // namespace coinop
