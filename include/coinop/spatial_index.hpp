/// @file
/// A spatial index, which finds what a shape overlaps without testing every pair. See docs/collision.md.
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

/// @private
/// The part of SpatialIndex that does not depend on the type of its values.
class ShapeGrid {
 public:
  explicit ShapeGrid(const IndexLayout& layout) : world_(layout.wrap), boxes_(layout) {}

  // These two throw if the shape's position or size is not finite.
  Collider add(const Shape& shape);
  void move(Collider collider, const Shape& shape);
  bool remove(Collider collider);
  void clear();
  bool contains(Collider collider) const { return shapes_.contains(collider); }
  std::size_t size() const { return shapes_.size(); }
  Shape shape(Collider collider) const;
  // The results of this and of near() are in order of addition, and are valid until the next call of either.
  std::span<const Collider> overlapping(const Shape& shape) const;
  // Returns every collider that overlaps the shape, and some that do not, for the caller to test exactly.
  std::span<const Collider> near(const Shape& shape) const;
  // `visit` may remove colliders.
  void each(Callback<void(Collider, const Shape&)> visit) const;

 private:
  // Polygons are stored separately, because they would make every entry four times as large.
  using Small = std::variant<std::monostate, Circle, Rect>;
  void store(Collider collider, const Shape& shape);

  std::optional<Rect> world_;
  Pool<Small, Shape> shapes_;
  std::vector<Polygon> polygons_;  // by slot
  BoxGrid boxes_;
  mutable std::vector<std::uint32_t> slots_;
  mutable std::vector<Collider> found_;
};

/// @private
/// Describes a shape for draw_debug_shape. The result refers to `shape`, which must outlive it.
DebugShape debug_shape(const Shape& shape, Color color);

/// Draws the outline of a shape with lines `width` wide, unless the shape is out of view.
inline void draw_outline(const Canvas& canvas, const Shape& shape, Color color, float width) {
  draw_debug_shape(canvas, debug_shape(shape, color), width);
}

/// A set of shapes that can be searched for overlaps. Each shape carries a `Value`, such as the handle of the object
/// that it belongs to.
template <class Value>
class SpatialIndex : public Inspected {
 public:
  /// Creates an empty index, with the given cell size and optionally a world that wraps at its edges.
  explicit SpatialIndex(const IndexLayout& layout = {}) : grid_(layout) {}

  /// Adds a shape and returns its handle. Throws if the shape's position or size is not finite.
  Collider add(const Shape& shape, Value value) {
    const Collider collider = grid_.add(shape);
    if (collider.slot >= values_.size()) values_.resize(collider.slot + 1);
    values_[collider.slot].emplace(std::move(value));
    return collider;
  }
  /// Gives a collider a new shape. Throws if the collider has been removed, or if the shape is not finite.
  void move(Collider collider, const Shape& shape) { grid_.move(collider, shape); }
  /// Removes a collider. Returns false if it had already been removed.
  bool remove(Collider collider) {
    if (contains(collider)) values_[collider.slot].reset();
    return grid_.remove(collider);
  }
  /// Removes every collider.
  void clear() {
    grid_.clear();
    values_.clear();
  }
  /// Returns whether the collider is still in the index.
  bool contains(Collider collider) const { return grid_.contains(collider); }
  /// Returns the number of colliders.
  std::size_t size() const { return grid_.size(); }

  /// Returns the values of the colliders that overlap `shape`. They are in order of addition, and so the same on every
  /// run. The result is a copy, so you may change the index while you loop over it.
  Matches<Value> overlapping(const Shape& shape) const {
    Matches<Value> found;
    for (const Collider collider : grid_.overlapping(shape)) {
      if (const std::optional<Value>& value = values_[collider.slot]) found.push_back(*value);
    }
    return found;
  }

  /// @private
  void count_into(Census& census) const override { census.add("Shapes", size()); }
  /// @private
  void describe_shapes(Callback<void(const DebugShape&)> visit) const override {
    grid_.each([&](Collider /*collider*/, const Shape& shape) { visit(debug_shape(shape, moving)); });
  }

 private:
  ShapeGrid grid_;
  std::vector<std::optional<Value>> values_;
};

}  // namespace coinop
