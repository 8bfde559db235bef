// What a Tiled map means to this game. Places are in the game's pixels, whatever the size of the map's tiles.
#pragma once

#include <coinop/tile_map.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "platformer/kind.hpp"
#include "platformer/path.hpp"

namespace platformer {

enum class World : std::uint8_t { meadow, cave, snow, sky };

struct Thing {
  Kind kind = Kind::coin;
  Rect area{};
  std::string label{};  // a sign's text, or the name that joins plates to gates
  Path path{};
  float speed = 0;
  float weight = usual_weight;
  int strength = box_strength;
  int coins = 0;
};

struct Step {
  Kind kind = Kind::walk;
  Vec2 feet{};
  bool is_detour = false;  // to a secret
};

struct Level {
  static constexpr int max_cells = 250'000;
  static constexpr std::size_t max_things = 5'000;

  // Throws an InputError that names the file, and the object at fault.
  explicit Level(coinop::TileMap source);

  const Movement& movement() const { return has_quick_rules ? quick_movement : tutorial_movement; }

  coinop::TileMap map;  // without its things
  std::string title = "Your level";
  std::optional<World> world;
  bool has_quick_rules = false;
  Vec2 scale;  // from the map's pixels
  Rect area;
  Vec2 start;  // where the player's feet are
  std::vector<Rect> walls;
  std::vector<Rect> ice;
  std::vector<coinop::Polygon> slopes;
  std::vector<Rect> ledges;
  std::vector<Rect> hazards;
  std::vector<Rect> secrets;               // false walls
  std::vector<std::size_t> secret_layers;  // the map's layers that draw them
  std::vector<Thing> things;
  std::vector<Step> route;
  int coins = 0;  // loose, and in blocks
  int gems = 0;
};

// `number` counts from 1.
Level built_in_level(coinop::Assets& assets, int number);
Level open_level(const std::string& path);

}  // namespace platformer
