// What a player may add to their ship between waves.
#pragma once

#include <coinop/random.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace asteroids {

enum class Upgrade : std::uint8_t {
  rapid_fire,
  shield,
  wing_guns,
  satellite,
  piercing,
  long_barrel,
  spare_ship,
  homing,
  nova,
  quick_drive,
  tail_gun,
  thrusters,
  magnet,
  bounty,
};

struct Card {
  Upgrade upgrade{};
  int most = 1;  // how many times it can be taken
  std::string_view name{};
  std::string_view effect{};
  // Strokes, parted by spaces. Each pair of digits is a point, from 00 at the top left to 88 at the bottom right.
  std::string_view icon{};
};

// In the order of Upgrade, which is also the order in which the bot likes them.
inline constexpr std::array<Card, 14> cards{{
    {Upgrade::rapid_fire, 3, "Rapid fire", "Fire sooner, with one\nmore shot in flight", "124072 154375 184678"},
    {Upgrade::shield, 2, "Shield", "Survive one hit. Each\nboss recharges it", "40717548151140 4245"},
    {Upgrade::wing_guns, 1, "Wing guns", "A short shot to\neach side as well", "4840 2703 6783"},
    {Upgrade::satellite, 2, "Satellite", "It circles you, and\nbreaks what it meets",
     "5121030527577573 7081726170 4256452642"},
    {Upgrade::piercing, 2, "Piercing", "Shots go on through\nwhat they break", "0484 628466 3154371431"},
    {Upgrade::long_barrel, 2, "Long barrel", "Shots fly faster\nand farther", "4840 224062 2868"},
    {Upgrade::spare_ship, 3, "Spare ship", "One more life", "2348270823 6064 4282"},
    {Upgrade::homing, 2, "Homing", "Shots curve towards\nwhat lies ahead", "1815233241 6080826260"},
    {Upgrade::nova, 1, "Nova", "Hyperspace leaves\na blast behind",
     "4042 4648 0424 6484 1122 6677 7162 2617 4354453443"},
    {Upgrade::quick_drive, 2, "Quick drive", "Hyperspace recharges\nsooner", "50144438744450"},
    {Upgrade::tail_gun, 1, "Tail gun", "A short shot\nbehind you too", "4064432440 4548 374857"},
    {Upgrade::thrusters, 2, "Thrusters", "Turn and speed up\nmore sharply", "4064432440 2527 4548 6567"},
    {Upgrade::magnet, 1, "Magnet", "Gems fly to you, and\nare worth double", "101537577570505445343010 1232 5272"},
    {Upgrade::bounty, 99, "Bounty", "Your multiplier can\ngo one higher", "1177 7117"},
}};

constexpr const Card& card_of(Upgrade upgrade) { return cards.at(static_cast<std::size_t>(upgrade)); }

// How many times a player has taken each upgrade.
class Loadout {
 public:
  int level(Upgrade upgrade) const { return levels_.at(static_cast<std::size_t>(upgrade)); }
  bool has(Upgrade upgrade) const { return level(upgrade) > 0; }
  // Returns `base`, plus `step` for each level.
  float scaled(Upgrade upgrade, float base, float step) const {
    return base + step * static_cast<float>(level(upgrade));
  }
  void add(Upgrade upgrade) { ++levels_.at(static_cast<std::size_t>(upgrade)); }

 private:
  std::array<int, cards.size()> levels_{};
};

// The cards that one player is choosing among.
struct Offer {
  std::array<Upgrade, 3> upgrades{};
  int count = 0;
  int chosen = 0;
  bool is_taken = true;
};

// Deals different upgrades that the loadout has room for.
Offer deal(const Loadout& loadout, coinop::Random& random);

}  // namespace asteroids
