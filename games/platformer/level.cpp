#include "platformer/level.hpp"

#include <coinop/error.hpp>
#include <coinop/map_collision.hpp>
#include <coinop/shapes.hpp>
#include <coinop/text.hpp>

#include <algorithm>
#include <functional>
#include <utility>

#include "platformer/footing.hpp"

namespace platformer {
namespace {

using coinop::MapLayer;
using coinop::MapObject;
using Refusal = std::function<void(const std::string& problem)>;

// The object or the cell that a thing comes from.
struct Source {
  const MapObject& object;  // for a cell, one that has only its tile's properties
  Refusal fail;
};

const coinop::Data* property(const coinop::Data& properties, std::string_view name) {
  for (const coinop::Data& field : properties.fields()) {
    if (coinop::lowercase(field.key()) == name) return &field;
  }
  return nullptr;
}

// A new property in Tiled is text until its type is changed, so "80" serves for 80.
float number(const Source& source, std::string_view name, float usual, int low, int high) {
  const coinop::Data* given = property(source.object.properties, name);
  if (given == nullptr) return usual;
  try {
    const bool is_text = given->kind() == coinop::Data::Kind::text;
    return (is_text ? coinop::Data::parse(given->text(), name) : *given)
        .number(static_cast<float>(low), static_cast<float>(high));
  } catch (const coinop::InputError&) {
    source.fail("needs a number from " + std::to_string(low) + " to " + std::to_string(high) + " for \"" +
                std::string(name) + "\", not " + given->json());
  }
  return usual;
}

int whole(const Source& source, std::string_view name, int usual, int low, int high) {
  return static_cast<int>(number(source, name, static_cast<float>(usual), low, high));
}

// "gate 2" and "plate 2" belong together.
std::string label_of(const MapObject& object) {
  const std::string name = coinop::lowercase(object.name);
  const std::optional<Kind> kind = kind_called(name);
  return kind == Kind::gate || kind == Kind::plate ? name.substr(name.find_last_not_of("0123456789") + 1) : name;
}

// Dividing first keeps the edges of cells exact.
Rect in_game_pixels(const Rect& area, const coinop::TileMap& map) {
  const Vec2 cell = map.tile_size().vec();
  return {area.x / cell.x * tile, area.y / cell.y * tile, area.width / cell.x * tile, area.height / cell.y * tile};
}

// The part that hurts is smaller than what is drawn.
Rect harmful_part(Kind kind, const Rect& area, const coinop::MapCell& cell) {
  if (area.width < tile / 2 || area.height < tile / 2) return area;
  const Rect inner = area.grown(-8);
  if (kind == Kind::hazard) return {inner.x, area.y + 20, inner.width, area.height - 20};
  if (cell.flip_diagonal) return inner;
  const float height = area.height * 0.4F;
  return {inner.x, cell.flip_y ? area.y : area.bottom() - height, inner.width, height};
}

// The room that it needs, if it is a thing that stands on the ground.
std::optional<Vec2> standing_size(Kind kind) {
  switch (kind) {
    case Kind::box:
    case Kind::iron:
    case Kind::trestle: return box_size;
    case Kind::beetle: return beetle_size;
    case Kind::burr: return burr_size;
    case Kind::exit:
    case Kind::checkpoint:
    case Kind::sign:
    case Kind::plate:
    case Kind::owl:
    case Kind::spring: return hero_size;
    default: return std::nullopt;
  }
}

class LevelReader {
 public:
  explicit LevelReader(Level& level) : level_(level) {}

  void read() {
    const auto layers = level_.map.layers();
    has_collision_layer_ = std::ranges::any_of(layers, [](const MapLayer& layer) {
      return layer.kind == MapLayer::Kind::tiles && coinop::lowercase(layer.name).starts_with("collision");
    });
    for (MapLayer& layer : layers) {
      const std::optional<Kind> kind = kind_of(layer);
      if (kind == Kind::secret) level_.secret_layers.push_back(static_cast<std::size_t>(&layer - layers.data()));
      if (kind == Kind::scenery && layer.parallax != Vec2{1, 1}) continue;
      if (layer.kind == MapLayer::Kind::tiles && (layer.visible || kind)) read_cells(layer.cells, kind);
      for (MapObject& object : layer.objects) read_object(object, kind);
    }
    check_gates();
    settle();
  }

 private:
  Rect scaled(const Rect& area) const { return in_game_pixels(area, level_.map); }

  std::optional<Kind> known_kind(std::string_view name) const {
    const std::optional<Kind> kind = kind_called(name);
    return kind && needs_quick_rules(*kind) && !level_.has_quick_rules ? std::nullopt : kind;
  }

  std::optional<Kind> kind_of(const MapLayer& layer) const {
    for (const std::string& name : {layer.type, layer.name, layer.group}) {
      if (const auto kind = known_kind(name)) return kind;
    }
    return layer.parallax == Vec2{1, 1} ? std::nullopt : std::optional(Kind::scenery);
  }

  Kind kind_of(const coinop::Tile& one, std::optional<Kind> layer_kind) const {
    const Kind usual = layer_kind.value_or(has_collision_layer_ ? Kind::scenery : Kind::solid);
    const Kind own = known_kind(one.type).value_or(usual);
    const bool is_only_drawn = layer_kind == Kind::scenery || layer_kind == Kind::secret;
    return is_only_drawn && !is_thing(own) ? usual : own;
  }

  void read_cells(coinop::TileGrid& cells, std::optional<Kind> layer_kind) {
    const coinop::CellRange range = cells.range();
    for (int row = range.row; row < range.row + range.rows; ++row) {
      for (int column = range.column; column < range.column + range.columns; ++column) {
        const coinop::MapCell cell = cells.at(column, row);
        if (cell.tile == nullptr) continue;
        const Kind kind = kind_of(*cell.tile, layer_kind);
        const Rect area = scaled(cells.area(column, row));
        if (kind == Kind::spikes || kind == Kind::hazard) add_ground(kind, area, cell);
        if (kind == Kind::slope) add_slopes(collision_shapes(cells, column, row));
        if (!is_thing(kind)) continue;
        const auto fail = [this, column, row](const std::string& problem) {
          level_.map.fail("has a tile at (" + std::to_string(column) + ", " + std::to_string(row) + ") that " +
                          problem);
        };
        MapObject stand_in;
        stand_in.properties = cell.tile->properties;
        add_thing(kind, area, {stand_in, fail});
        cells.clear(column, row);
      }
    }
    merge_ground(cells, layer_kind);
  }

  void merge_ground(const coinop::TileGrid& cells, std::optional<Kind> layer_kind) {
    using Merge = coinop::TileGrid::Merge;
    for (const Kind kind : {Kind::solid, Kind::ledge, Kind::ice, Kind::secret}) {
      if (needs_quick_rules(kind) && !level_.has_quick_rules) continue;
      const auto is_wanted = [&](const coinop::Tile& one) { return kind_of(one, layer_kind) == kind; };
      for (const Rect& area : cells.merged(is_wanted, kind == Kind::ledge ? Merge::rows : Merge::blocks))
        add_ground(kind, scaled(area));
    }
  }

  void read_object(MapObject& object, std::optional<Kind> layer_kind) {
    std::optional<Kind> kind = known_kind(object.type.empty() ? object.name : object.type);
    if (layer_kind == Kind::scenery && (object.type.empty() || !kind || !is_thing(*kind))) return;
    if (!kind) kind = layer_kind;
    if (!kind && kind_called(object.type)) object.fail(R"(has a class that needs the map's "rules" to be "quick")");
    if (!kind && !object.type.empty())
      object.fail("has the unknown class \"" + object.type + "\"; use one of " +
                  object_classes(level_.has_quick_rules));
    if (!kind || kind == Kind::scenery) return;

    const auto turn =
        coinop::Transform::translation(object.area.corner()) * coinop::Transform::rotation(object.rotation);
    const Rect area = scaled(turn.bounds(Rect::at({}, object.area.size())));
    if (!touches(area, level_.area) || std::max(area.width, area.height) > tile * Level::max_cells)
      object.fail("lies outside the map");
    if (kind == Kind::slope) {
      const std::vector<coinop::Shape> shapes = collision_shapes(object);
      if (shapes.empty()) object.fail("is a slope with no shape: draw it as a polygon");
      return add_slopes(shapes);
    }
    const bool is_sized = is_ground(*kind) || kind == Kind::gate;
    if (is_sized && (area.width < 1 || area.height < 1 || !object.points.empty()))
      object.fail("must be a rectangle or a tile, with a width and a height");

    if (is_ground(*kind)) {
      add_ground(*kind, area, object.cell);
    } else if (is_thing(*kind)) {
      add_thing(*kind, is_sized ? area : standing_at(feet_of(area), {tile, tile}),
                {object, [&object](const std::string& problem) { object.fail(problem); }});
      object.visible = false;
    } else {
      level_.route.push_back({*kind, feet_of(area), object.name == "detour"});
    }
  }

  void add_ground(Kind kind, const Rect& area, const coinop::MapCell& cell = {}) {
    if (kind == Kind::solid) level_.walls.push_back(area);
    if (kind == Kind::ice) level_.ice.push_back(area);
    if (kind == Kind::secret) level_.secrets.push_back(area);
    if (kind == Kind::ledge) level_.ledges.push_back(area);
    if (kind == Kind::spikes || kind == Kind::hazard) level_.hazards.push_back(harmful_part(kind, area, cell));
  }

  void add_slopes(const std::vector<coinop::Shape>& shapes) {
    for (const coinop::Shape& shape : shapes) {
      const Rect area = scaled(bounds(shape));
      if (area.width < 1 || area.height < 1) continue;
      if (const auto* polygon = std::get_if<coinop::Polygon>(&shape)) {
        level_.slopes.push_back(polygon->transformed(coinop::Transform::scaling(level_.scale)));
      } else {
        level_.walls.push_back(area);
      }
    }
  }

  void add_thing(Kind kind, const Rect& area, const Source& source) {
    if (level_.things.size() == Level::max_things)
      level_.map.fail("has more than " + std::to_string(Level::max_things) + " coins, enemies and other things");
    Thing thing{.kind = kind, .area = area, .label = label_of(source.object)};
    switch (kind) {
      case Kind::player:
        if (refuse_player_) source.fail("is a second player");
        level_.start = feet_of(area);
        refuse_player_ = source.fail;
        return;
      case Kind::sign: thing.label = text_of(source); break;
      case Kind::coin: thing.coins = 1; break;
      case Kind::gem: ++level_.gems; break;
      case Kind::avalanche: thing.speed = number(source, "speed", 180, 1, 1000); break;
      case Kind::bonus: thing.coins = whole(source, "coins", 1, 1, 99); break;
      case Kind::box:
      case Kind::trestle:
      case Kind::iron:
        thing.weight =
            number(source, "weight", kind == Kind::iron ? iron_weight : level_.movement().box_weight, 0, 10'000);
        thing.strength =
            whole(source, "strength", kind == Kind::iron ? iron_strength : box_strength, 0, wall_strength - 1);
        break;
      case Kind::lift:
        thing.area.width = tile * number(source, "tiles", 3, 2, 20);
        thing.path = path_of(source, {area.center().x, area.y}, 1);
        break;
      case Kind::bat: thing.path = path_of(source, area.center(), 0); break;
      case Kind::beetle:
      case Kind::burr: thing.speed = number(source, "speed", 60, 0, 1000); break;
      default: break;
    }
    level_.coins += thing.coins;
    level_.things.push_back(std::move(thing));
    refusals_.push_back(source.fail);
  }

  static std::string text_of(const Source& sign) {
    const coinop::Data* text = property(sign.object.properties, "text");
    if (text == nullptr && sign.object.text.empty()) sign.fail("is a sign with no \"text\" property");
    if (text == nullptr) return sign.object.text;
    return text->kind() == coinop::Data::Kind::text ? text->text() : text->json();
  }

  Path path_of(const Source& source, Vec2 still, float rest) const {
    std::vector<Vec2> points = source.object.points;
    for (Vec2& point : points) point = point * level_.scale;
    if (points.empty()) points.push_back(still);
    return {std::move(points), source.object.kind == MapObject::Kind::polygon, number(source, "speed", 100, 1, 1000),
            rest};
  }

  void check_gates() const {
    for (std::size_t index = 0; index < level_.things.size(); ++index) {
      const Thing& gate = level_.things[index];
      const auto opens = [&gate](const Thing& thing) { return thing.kind == Kind::plate && thing.label == gate.label; };
      if (gate.kind == Kind::gate && std::ranges::none_of(level_.things, opens))
        refusals_[index]("is a gate with no plate of the same name");
    }
  }

  void settle() {
    const Footing footing(level_);
    const std::optional<Vec2> start = refuse_player_ ? footing.near(level_.start, hero_size) : footing.first();
    const std::string hint = "; tiles are solid unless their layer is called \"background\"";
    if (!start && refuse_player_) refuse_player_("is inside a wall" + hint);
    if (!start) level_.map.fail("has nowhere to stand: paint some ground with room above it" + hint);
    level_.start = *start;
    for (std::size_t index = 0; index < level_.things.size(); ++index) {
      Thing& thing = level_.things[index];
      const std::optional<Vec2> size = standing_size(thing.kind);
      if (!size) continue;
      const std::optional<Vec2> feet = footing.near(feet_of(thing.area), *size);
      if (feet) thing.area = standing_at(*feet, thing.area.size());
      if (!feet && thing.kind == Kind::checkpoint) refusals_[index]("is inside a wall");
    }
  }

  Level& level_;
  bool has_collision_layer_ = false;
  Refusal refuse_player_;
  std::vector<Refusal> refusals_;  // one for each thing
};

}  // namespace

Level::Level(coinop::TileMap source)
    : map(std::move(source)),
      scale{tile / map.tile_size().vec().x, tile / map.tile_size().vec().y},
      area(in_game_pixels(map.area(), map)) {
  if (area.width / tile * area.height / tile > max_cells + 0.5F)
    map.fail("is larger than " + std::to_string(max_cells) + " cells");
  if (const coinop::Data* given = property(map.properties(), "title")) title = given->text();
  if (const coinop::Data* given = property(map.properties(), "theme"))
    world = static_cast<World>(given->choice({"meadow", "cave", "snow", "sky"}));
  if (const coinop::Data* given = property(map.properties(), "rules")) {
    // A map may have a "rules" property for some purpose of its own.
    has_quick_rules = given->kind() == coinop::Data::Kind::text && coinop::lowercase(given->text()) == "quick";
  }
  LevelReader(*this).read();
}

Level built_in_level(coinop::Assets& assets, int number) {
  return Level(coinop::TileMap::load(assets, "levels/" + std::to_string(number) + ".tmx"));
}

Level open_level(const std::string& path) { return Level(coinop::TileMap::open(path, {.smooth = false})); }

}  // namespace platformer
