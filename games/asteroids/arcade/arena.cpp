// The course of a game: a wave is fought and cleared, each player takes a card, and the next wave begins.
#include "asteroids/arcade/arena.hpp"

#include <algorithm>

namespace asteroids {
namespace {

constexpr float shortest_visit_gap = 1.5F;
constexpr int bonus_per_percent = 5;

// Each wave and each deal has a stream of its own, so that one seed gives the same ones however it is played.
coinop::Random stream_for(std::uint64_t seed, int wave, int purpose) {
  return coinop::Random(seed, static_cast<std::uint64_t>(wave) * 4 + static_cast<std::uint64_t>(purpose));
}

int direction_of(const Controls& controls) { return (controls.turn > 0.5F ? 1 : 0) - (controls.turn < -0.5F ? 1 : 0); }

}  // namespace

Arena::Arena(const ArenaOptions& options)
    : seed_(options.seed), players_(options.players), wave_(options.first_wave - 1) {
  for (int index = 0; index < options.players; ++index) {
    Player& player = players_[index];
    player.index = index;
    player.ship.body.position = start_of(player);
    player.ship.body.angle = index == 0 ? 0 : -coinop::pi;
    for (int skipped = 1; skipped <= wave_; ++skipped) {
      coinop::Random dealer = stream_for(seed_, skipped, 1 + index);
      player.offer = deal(player.loadout, dealer);
      if (!player.offer.is_taken) take_offer(player);
    }
  }
}

void Arena::update(std::span<const Controls> controls) {
  happenings_.clear();
  time_ += dt;
  phase_time_ += dt;
  run_phase(controls);
  for (Player& player : players_) {
    player.held = controls[player.index];
    if (player.has_ship) {
      fly(player, phase_ == Phase::choosing ? Controls{} : player.held);
    } else {
      respawn(player);
    }
  }
  move_hazards();
  move_shots();
  move_gems();
  for (Player& player : players_) {
    if (player.is_flying()) sweep_satellites(player);
    if (player.is_exposed()) test_hull(player);
  }
}

void Arena::run_phase(std::span<const Controls> controls) {
  // A wave that the last ship's shots clear after its loss is not won.
  if (std::ranges::all_of(players_, [](const Player& player) { return player.lives == 0; })) return;
  switch (phase_) {
    case Phase::fighting: {
      int hits_left = 0;
      for (const auto [id, hazard] : hazards_) hits_left += hits_to_clear(hazard);
      if (hits_left == 0) return clear_wave();
      send_visitors();
      return beat_heart(hits_left);
    }
    case Phase::cleared:
      if (phase_time_ < cleared_time) return;
      phase_ = Phase::choosing;
      phase_time_ = 0;
      for (Player& player : players_) {
        coinop::Random dealer = stream_for(seed_, wave_, 1 + player.index);
        player.offer = deal(player.loadout, dealer);
      }
      return;
    case Phase::choosing:
      for (Player& player : players_) choose(player, controls[player.index]);
      if (std::ranges::all_of(players_, [](const Player& player) { return player.offer.is_taken; })) begin_wave();
  }
}

void Arena::begin_wave() {
  ++wave_;
  phase_ = Phase::fighting;
  phase_time_ = 0;
  random_ = stream_for(seed_, wave_, 0);
  const Wave& plan = plan_of(wave_);
  for (const Wave::Group& group : plan.groups) {
    const Role role = traits_of(group.breed).role;
    const int count = role == Role::quarry ? crowd_of(group.count, wave_, players_.size() > 1) : group.count;
    for (int i = 0; i < count; ++i)
      add(group.breed, far_from_ships()).ghost = role == Role::boss ? boss_arrival : arrival;
  }
  wave_hits_ = 0;
  for (const auto [id, hazard] : hazards_) wave_hits_ += hits_to_clear(hazard);
  full_boss_hit_points_ = boss_hit_points();
  next_visit_ = {plan.visits[0].first, plan.visits[1].first};
  visits_ = {};
  next_beat_ = arrival;
  for (Player& player : players_) {
    player.hits = player.misses = 0;
    player.ship.grace = arrival + 1;
    player.ship.reload = wave_ > 1 ? 0.3F : 0;  // the press that took a card is not a shot
  }
  note({full_boss_hit_points_ > 0 ? Happening::Kind::boss_came : Happening::Kind::wave_began, {world.center()}});
}

// It draws one point whatever the ships do, and moves that if it must, to keep the wave's stream in step.
Vec2 Arena::far_from_ships() {
  const Vec2 drawn = random_.point_in(world);
  const auto room_from = [&](Vec2 shift) {
    float room = 220;
    for (const Player& player : players_)
      room = std::min(room, length(wrapped_offset(drawn + shift * world.size(), player.ship.body.position, world)));
    return room;
  };
  constexpr std::array<Vec2, 4> shifts{{{0, 0}, {0.5F, 0}, {0, 0.5F}, {0.5F, 0.5F}}};
  return wrap(drawn + *std::ranges::max_element(shifts, {}, room_from) * world.size(), world);
}

void Arena::send_visitors() {
  for (std::size_t i = 0; i < visits_.size(); ++i) {
    const Wave::Visits& plan = plan_of(wave_).visits.at(i);
    if (plan.gap == 0 || phase_time_ < next_visit_.at(i)) continue;
    add(plan.breed, random_.point_in(world));
    next_visit_.at(i) += std::max(shortest_visit_gap, plan.gap / (1 + 0.2F * static_cast<float>(visits_.at(i)++)));
  }
}

// It quickens as the wave nears its end.
void Arena::beat_heart(int hits_left) {
  if (phase_time_ < next_beat_) return;
  const float left = std::min(1.0F, static_cast<float>(hits_left) / static_cast<float>(wave_hits_));
  next_beat_ = phase_time_ + coinop::lerp(0.26F, 0.9F, left);
  note({.kind = Happening::Kind::heartbeat, .body = {world.center()}, .size = beats_++ % 2});
}

void Arena::clear_wave() {
  phase_ = Phase::cleared;
  phase_time_ = 0;
  for (const auto [id, hazard] : hazards_) note({Happening::Kind::deflected, hazard.body, hazard.color});
  hazards_.clear();
  note({Happening::Kind::wave_cleared, {world.center()}});
  for (Player& player : players_) {
    player.bonus = player.accuracy() * bonus_per_percent * wave_;
    player.score += player.bonus;
    // A boss pays a ship and recharges the shields. A partner who is out of ships comes back.
    if (full_boss_hit_points_ > 0) player.shields = player.loadout.level(Upgrade::shield);
    if (full_boss_hit_points_ == 0 && player.lives > 0) continue;
    ++player.lives;
    note({Happening::Kind::life_won, {world.center()}});
  }
}

void Arena::choose(Player& player, const Controls& controls) {
  Offer& offer = player.offer;
  if (offer.is_taken || phase_time_ < choice_delay) return;
  if (const int step = direction_of(controls); step != 0 && step != direction_of(player.held)) {
    offer.chosen = (offer.chosen + step + offer.count) % offer.count;
    note({Happening::Kind::card_chosen, {world.center()}});
  }
  if ((controls.fire && !player.held.fire) || phase_time_ >= choice_time) take_offer(player);
}

void Arena::take_offer(Player& player) {
  const Upgrade upgrade = player.offer.upgrades.at(player.offer.chosen);
  player.offer.is_taken = true;
  player.loadout.add(upgrade);
  if (upgrade == Upgrade::spare_ship) ++player.lives;
  if (upgrade == Upgrade::shield) ++player.shields;
  note({Happening::Kind::card_taken, player.ship.body, player.color()});
}

int Arena::boss_hit_points() const {
  int sum = 0;
  for (const auto [id, hazard] : hazards_) sum += traits_of(hazard.breed).role == Role::boss ? hazard.hit_points : 0;
  return sum;
}

float Arena::boss_health() const {
  return static_cast<float>(boss_hit_points()) / static_cast<float>(std::max(1, full_boss_hit_points_));
}

std::int64_t Arena::score() const {
  std::int64_t sum = 0;
  for (const Player& player : players_) sum += player.score;
  return sum;
}

bool Arena::is_over() const {
  return std::ranges::all_of(
      players_, [](const Player& player) { return player.lives == 0 && player.since_lost >= respawn_delay; });
}

}  // namespace asteroids
