#include "starpath/stage/director.hpp"

#include <algorithm>
#include <cmath>

#include "starpath/stage/field.hpp"

namespace starpath {

int Director::points(int round) {
  int points = 16;
  for (int next = 2; next <= round && points < 2 * most_points; ++next) {
    if (next % 4 == 2) points += 8;
    if (next % 4 == 0) points = points * 2 / 3;
    if (next % 4 == 1) points *= 2;
  }
  return std::min(points, most_points);
}

float Director::toughness(int round) {
  const auto number = static_cast<float>(round);
  return round > 40 ? 1 + number * number / 2400 : 1;
}

std::vector<Director::Arrival> Director::plan(int round, int budget, const Rulebook& rules, coinop::Random& random) {
  std::vector<coinop::ChanceBag<const EnemyKind*>::Share> shares;
  for (const EnemyKind& kind : rules.enemies) {
    if (round < kind.first_round) continue;
    const bool is_early = round <= std::ssize(kind.early_weights);
    shares.push_back(
        {&kind, is_early ? kind.early_weights.at(static_cast<std::size_t>(round) - 1) : random.integer(2, 12)});
  }
  coinop::ChanceBag<const EnemyKind*> bag(std::move(shares));
  std::vector<Arrival> arrivals;
  for (int left = budget; left > 0; left -= arrivals.back().kind->cost) {
    arrivals.push_back({random.real(0, round_seconds), bag.next(random)});
  }
  std::ranges::stable_sort(arrivals, std::ranges::greater(), &Arrival::time);
  return arrivals;
}

Director::Director(float sp_share)
    : resources_{
          {Resource::boost, 28}, {Resource::hp, 14}, {Resource::sp, static_cast<int>(std::lround(58 * sp_share))}} {}

void Director::update(Field& field) {
  if (!std::exchange(has_begun_, true)) begin_round(field);
  round_age_ += field.dt;
  wave_age_ += field.dt;
  if (field.guardian && field.guardian->is_beaten()) arrivals_.clear();
  for (; !arrivals_.empty() && arrivals_.back().time <= wave_age_; arrivals_.pop_back()) {
    Enemy::send(field, *arrivals_.back().kind);
  }
  if (is_round_over(field)) {
    end_round(field);
    begin_round(field);
  } else if (wave_age_ >= round_seconds) {
    plan_wave(field);
  }
  if (!field.loadout.is_classic) work_undertow(field);
  resource_clock_ += field.dt * field.stat(Stat::resources);
  if (resource_clock_ >= resource_seconds) {
    resource_clock_ -= resource_seconds;
    Pickup::send(field, resources_.next(field.random));
  }
  attack_clock_ += field.dt;
  if (attack_clock_ >= attack_seconds) {
    attack_clock_ -= attack_seconds;
    Pickup::send(field, Resource::attack);
  }
}

void Director::begin_round(Field& field) {
  const int round = field.outcome.round;
  field.script = coinop::Random(field.seed, 2 + static_cast<std::uint64_t>(round));
  field.sound(Cue::round, field.player->position);
  field.player->restock_repair();
  if (!field.loadout.is_classic && round % rounds_per_key == 0) {
    const int sector = sector_of(round);
    field.guardian.emplace(field, field.rules.guardian_of(sector), sector >= field.loadout.keys && sector < key_count);
  }
  plan_wave(field);
  if (!field.loadout.is_classic && std::ranges::count(field.rules.campaign.class_rounds, round) > 0)
    field.draft = Draft::deal(field);
}

void Director::plan_wave(Field& field) {
  const Campaign& campaign = field.rules.campaign;
  int budget = points(field.outcome.round);
  if (!field.loadout.is_classic) budget = std::min(budget, campaign.most_points);
  if (field.guardian) budget = static_cast<int>(static_cast<float>(budget) * campaign.guardian_crowd);
  arrivals_ = plan(field.outcome.round, budget, field.rules, field.script);
  wave_age_ = 0;
}

// A guardian's round ends soon after it has fallen, and waits a while longer for the key to be fetched.
bool Director::is_round_over(Field& field) {
  if (!field.guardian) return round_age_ >= round_seconds;
  if (field.guardian->is_beaten()) calm_ += field.dt;
  const bool key_waits =
      !field.things.where<Pickup>([](const Pickup& pickup) { return pickup.anchor.has_value(); }).empty();
  return calm_ >= (key_waits ? 14.0F : 4.0F);
}

void Director::end_round(Field& field) {
  Outcome& outcome = field.outcome;
  unhurt_rounds_ = std::exchange(hits_before_, outcome.hits) == outcome.hits ? unhurt_rounds_ + 1 : 0;
  outcome.unhurt_rounds = std::max(outcome.unhurt_rounds, unhurt_rounds_);
  ++outcome.round;
  round_age_ = calm_ = 0;
  field.guardian.reset();
}

// Circling on the spot sprays shots all round and never meets the edge. This is what makes it a way to lose.
void Director::work_undertow(Field& field) {
  const Undertow& undertow = field.rules.campaign.undertow;
  const coinop::Vec2 ship = field.player->position;
  if (distance(ship, haunt_) > undertow.reach || field.outcome.round < undertow.first_round) {
    haunt_ = ship;
    lingering_ = 0;
    undertow_force_ = 1;
  }
  haunt_ = lerp(haunt_, ship, field.dt / 4);
  lingering_ += field.dt;
  if (lingering_ < undertow.seconds) return;
  lingering_ = undertow.seconds / 2;
  field.things.add(Hazard{.position = haunt_,
                          .radius = undertow.reach * 0.8F,
                          .warning = 2.2F,
                          .life = 0.45F,
                          .damage = undertow.damage * undertow_force_,
                          .source = "the undertow, for staying in one place"});
  undertow_force_ = std::min(undertow_force_ * undertow.growth, 1000.0F);
  shout(field, "Undertow! Move on", *field.player);
  field.sound(Cue::charge, haunt_);
}

}  // namespace starpath
