// The attacks, enemies, guardians, ships, passives and classes, as their data files give them.
#pragma once

#include <coinop/assets.hpp>

#include <optional>
#include <string>
#include <vector>

#include "starpath/rules/campaign.hpp"
#include "starpath/rules/gift.hpp"
#include "starpath/rules/guardian_kind.hpp"
#include "starpath/rules/strokes.hpp"

namespace starpath {

struct Attack {
  std::string name;
  std::string label;  // on its pickup
  coinop::Color color;
  float cooldown = 0;
  float ammo = 0;
  Volley volley;
};

struct Ship {
  std::string name;
  int cost = 0;                    // in skill points
  std::string about;               // its character, in a sentence
  std::vector<std::string> notes;  // what it changes, one line each
  Figure figure;
  std::vector<coinop::Vec2> engines;  // where its trails start, in the figure's units
  Gift gift;
};

struct Passive {
  // "+12% HP", say.
  std::string describe(int ranks) const;

  std::string id;
  std::string name;
  std::string text;  // "{}" stands for the amount
  coinop::Color color;
  std::optional<float> amount;  // of one rank; a switch has none, and a second rank of it may add nothing
  Gift gift;
};

// A gift that the player picks between rounds, and keeps for the rest of that flight.
struct ShipClass {
  std::string name;
  std::string gain;
  std::string price;  // what it takes away, if anything
  coinop::Color color;
  Strokes icon;
  Gift gift;
};

struct Rulebook {
  // An error names the file, the line, the entry and the field.
  static Rulebook load(coinop::Assets& assets);

  // Whatever the letter case. Null if there is none.
  const Attack* attack(std::string_view name) const;
  const EnemyKind* enemy(std::string_view name) const;
  const Ship* ship(std::string_view name) const;
  const Passive* passive(std::string_view id) const;
  const GuardianKind& guardian_of(int sector) const;

  std::vector<Attack> attacks;  // the first is what a ship starts with and falls back on
  std::vector<EnemyKind> enemies;
  std::vector<Ship> ships;  // the first is free
  std::vector<Passive> passives;
  std::vector<GuardianKind> guardians;  // in the order in which they come
  std::vector<ShipClass> classes;       // the bot prefers earlier ones
  Campaign campaign;
};

}  // namespace starpath
