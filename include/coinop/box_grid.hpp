// The grid behind SpatialIndex, CollisionWorld and Solids. It knows each thing only as a box.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "coinop/pool.hpp"
#include "coinop/shapes.hpp"

namespace coinop {

using Collider = Handle<Shape>;

struct IndexLayout {
  float cell = 64;             // about the size of a common shape is best
  std::optional<Rect> wrap{};  // a world whose opposite edges meet; otherwise it is endless
};

// Memory follows the boxes, not the area they span, and moving them about allocates nothing. Boxes must be finite.
class BoxGrid {
 public:
  static constexpr std::uint32_t none = 0xFFFFFFFF;

  explicit BoxGrid(const IndexLayout& layout);

  // Its slot must be free.
  void add(Collider collider, const Rect& box);
  void move(std::uint32_t slot, const Rect& box);
  void remove(std::uint32_t slot);
  // Appends, in order of addition, the slots of all that touch `box`, and of some that nearly do.
  void near(const Rect& box, std::vector<std::uint32_t>& slots, std::uint32_t except = none) const;
  Collider collider(std::uint32_t slot) const { return {places_[slot].generation, slot}; }

 private:
  // Left, top, right and bottom, in one register: in pixels, and in cells.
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
  Edges period_;               // the size of a world that wraps
  Size wrapped_cells_;         // and how many cells span it
  std::vector<Place> places_;  // these two by slot
  std::vector<Edges> edges_;
  std::vector<std::uint32_t> buckets_;  // the first link of each list: cells, hashed
  std::vector<std::uint32_t> large_;    // the slots of those that span too many cells
  std::uint32_t spare_ = none;
  std::vector<Link> links_;
};

}  // namespace coinop
