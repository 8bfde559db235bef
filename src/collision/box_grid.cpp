#include "coinop/box_grid.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

namespace coinop {
namespace {

constexpr std::size_t first_bucket_count = 64;
constexpr std::int64_t max_cells_per_box = 64;
constexpr float farthest_cell = 1e9F;

// A box's four edges, worked on at once and without a branch, as none here could be foreseen.
using Lanes [[gnu::vector_size(16)]] = float;
using WholeLanes [[gnu::vector_size(16)]] = std::int32_t;

Lanes lanes_of(Vec2 value) { return Lanes{value.x, value.y, value.x, value.y}; }

// What is not a number goes to the first cell.
WholeLanes floors(Lanes cells) {
  cells = cells > -farthest_cell ? cells : -farthest_cell;
  cells = cells < farthest_cell ? cells : farthest_cell;
  const WholeLanes whole = __builtin_convertvector(cells, WholeLanes);
  return whole + (cells < __builtin_convertvector(whole, Lanes));  // true is -1
}

bool is_none(WholeLanes answers) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(answers);
  return (halves[0] | halves[1]) == 0;
}

// Two that together reach round a wrapping world may meet the long way.
inline bool boxes_may_touch(Lanes one, Lanes other, Vec2 period) {
  const Lanes gaps = Lanes{one[0], one[1], other[0], other[1]} - Lanes{other[2], other[3], one[2], one[3]};
  const Lanes spans = -Lanes{gaps[2], gaps[3], gaps[0], gaps[1]};
  return is_none((gaps > 0) & (spans < lanes_of(period)));
}

std::uint32_t wrapped_cell(std::int32_t cell, int count) {
  if (count == 0 || (cell >= 0 && cell < count)) return cell;
  return (cell % count + count) % count;
}

}  // namespace

BoxGrid::BoxGrid(const IndexLayout& layout)
    : margin_(layout.cell / 1024),
      cells_a_pixel_{1 / layout.cell, 1 / layout.cell},
      period_{INFINITY, INFINITY},
      buckets_(first_bucket_count, none) {
  if (!(layout.cell > 0) || (layout.wrap && layout.wrap->empty()))
    throw Error("an index's cell and world must be larger than 0");
  if (!layout.wrap) return;
  period_ = layout.wrap->size();
  // A whole number of cells must span the world.
  const WholeLanes across = floors(lanes_of(period_) / layout.cell);
  wrapped_cells_ = {std::max(1, across[0]), std::max(1, across[1])};
  cells_a_pixel_ = {wrapped_cells_.vec().x / period_.x, wrapped_cells_.vec().y / period_.y};
}

// The margin covers the rounding here and in the exact tests that follow, which grows with the distance from 0.
inline BoxGrid::Edges BoxGrid::edges_of(const Rect& box) const {
  const Lanes edges{box.x, box.y, box.right(), box.bottom()};
  const Vec2 farthest{std::abs(box.x) + std::abs(box.width), std::abs(box.y) + std::abs(box.height)};
  return std::bit_cast<Edges>(edges + (lanes_of(farthest) * 5e-7F + margin_) * Lanes{-1, -1, 1, 1});
}

inline BoxGrid::Cells BoxGrid::cells_of(const Edges& edges, const Edges& shift) const {
  auto cells = std::bit_cast<Cells>(
      floors(std::bit_cast<Lanes>(edges) * lanes_of(cells_a_pixel_) + std::bit_cast<Lanes>(shift)));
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
inline BoxGrid::Cells BoxGrid::cells_holding(const Edges& edges) const { return cells_of(edges, {0, 0, -0.5F, -0.5F}); }
inline BoxGrid::Cells BoxGrid::cells_to_search(const Edges& edges) const {
  return cells_of(edges, {-0.5F, -0.5F, 0, 0});
}

template <class Visit>
void BoxGrid::each_bucket(const Cells& cells, Visit visit) const {
  const std::size_t mask = buckets_.size() - 1;
  for (std::int32_t y = cells.top; y <= cells.bottom; ++y) {
    // A row's cells stay side by side in memory. Steps of the golden ratio keep the rows as far apart as can be.
    const std::uint32_t turn = wrapped_cell(y, wrapped_cells_.height) * 0x9E3779B9U;
    const std::size_t row = (turn * buckets_.size()) >> 32U;
    for (std::int32_t x = cells.left; x <= cells.right; ++x)
      visit((row + wrapped_cell(x, wrapped_cells_.width)) & mask);
  }
}

template <class Visit>
void BoxGrid::each_list(const Cells& cells, Visit visit) {
  if (cells.count() > max_cells_per_box) return visit(large_);
  each_bucket(cells, [&](std::size_t bucket) { visit(buckets_[bucket]); });
}

void BoxGrid::link(std::uint32_t slot) {
  each_list(places_[slot].cells, [&](std::uint32_t& first) {
    if (spare_ == none) {
      spare_ = static_cast<std::uint32_t>(links_.size());
      links_.push_back({slot, none});
    }
    const std::uint32_t taken = std::exchange(spare_, links_[spare_].next);
    links_[taken] = {slot, std::exchange(first, taken)};
  });
}

void BoxGrid::unlink(std::uint32_t slot) {
  each_list(places_[slot].cells, [&](std::uint32_t& first) {
    std::uint32_t* at = &first;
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
  large_ = spare_ = none;
  links_.clear();
  links_.reserve(count);
  for (std::uint32_t slot = 0; slot < places_.size(); ++slot) {
    if (places_[slot].generation != 0) link(slot);
  }
}

void BoxGrid::add(Collider collider, const Rect& box) {
  if (collider.slot >= places_.size()) places_.resize(collider.slot + 1);
  const Edges edges = edges_of(box);
  places_[collider.slot] = {edges, cells_holding(edges), collider.generation};
  link(collider.slot);
  grow_if_crowded();
}

void BoxGrid::move(std::uint32_t slot, const Rect& box) {
  Place& place = places_[slot];
  place.edges = edges_of(box);
  const Cells cells = cells_holding(place.edges);
  if (cells == place.cells) return;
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
void BoxGrid::gather(const Cells& cells, Touches touches, std::vector<std::uint32_t>& slots) const {
  if (cells.count() >= std::ssize(buckets_)) {
    for (std::uint32_t slot = 0; slot < places_.size(); ++slot) {
      if (places_[slot].generation != 0 && touches(slot)) slots.push_back(slot);
    }
    return;
  }
  const auto search = [&](std::uint32_t first) {
    for (std::uint32_t at = first; at != none; at = links_[at].next) {
      if (touches(links_[at].slot)) slots.push_back(links_[at].slot);
    }
  };
  each_bucket(cells, [&](std::size_t bucket) { search(buckets_[bucket]); });
  search(large_);
}

void BoxGrid::near(const Rect& box, std::vector<std::uint32_t>& slots, std::uint32_t except) const {
  const Edges edges = edges_of(box);
  const auto asked = std::bit_cast<Lanes>(edges);
  const std::ptrdiff_t before = std::ssize(slots);
  const auto touches = [&](std::uint32_t slot) {
    const bool is_near = boxes_may_touch(asked, std::bit_cast<Lanes>(places_[slot].edges), period_);
    return (is_near ? slot : except) != except;
  };
  gather(cells_to_search(edges), touches, slots);
  if (std::ssize(slots) - before < 2) return;
  std::ranges::sort(slots.begin() + before, slots.end(), {},
                    [this](std::uint32_t slot) { return places_[slot].generation; });
  slots.erase(std::unique(slots.begin() + before, slots.end()), slots.end());
}

}  // namespace coinop
