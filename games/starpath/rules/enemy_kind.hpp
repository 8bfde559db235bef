// An entry of enemies.json.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "starpath/rules/figure.hpp"
#include "starpath/rules/volley.hpp"

namespace starpath {

enum class Course : std::uint8_t { across, down, diagonal, weave, chase, led };  // a Guardian moves one that is led

struct Weapon {
  coinop::Range every{};  // each enemy keeps one interval for life
  float charge = 0;       // seconds of warning
  float halt = 0;         // seconds for which it stands still, immune, while it fires
  Volley volley{};
};

struct EnemyKind {
  // `earlier` are the kinds that it may leave behind.
  static EnemyKind read(const coinop::Data& data, std::span<const EnemyKind> earlier);
  // A guardian's body, or one of its parts. No round sends it.
  static EnemyKind read_led(const coinop::Data& data, const std::string& guardian);

  std::string name;
  std::string title;  // as a sentence names it: "a Rock", "the Warden"
  int cost = 1;
  int first_round = 1;
  std::vector<int> early_weights;  // in the director's bag, for rounds 1, 2 and so on
  float hp = 100;
  int score = 100;
  float radius = 8;
  std::optional<Figure> figure;  // without one it is a rock, each with an outline of its own
  bool spins = false;            // else it faces where it moves
  Course course = Course::across;
  coinop::Range speed{20, 40};
  std::optional<Weapon> weapon;
  std::optional<Volley> escort;  // fired as it arrives
  float shield = 0;              // if above 0, a shield that returns shots is up, then down, for this long
  float saps = 0;                // if above 0, within this distance it cuts one of the player's speeds
  float armour = 0;              // the angle, to each side of its nose, from which nothing hurts it
  std::size_t leaves_kind = 0;
  int leaves_count = 0;
};

}  // namespace starpath
