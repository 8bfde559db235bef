// Finds what a shape overlaps without testing every pair.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "coinop/box_grid.hpp"
#include "coinop/callback.hpp"
#include "coinop/inspection.hpp"
#include "coinop/matches.hpp"
#include "coinop/pool.hpp"
#include "coinop/shapes.hpp"

namespace coinop {

// The part of SpatialIndex that does not depend on its values.
class ShapeGrid {
 public:
  explicit ShapeGrid(const IndexLayout& layout) : world_(layout.wrap), boxes_(layout) {}

  // These two throw for a shape whose place is not a finite number.
  Collider add(const Shape& shape);
  void move(Collider collider, const Shape& shape);
  bool remove(Collider collider);
  void clear();
  bool contains(Collider collider) const { return shapes_.contains(collider); }
  std::size_t size() const { return shapes_.size(); }
  Shape shape(Collider collider) const;
  // Each of these is in order of addition, and valid until the next call of either.
  std::span<const Collider> overlapping(const Shape& shape) const;
  // All that overlap, and some that do not: for a test of the caller's own.
  std::span<const Collider> near(const Shape& shape) const;
  // `visit` may remove colliders.
  void each(Callback<void(Collider, const Shape&)> visit) const;

 private:
  // A polygon is kept apart, as it would make every shape four times the size.
  using Small = std::variant<std::monostate, Circle, Rect>;
  void store(Collider collider, const Shape& shape);

  std::optional<Rect> world_;
  Pool<Small, Shape> shapes_;
  std::vector<Polygon> polygons_;  // by slot
  BoxGrid boxes_;
  mutable std::vector<std::uint32_t> slots_;
  mutable std::vector<Collider> found_;
};

DebugShape debug_shape(const Shape& shape, Color color);

inline void draw_outline(const Canvas& canvas, const Shape& shape, Color color, float width) {
  draw_debug_shape(canvas, debug_shape(shape, color), width);
}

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
  Matches<Value> overlapping(const Shape& shape) const {
    Matches<Value> found;
    for (const Collider collider : grid_.overlapping(shape)) {
      if (const std::optional<Value>& value = values_[collider.slot]) found.push_back(*value);
    }
    return found;
  }

  void count_into(Census& census) const override { census.add("Shapes", size()); }
  void describe_shapes(Callback<void(const DebugShape&)> visit) const override {
    grid_.each([&](Collider /*collider*/, const Shape& shape) { visit(debug_shape(shape, moving)); });
  }

 private:
  ShapeGrid grid_;
  std::vector<std::optional<Value>> values_;
};

}  // namespace coinop
