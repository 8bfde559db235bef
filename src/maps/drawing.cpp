// Draws a TileMap: only the cells, objects and image layers that the canvas can show.
#include "coinop/tile_map.hpp"

namespace coinop {
namespace {

void draw_objects(const Canvas& canvas, std::span<const MapObject> objects, double seconds) {
  const Rect view = canvas.visible();
  for (const MapObject& object : objects) {
    const Tile* tile = object.cell.tile;
    if (!object.visible || tile == nullptr) continue;
    const Vec2 size = object.area.size();
    const Vec2 native = tile->image.size();
    const float zoom = std::max(size.x / native.x, size.y / native.y);
    const float reach = size.x + size.y + length(tile->tileset->offset) * zoom;  // at any angle
    if (!view.grown(reach).contains(object.area.corner())) continue;
    const Canvas placed = canvas.at(object.area.corner()).faded(object.opacity);
    object.cell.draw(object.rotation == 0 ? placed : placed.rotated(object.rotation), Rect::at({}, size), seconds);
  }
}

// A repeating layer's image has repeating sampling, so one sprite covers the view.
void draw_image_layer(const Canvas& canvas, const Image& image, const MapLayer& layer) {
  const Rect view = canvas.visible().moved(-layer.offset);
  Rect cover = Rect::at({}, image.size());
  const auto spread = [](float& start, float& size, float from, float to) {
    start = std::floor(from / size) * size;
    size *= std::ceil((to - start) / size);
  };
  if (layer.repeat_x) spread(cover.x, cover.width, view.x, view.right());
  if (layer.repeat_y) spread(cover.y, cover.height, view.y, view.bottom());
  if (intersection(cover, view).empty()) return;
  canvas.sprite(image.part(Rect::at({}, cover.size())), layer.offset + cover.corner());
}

}  // namespace

void MapCell::draw(const Canvas& canvas, const Rect& area, double seconds) const {
  if (tile == nullptr) return;
  const Image& image = tile->image_at(seconds);
  Vec2 scale{area.width / image.size().x, area.height / image.size().y};
  if (tile->tileset->keeps_proportions) scale.x = scale.y = std::min(scale.x, scale.y);
  const Vec2 center = area.center() + tile->tileset->offset * scale;
  const Vec2 mirror{flip_x ? -1.0F : 1.0F, flip_y ? -1.0F : 1.0F};
  if (!flip_diagonal) {
    canvas.sprite(image, center, {.origin = Align::center, .scale = scale * mirror});
    return;
  }
  // Swapping the axes is exact, where a quarter turn is not. The bottom-left corner stays put.
  const float shift = (area.height - area.width) / 2;
  canvas.transformed({.x_axis = {0, 1}, .y_axis = {1, 0}})
      .sprite(image, {center.y + shift, center.x + shift},
              {.origin = Align::center, .scale = scale * Vec2{mirror.y, mirror.x}});
}

void TileMap::draw(const Canvas& canvas, double seconds) const {
  for (const MapLayer& layer : layers_) {
    if (layer.visible) draw(canvas, layer, seconds);
  }
}

void TileMap::draw(const Canvas& canvas, const MapLayer& layer, double seconds) const {
  Canvas own = canvas.tinted(layer.tint).faded(layer.opacity);
  if (layer.parallax != Vec2{1, 1}) {
    // The view's centre may lie halfway between pixels, where rounding errors would make a still layer tremble.
    constexpr Vec2 nudge{1 / 128.0F, 1 / 128.0F};
    own = own.at((canvas.visible().center() - parallax_origin_) * (Vec2{1, 1} - layer.parallax) + nudge).snapped();
  }
  if (layer.image) draw_image_layer(own, *layer.image, layer);
  draw_cells(own, layer.cells, seconds);
  draw_objects(own, layer.objects, seconds);
}

void TileMap::draw_cells(const Canvas& canvas, const TileGrid& cells, double seconds) const {
  const CellRange seen = cells.range(canvas.visible().grown(overhang_));
  // Positions on this canvas are integers, so that neighbours share their edges exactly.
  const Canvas grid = canvas.at(cells.area(0, 0).corner());
  const Vec2 step = tile_size_.vec();
  for (int down = 0; down < seen.rows; ++down) {
    const int row = seen.row + (draws_upwards_ ? seen.rows - 1 - down : down);
    for (int across = 0; across < seen.columns; ++across) {
      const int column = seen.column + (draws_leftwards_ ? seen.columns - 1 - across : across);
      const MapCell cell = cells.at(column, row);
      if (cell.tile == nullptr) continue;
      const Vec2 size = cell.tile->tileset->fits_grid ? step : cell.tile->image.size();
      const Vec2 foot = Size{column, row + 1}.vec() * step;
      cell.draw(grid, Rect::at(foot - Vec2{0, size.y}, size), seconds);
    }
  }
}

}  // namespace coinop
