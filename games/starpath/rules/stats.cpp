#include "starpath/rules/stats.hpp"

#include <coinop/text.hpp>

#include <algorithm>
#include <string>

namespace starpath {
namespace {

struct StatRow {
  std::string_view name;
  float base;
};

// In the order of Stat.
constexpr std::array<StatRow, stat_count> stat_rows{{
    {"hp", 100},
    {"ammo", 100},
    {"boost", 100},
    {"regeneration", 0},
    {"ammo_gain", 5},
    {"pierce", 0},
    {"bounces", 0},
    {"repair", 40},
    {"lives", 0},
    {"magnet", 0},
    {"seeking", 0},
    {"fire_rate", 1},
    {"damage", 1},
    {"move", 1},
    {"turn", 1},
    {"size", 1},
    {"shot_speed", 1},
    {"shot_size", 1},
    {"shot_life", 1},
    {"area", 1},
    {"luck", 1},
    {"cycle", 1},
    {"invincibility", 1},
    {"boost_effect", 1},
    {"boost_recharge", 1},
    {"boost_drain", 1},
    {"resources", 1},
    {"sp_spawn", 1},
    {"ammo_use", 1},
    {"damage_taken", 1},
    {"guardian_damage", 1},
    {"zigzag", 0},
    {"wavy", 0},
    {"fast_slow", 0},
    {"slow_fast", 0},
    {"orbit", 0},
}};

std::size_t stat_named_by(const coinop::Data& field) {
  const auto row = std::ranges::find(stat_rows, coinop::lowercase(field.key()), &StatRow::name);
  if (row != stat_rows.end()) return static_cast<std::size_t>(row - stat_rows.begin());
  std::string names;
  for (const StatRow& known : stat_rows) names += (names.empty() ? "" : ", ") + std::string(known.name);
  field.fail("is not a stat; use " + names);
}

}  // namespace

Stats Stats::read(const coinop::Data& data) {
  Stats stats;
  const auto read_part = [&](std::string_view key, float Change::* part, float low, float high) {
    const coinop::Data* table = data.find(key);
    if (table == nullptr) return;
    for (const coinop::Data& field : table->fields()) {
      stats.changes_.at(stat_named_by(field)).*part = field.number(low, high);
    }
  };
  read_part("plus", &Change::plus, -1000, 1000);
  read_part("percent", &Change::percent, -100, 1000);
  read_part("times", &Change::times, 0, 10);
  return stats;
}

Stats Stats::multiplying(Stat stat, float factor) {
  Stats stats;
  stats.changes_.at(static_cast<std::size_t>(stat)).times = factor;
  return stats;
}

float Stats::operator[](Stat stat) const {
  // No stack of passives can make a number that the physics would refuse.
  constexpr float most = 100;
  const auto index = static_cast<std::size_t>(stat);
  const Change& change = changes_[index];
  const float base = stat_rows[index].base;
  const float value = std::max(base + change.plus, 0.0F) * std::max(1 + change.percent / 100, 0.0F) * change.times;
  return std::min(value, most * std::max(base, 1.0F));
}

void Stats::add(const Stats& other, int ranks) {
  for (int rank = 0; rank < ranks; ++rank) {
    for (std::size_t index = 0; index < stat_count; ++index) {
      changes_[index].plus += other.changes_[index].plus;
      changes_[index].percent += other.changes_[index].percent;
      changes_[index].times = std::min(changes_[index].times * other.changes_[index].times, 1e6F);
    }
  }
}

}  // namespace starpath
