#include "coinop/box_grid.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "core/simd.hpp"

namespace coinop {
namespace {

constexpr std::size_t first_bucket_count = 64;
constexpr std::int64_t max_cells_per_box = 64;
constexpr float farthest_cell = 1e9F;

// What is not a number goes to the first cell.
Int4 floors(Float4 cells) {
  cells = cells > -farthest_cell ? cells : -farthest_cell;
  cells = cells < farthest_cell ? cells : farthest_cell;
  const Int4 whole = __builtin_convertvector(cells, Int4);
  return whole + (cells < __builtin_convertvector(whole, Float4));  // true is -1
}

bool is_none(Int4 answers) {
  const auto halves = std::bit_cast<Uint64x2>(answers);
  return (halves[0] | halves[1]) == 0;
}

// On each side. Two that together reach round a wrapping world may meet the long way.
Int4 are_apart(Float4 one, Float4 other, Float4 period) {
  const Float4 gaps = firsts(one, other) - seconds(other, one);
  return (gaps > 0) & (-period < __builtin_shufflevector(gaps, gaps, 2, 3, 0, 1));
}

std::uint32_t wrapped_cell(std::int32_t cell, int count) {
  if (count == 0 || (cell >= 0 && cell < count)) return cell;
  return (cell % count + count) % count;
}

}  // namespace

BoxGrid::BoxGrid(const IndexLayout& layout)
    : margin_(layout.cell / 1024),
      cells_a_pixel_(Float4{} + 1 / layout.cell),
      period_(Float4{} + INFINITY),
      buckets_(first_bucket_count, none) {
  if (!(layout.cell > 0) || (layout.wrap && layout.wrap->empty()))
    throw Error("an index's cell and world must be larger than 0");
  if (!layout.wrap) return;
  period_ = twice(layout.wrap->size());
  // A whole number of cells must span the world.
  const Int4 across = floors(period_ / layout.cell);
  wrapped_cells_ = {std::max(1, across[0]), std::max(1, across[1])};
  cells_a_pixel_ = twice(wrapped_cells_.vec()) / period_;
}

// The margin covers the rounding here and in the exact tests that follow, which grows with the distance from 0.
inline BoxGrid::Edges BoxGrid::edges_of(const Rect& box) const {
  constexpr Float4 outwards{-1, -1, 1, 1};
  const Float4 edges{box.x, box.y, box.right(), box.bottom()};
  const Vec2 farthest{std::abs(box.x) + std::abs(box.width), std::abs(box.y) + std::abs(box.height)};
  return edges + outwards * margin_ + twice(farthest) * (outwards * 5e-7F);
}

inline BoxGrid::Cells BoxGrid::cells_within(CellEdges edges) const {
  Cells cells{edges[0], edges[1], edges[2], edges[3]};
  cells.right = std::max(cells.right, cells.left);
  cells.bottom = std::max(cells.bottom, cells.top);
  if (wrapped_cells_.width > 0) {
    cells.right = std::min(cells.right, cells.left + wrapped_cells_.width - 1);
    cells.bottom = std::min(cells.bottom, cells.top + wrapped_cells_.height - 1);
  }
  return cells;
}

// A box may stick out of its cells by half of one, and a search looks that much further back. So a small box is in one
// list, not up to four.
inline BoxGrid::CellEdges BoxGrid::cells_holding(Edges edges) const {
  return floors(edges * cells_a_pixel_ - Float4{0, 0, 0.5F, 0.5F});
}
inline BoxGrid::CellEdges BoxGrid::cells_to_search(Edges edges) const {
  return floors(edges * cells_a_pixel_ - Float4{0.5F, 0.5F, 0, 0});
}

template <class Visit>
inline void BoxGrid::each_bucket(const Cells& cells, Visit visit) const {
  const std::size_t mask = buckets_.size() - 1;
  for (std::int32_t y = cells.top; y <= cells.bottom; ++y) {
    // A row's cells stay side by side in memory. Steps of the golden ratio keep the rows as far apart as can be.
    const std::uint32_t turn = wrapped_cell(y, wrapped_cells_.height) * 0x9E3779B9U;
    const std::size_t row = (turn * buckets_.size()) >> 32U;
    for (std::int32_t x = cells.left; x <= cells.right; ++x)
      visit((row + wrapped_cell(x, wrapped_cells_.width)) & mask);
  }
}

void BoxGrid::link(std::uint32_t slot) {
  const Cells cells = cells_within(places_[slot].cells);
  if (cells.count() > max_cells_per_box) return large_.push_back(slot);
  each_bucket(cells, [&](std::size_t bucket) {
    if (spare_ == none) {
      spare_ = static_cast<std::uint32_t>(links_.size());
      links_.push_back({slot, none});
    }
    const std::uint32_t taken = std::exchange(spare_, links_[spare_].next);
    links_[taken] = {slot, std::exchange(buckets_[bucket], taken)};
  });
}

void BoxGrid::unlink(std::uint32_t slot) {
  const Cells cells = cells_within(places_[slot].cells);
  if (cells.count() > max_cells_per_box) {
    std::erase(large_, slot);
    return;
  }
  each_bucket(cells, [&](std::size_t bucket) {
    std::uint32_t* at = &buckets_[bucket];
    while (links_[*at].slot != slot) at = &links_[*at].next;
    const std::uint32_t freed = std::exchange(*at, links_[*at].next);
    links_[freed].next = std::exchange(spare_, freed);
  });
}

void BoxGrid::grow_if_crowded() {
  std::size_t count = buckets_.size();
  while (count < 2 * links_.size()) count *= 2;
  if (count == buckets_.size()) return;
  buckets_.assign(count, none);
  spare_ = none;
  large_.clear();
  links_.clear();
  links_.reserve(count);
  for (std::uint32_t slot = 0; slot < places_.size(); ++slot) {
    if (places_[slot].generation != 0) link(slot);
  }
}

void BoxGrid::add(Collider collider, const Rect& box) {
  if (collider.slot >= places_.size()) places_.resize(collider.slot + 1);
  edges_.resize(places_.size());
  edges_[collider.slot] = edges_of(box);
  places_[collider.slot] = {cells_holding(edges_[collider.slot]), collider.generation};
  link(collider.slot);
  grow_if_crowded();
}

void BoxGrid::move(std::uint32_t slot, const Rect& box) {
  Place& place = places_[slot];
  const CellEdges cells = cells_holding(edges_[slot] = edges_of(box));
  if (is_none(cells != place.cells)) return;
  unlink(slot);
  place.cells = cells;
  link(slot);
  grow_if_crowded();
}

void BoxGrid::remove(std::uint32_t slot) {
  unlink(slot);
  places_[slot].generation = 0;
}

template <class Touches>
inline void BoxGrid::gather(const Cells& cells, Touches touches, std::vector<std::uint32_t>& slots) const {
  if (cells.count() >= std::ssize(buckets_)) {
    for (std::uint32_t slot = 0; slot < places_.size(); ++slot) {
      if (places_[slot].generation != 0 && touches(slot)) slots.push_back(slot);
    }
    return;
  }
  // The lists are walked in turns, so that their links are fetched together and where each ends takes no branch.
  std::array<std::uint32_t, 16> queue{};
  std::size_t taken = 0;
  std::size_t added = 0;
  const auto add = [&](std::uint32_t link) {
    queue[added % queue.size()] = link;
    added += link != none ? 1 : 0;
  };
  const auto walk = [&] {
    while (taken != added) {
      const auto [slot, next] = links_[queue[taken++ % queue.size()]];
      add(next);
      if (touches(slot)) slots.push_back(slot);
    }
  };
  each_bucket(cells, [&](std::size_t bucket) {
    if (added - taken == queue.size()) walk();
    add(buckets_[bucket]);
  });
  for (const std::uint32_t slot : large_) {
    if (touches(slot)) slots.push_back(slot);
  }
  walk();
}

void BoxGrid::near(const Rect& box, std::vector<std::uint32_t>& slots, std::uint32_t except) const {
  const Edges edges = edges_of(box);
  const std::ptrdiff_t before = std::ssize(slots);
  const auto touches = [&](std::uint32_t slot) {
    // One test, as a branch for `except` could not be foreseen.
    const Int4 is_excepted = Int4{} + static_cast<std::int32_t>(slot ^ except) == 0;
    return is_none(are_apart(edges, edges_[slot], period_) | is_excepted);
  };
  gather(cells_within(cells_to_search(edges)), touches, slots);
  if (std::ssize(slots) - before < 2) return;
  std::ranges::sort(slots.begin() + before, slots.end(), {},
                    [this](std::uint32_t slot) { return places_[slot].generation; });
  slots.erase(std::unique(slots.begin() + before, slots.end()), slots.end());
}

}  // namespace coinop
