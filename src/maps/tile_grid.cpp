#include <fmt/format.h>

#include "coinop/error.hpp"
#include "coinop/tile_map.hpp"

namespace coinop {
namespace {

// Clamps `cell`, which may be too large for an int, to [first, first + count]. NaN gives `first`.
int clamped_cell(float cell, int first, int count) {
  return cell > static_cast<float>(first) ? static_cast<int>(std::min(cell, static_cast<float>(first + count))) : first;
}

}  // namespace

TileGrid::TileGrid(const CellRange& range, Size tile_size, Vec2 origin)
    : range_(range), tile_size_(tile_size.vec()), origin_(origin) {
  if (range.columns < 0 || range.rows < 0 || std::int64_t{range.columns} * range.rows > TileMap::max_cells) {
    throw Error(fmt::format("a grid cannot be {} by {} cells", range.columns, range.rows));
  }
  if (tile_size.width < 1 || tile_size.height < 1) throw Error("a cell must be at least 1 by 1 pixels");
  cells_.resize(static_cast<std::size_t>(range.columns) * range.rows);
}

CellRange TileGrid::range(const Rect& area) const {
  if (area.empty()) return {range_.column, range_.row};
  const Rect own = area.moved(-origin_);
  const int left = clamped_cell(std::floor(own.x / tile_size_.x), range_.column, range_.columns);
  const int top = clamped_cell(std::floor(own.y / tile_size_.y), range_.row, range_.rows);
  const int right = clamped_cell(std::ceil(own.right() / tile_size_.x), range_.column, range_.columns);
  const int bottom = clamped_cell(std::ceil(own.bottom() / tile_size_.y), range_.row, range_.rows);
  return {left, top, right - left, bottom - top};
}

Rect TileGrid::area(const CellRange& range) const {
  return Rect::at(origin_ + Size{range.column, range.row}.vec() * tile_size_,
                  Size{range.columns, range.rows}.vec() * tile_size_);
}

bool TileGrid::contains(int column, int row) const {
  return column >= range_.column && column < range_.column + range_.columns && row >= range_.row &&
         row < range_.row + range_.rows;
}

std::size_t TileGrid::index(int column, int row) const {
  return static_cast<std::size_t>(row - range_.row) * range_.columns + (column - range_.column);
}

MapCell TileGrid::at(int column, int row) const {
  return contains(column, row) ? cells_[index(column, row)] : MapCell{};
}

MapCell TileGrid::at(Vec2 point) const {
  const Vec2 own = point - origin_;
  return at(clamped_cell(std::floor(own.x / tile_size_.x), range_.column - 1, range_.columns + 1),
            clamped_cell(std::floor(own.y / tile_size_.y), range_.row - 1, range_.rows + 1));
}

void TileGrid::set(int column, int row, const MapCell& cell) {
  if (!contains(column, row)) {
    throw Error(fmt::format("cell {}, {} is outside the layer's {} by {} cells from {}, {}", column, row,
                            range_.columns, range_.rows, range_.column, range_.row));
  }
  cells_[index(column, row)] = cell;
}

// Each run along a row joins the block above it if the two are equally wide, so no floor is cut in two.
std::vector<Rect> TileGrid::merged(Callback<bool(const Tile&)> wanted, Merge merge) const {
  const auto is_wanted = [&](int column, int row) {
    const Tile* tile = at(column, row).tile;
    return tile != nullptr && wanted(*tile);
  };
  std::vector<CellRange> blocks;
  std::vector<std::optional<std::size_t>> latest_from(range_.columns);  // by a block's first column
  for (int row = range_.row; row < range_.row + range_.rows; ++row) {
    for (int column = range_.column; column < range_.column + range_.columns; ++column) {
      const int first = column;
      while (is_wanted(column, row)) ++column;
      if (column == first) continue;
      std::optional<std::size_t>& latest = latest_from[first - range_.column];
      CellRange* above = latest && merge == Merge::blocks ? &blocks[*latest] : nullptr;
      if (above != nullptr && above->row + above->rows == row && above->columns == column - first) {
        ++above->rows;
      } else {
        latest = blocks.size();
        blocks.push_back({first, row, column - first, 1});
      }
    }
  }
  std::vector<Rect> areas(blocks.size());
  std::ranges::transform(blocks, areas.begin(), [this](const CellRange& block) { return area(block); });
  return areas;
}

}  // namespace coinop
