/// @file
/// The broad phase under SpatialIndex, CollisionWorld and Solids: a spatial hash of bounding boxes. Most games use one
/// of those three, and not the grid itself. See docs/collision.md.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "coinop/pool.hpp"
#include "coinop/shapes.hpp"

namespace coinop {

/// A handle to a shape in a SpatialIndex or a CollisionWorld.
using Collider = Handle<Shape>;

/// The layout of a spatial index's grid.
struct IndexLayout {
  float cell = 64;             ///< The side of a cell, in pixels. About the size of a typical shape is best.
  std::optional<Rect> wrap{};  ///< The area of a world whose opposite edges meet. Without it, the world is unbounded.
};

/// Finds which boxes are near a given box. Each box is identified by the `slot` of its Collider, and must be finite.
///
/// Memory use depends on the number of boxes, not on the area that they span, and moving a box normally allocates
/// nothing.
class BoxGrid {
 public:
  /// A slot number that no box has.
  static constexpr std::uint32_t none = 0xFFFFFFFF;

  /// Makes an empty grid. Throws unless the cell size is above 0 and any wrapping world has an area.
  explicit BoxGrid(const IndexLayout& layout);

  /// Adds a box in the collider's slot, which must be free.
  void add(Collider collider, const Rect& box);
  /// Replaces the box in a slot, which must be in use.
  void move(std::uint32_t slot, const Rect& box);
  /// Frees a slot, which must be in use.
  void remove(std::uint32_t slot);
  /// Appends the slots of all boxes that touch `box`, and of some that nearly do, in order of their colliders'
  /// creation. The slot `except` is left out.
  void near(const Rect& box, std::vector<std::uint32_t>& slots, std::uint32_t except = none) const;
  /// Returns the collider that was added in a slot, which must be in use.
  Collider collider(std::uint32_t slot) const { return {places_[slot].generation, slot}; }

 private:
  // A box's left, top, right and bottom in one SIMD register: Edges in pixels, and CellEdges in cells.
  using Edges [[gnu::vector_size(16)]] = float;
  using CellEdges [[gnu::vector_size(16)]] = std::int32_t;
  struct Cells {
    std::int32_t left = 0, top = 0, right = 0, bottom = 0;

    std::int64_t count() const { return std::int64_t{right - left + 1} * (bottom - top + 1); }
  };
  struct Place {
    CellEdges cells{};
    std::uint64_t generation = 0;  // 0 in a free slot
  };
  struct Link {
    std::uint32_t slot;
    std::uint32_t next;
  };

  Edges edges_of(const Rect& box) const;
  CellEdges cells_holding(Edges edges) const;
  CellEdges cells_to_search(Edges edges) const;
  Cells cells_within(CellEdges edges) const;
  template <class Touches>
  void gather(const Cells& cells, Touches touches, std::vector<std::uint32_t>& slots) const;
  template <class Visit>
  void each_bucket(const Cells& cells, Visit visit) const;
  void link(std::uint32_t slot);
  void unlink(std::uint32_t slot);
  void grow_if_crowded();

  float margin_;
  Edges cells_a_pixel_;
  Edges period_;                        // the size of a wrapping world, or infinity
  Size wrapped_cells_;                  // the cells that span a wrapping world, or 0
  std::vector<Place> places_;           // indexed by slot
  std::vector<Edges> edges_;            // indexed by slot
  std::vector<std::uint32_t> buckets_;  // a hash table of cells; each entry is the first link of a list
  std::vector<std::uint32_t> large_;    // the slots of boxes that span too many cells to be linked into each
  std::uint32_t spare_ = none;          // the head of the list of unused links
  std::vector<Link> links_;
};

}  // namespace coinop
