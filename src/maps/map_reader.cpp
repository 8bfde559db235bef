// Builds a TileMap from Tiled's JSON format, to which XML maps are first converted. Groups are flattened: each layer
// takes on the offset, opacity, tint, parallax and properties of the groups around it.
#include <fmt/format.h>

#include "coinop/text.hpp"
#include "coinop/tile_map.hpp"
#include "core/strings.hpp"
#include "maps/fields.hpp"
#include "maps/layer_data.hpp"
#include "maps/objects.hpp"

namespace coinop {
namespace {

constexpr int max_cell_coordinate = 1 << 20;

Data orthogonal_map(MapFiles& files, const std::string& file) {
  Data root = files.document(file, "map");
  const Data& orientation = root["orientation"];
  if (orientation.choice({"orthogonal", "isometric", "staggered", "hexagonal", "oblique"}) != 0) {
    orientation.fail(
        fmt::format("is {0}: {0} maps are not supported, only orthogonal ones", lowercase(orientation.text())));
  }
  return root;
}

// Returns the cells that a map, a layer or a chunk covers. Only old versions of Tiled give a layer an x and y.
CellRange block_of(const Data& source) {
  const auto start = [&](std::string_view key) {
    return source.find(key) == nullptr ? 0 : source[key].integer(-max_cell_coordinate, max_cell_coordinate);
  };
  return {start("x"), start("y"), source["width"].integer(0, max_cell_coordinate),
          source["height"].integer(0, max_cell_coordinate)};
}

// Returns a layer's chunks, or else the layer itself. An empty layer of an infinite map has neither chunks nor cells.
std::span<const Data> blocks_of(const Data& layer, bool infinite) {
  const std::span<const Data> chunks = items_of(layer, "chunks");
  const Data* data = layer.find("data");
  const bool is_blank = data == nullptr || (data->kind() == Data::Kind::text &&
                                            data->text().find_first_not_of(" \t\r\n") == std::string::npos);
  return !chunks.empty() || (infinite && is_blank) ? chunks : std::span(&layer, 1);
}

CellRange joined(const CellRange& a, const CellRange& b) {
  if (a.columns == 0 || a.rows == 0) return b;
  if (b.columns == 0 || b.rows == 0) return a;
  const int column = std::min(a.column, b.column);
  const int row = std::min(a.row, b.row);
  return {column, row, std::max(a.column + a.columns, b.column + b.columns) - column,
          std::max(a.row + a.rows, b.row + b.rows) - row};
}

// Returns how far any tile can reach beyond its cell, so that drawing can include the cells just outside the view.
float overhang_of(const std::deque<Tileset>& tilesets, Vec2 cell) {
  float furthest = 0;
  for (const Tileset& tileset : tilesets) {
    for (const Tile& tile : tileset.tiles) {
      const Vec2 native = tile.image.size();
      const Vec2 size = tileset.fits_grid ? cell : native;
      const float beyond = std::max(size.x, size.y) - std::min(cell.x, cell.y);  // a diagonal flip swaps the sides
      const float shift = length(tileset.offset) * std::max(size.x / native.x, size.y / native.y);
      furthest = std::max(furthest, std::max(beyond, 0.0F) + shift);
    }
  }
  return furthest;
}

}  // namespace

class MapReader {
 public:
  MapReader(MapFiles files, std::string file) : files_(std::move(files)), file_(std::move(file)) {}

  TileMap read() && {
    map_.file_ = files_.describe(file_);
    map_.type_ = text_of(root_, "class");
    map_.properties_ = properties_of(root_, file_);
    map_.tile_size_ = {root_["tilewidth"].integer(1, Bitmap::max_side),
                       root_["tileheight"].integer(1, Bitmap::max_side)};
    map_.background_ = color_of(root_, "backgroundcolor", colors::transparent);
    map_.parallax_origin_ = vector_of(root_, "parallaxoriginx", "parallaxoriginy");
    const std::size_t order = choice_of(root_, "renderorder", {"right-down", "right-up", "left-down", "left-up"});
    map_.draws_upwards_ = order % 2 == 1;
    map_.draws_leftwards_ = order >= 2;
    map_.tilesets_ = tilesets_.all();
    read_layers(root_, {});
    map_.overhang_ = overhang_of(*map_.tilesets_, map_.tile_size_.vec());

    CellRange range = infinite_ ? CellRange{} : block_of(root_);
    for (const MapLayer& layer : map_.layers_) range = infinite_ ? joined(range, layer.cells.range()) : range;
    map_.area_ = TileGrid({}, map_.tile_size_).area(range);
    return std::move(map_);
  }

 private:
  void read_layers(const Data& parent, const MapLayer& group) {
    for (const Data& source : items_of(parent, "layers")) {
      MapLayer layer = combined(source, group);
      // The choices are in the order of MapLayer::Kind.
      const std::size_t kind = source["type"].choice({"tilelayer", "objectgroup", "imagelayer", "group"});
      if (kind == 3) {
        layer.group += (layer.group.empty() ? "" : "/") + layer.name;
        read_layers(source, layer);
        continue;
      }
      layer.kind = static_cast<MapLayer::Kind>(kind);
      switch (layer.kind) {
        case MapLayer::Kind::tiles: read_cells(layer, source); break;
        case MapLayer::Kind::objects: layer.objects = objects_.read(source, file_, layer.offset); break;
        case MapLayer::Kind::image: read_image(layer, source); break;
      }
      map_.layers_.push_back(std::move(layer));
    }
  }

  MapLayer combined(const Data& source, const MapLayer& group) {
    if (const std::string mode = text_of(source, "mode"); !mode.empty() && lowercase(mode) != "normal") {
      source["mode"].fail(fmt::format("is {}: blend modes are not supported", quote(mode)));
    }
    inherited_budget_.spend(group.group.size() + memory_size(group.properties), source);
    MapLayer layer;
    layer.name = text_of(source, "name");
    layer.group = group.group;
    layer.type = text_of(source, "class");
    layer.properties = properties_of(source, file_);
    inherit(layer.properties, group.properties);
    layer.visible = flag_of(source, "visible", true) && group.visible;
    layer.opacity = opacity_of(source) * group.opacity;
    layer.tint = color_of(source, "tintcolor", colors::white) * group.tint;
    layer.offset = vector_of(source, "offsetx", "offsety") + group.offset;
    layer.parallax = vector_of(source, "parallaxx", "parallaxy", {1, 1}) * group.parallax;
    return layer;
  }

  void read_image(MapLayer& layer, const Data& source) {
    // Before Tiled 0.15, x and y placed the image.
    if (source.find("offsetx") == nullptr) layer.offset += vector_of(source, "x", "y");
    layer.repeat_x = flag_of(source, "repeatx");
    layer.repeat_y = flag_of(source, "repeaty");
    if (!text_of(source, "image").empty()) layer.image = files_.image(source, file_, layer.repeat_x || layer.repeat_y);
  }

  void read_cells(MapLayer& layer, const Data& source) {
    const std::span<const Data> blocks = blocks_of(source, infinite_);
    CellRange range;
    std::int64_t given = 0;  // more than the range holds, if chunks overlap
    for (const Data& block : blocks) {
      const CellRange own = block_of(block);
      range = joined(range, own);
      given += std::int64_t{own.columns} * own.rows;
    }
    cell_count_ += std::max(given, std::int64_t{range.columns} * range.rows);
    if (cell_count_ > TileMap::max_cells) {
      source.fail(fmt::format("spans {} by {} cells, which takes the map past its limit of {}", range.columns,
                              range.rows, TileMap::max_cells));
    }
    layer.cells = TileGrid(range, map_.tile_size_, layer.offset);
    for (const Data& block : blocks) fill_block(layer.cells, block_of(block), source, block["data"]);
  }

  void fill_block(TileGrid& cells, const CellRange& block, const Data& layer, const Data& data) const {
    const auto gids = decode_gids(layer, data, static_cast<std::size_t>(block.columns) * block.rows);
    auto gid = gids.begin();
    for (int row = block.row; gid != gids.end(); ++row) {
      for (int column = block.column; column < block.column + block.columns; ++column, ++gid) {
        const auto cell = tilesets_.find(*gid);
        if (!cell)
          data.fail(
              fmt::format("has tile {} at column {}, row {}, which no tileset has", *gid & gid_bits, column, row));
        cells.set(column, row, *cell);
      }
    }
  }

  MapFiles files_;
  std::string file_;
  Data root_ = orthogonal_map(files_, file_);
  bool infinite_ = flag_of(root_, "infinite");
  TilesetReader tilesets_{files_, root_, file_};
  MemoryBudget inherited_budget_{256, "values inherited from groups, templates and tiles"};
  ObjectReader objects_{files_, tilesets_, inherited_budget_};
  std::int64_t cell_count_ = 0;
  TileMap map_;
};

TileMap TileMap::load(Assets& assets, std::string_view name) {
  return MapReader(MapFiles(assets), path_beside("", std::string(name))).read();
}

TileMap TileMap::open(const std::string& path, Sampling sampling) { return MapReader(MapFiles(sampling), path).read(); }

}  // namespace coinop
