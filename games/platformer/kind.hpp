// The classes that a map gives its objects, tiles and layers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace platformer {

enum class Kind : std::uint8_t {
  // Things, which the game draws itself.
  player,
  exit,
  checkpoint,
  sign,
  coin,
  gloves,
  brick,
  bonus,
  box,
  iron,
  trestle,
  plate,
  gate,
  spring,
  crumble,
  lift,
  beetle,
  burr,
  bat,
  gem,
  feather,
  icicle,
  avalanche,
  owl,
  // The steps of the bot's route.
  walk,
  jump,
  wait,
  drop,
  dash,
  leap,
  // The ground, which the map draws.
  solid,
  ledge,
  spikes,
  hazard,
  scenery,
  slope,
  ice,
  secret,
};

constexpr bool is_thing(Kind kind) { return kind < Kind::walk; }
constexpr bool is_ground(Kind kind) { return kind >= Kind::solid; }
// Under the tutorial's rules these names mean nothing, so a map that has a layer called "ice" is still solid there.
constexpr bool needs_quick_rules(Kind kind) {
  return (kind >= Kind::gem && kind <= Kind::owl) || kind == Kind::dash || kind == Kind::leap || kind >= Kind::slope;
}

// In any letter case, in the plural, and with a number after it too.
std::optional<Kind> kind_called(std::string_view name);
// "player, exit, ...", for messages.
std::string object_classes(bool has_quick_rules);

}  // namespace platformer
