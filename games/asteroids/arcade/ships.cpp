// The players' ships: flight, guns, hyperspace, satellites, gems, and being hit.
#include <algorithm>

#include "asteroids/arcade/arena.hpp"

namespace asteroids {
namespace {

// A turn starts slowly, so that a tap makes a fine adjustment.
constexpr float first_turning = 0.4F;
constexpr float turning_per_second = 6;
constexpr float side_shot_life = 0.32F;
constexpr float nova_radius = 140;
constexpr int jump_choices = 6;

void count_down(float& seconds) { seconds = std::max(0.0F, seconds - Arena::dt); }

}  // namespace

void Arena::fly(Player& player, const Controls& controls) {
  Fighter& ship = player.ship;
  Body& body = ship.body;
  const bool was_away = ship.jump > 0;
  for (float* timer : {&ship.reload, &ship.grace, &ship.jump, &ship.recharge}) count_down(*timer);
  if (was_away && ship.jump == 0) note({Happening::Kind::ship_arrived, body, player.color()});

  const bool keeps_turning = controls.turn * body.turned > 0;
  ship.turning = keeps_turning ? std::min(1.0F, ship.turning + turning_per_second * dt) : first_turning;
  body.turn(controls.turn * ship.turning * player.turn_rate() * dt);
  ship.thrusting = controls.thrust && player.is_flying();
  if (ship.thrusting) body.velocity += coinop::heading(body.angle) * (player.acceleration() * dt);
  body.drift(dt);
  body.velocity -= body.velocity * (Fighter::drag * dt);

  if (!player.is_flying()) return;
  if (controls.fire && ship.reload == 0) fire(player);
  if (controls.hyperspace && ship.recharge == 0) jump(player);
}

// Few aimed shots can fly at once, and one that hits is free again, so good aim also fires faster.
void Arena::fire(Player& player) {
  int flying = 0;
  for (const auto [id, shot] : shots_) flying += shot.player == player.index && shot.is_aimed ? 1 : 0;
  if (flying >= player.most_shots()) return;

  const Body& body = player.ship.body;
  const auto shoot = [&](float turn) {
    const Vec2 way = coinop::heading(body.angle + turn);
    shots_.add({.body = {body.position + way * body.radius, way * player.shot_speed(), Shot::radius},
                .player = player.index,
                .life = turn == 0 ? Shot::lifetime : side_shot_life,
                .is_aimed = turn == 0,
                .pierces = player.loadout.level(Upgrade::piercing)});
  };
  shoot(0);
  if (player.loadout.has(Upgrade::wing_guns)) {
    shoot(-0.45F);
    shoot(0.45F);
  }
  if (player.loadout.has(Upgrade::tail_gun)) shoot(coinop::pi);
  player.ship.reload = player.reload_time();
  note({Happening::Kind::shot, body});
}

// It comes out at rest, in the roomiest of a few random places. That is likely to be safe, but not sure to be.
void Arena::jump(Player& player) {
  Fighter& ship = player.ship;
  note({Happening::Kind::ship_jumped, ship.body, player.color()});
  if (player.loadout.has(Upgrade::nova))
    blast({.position = ship.body.position, .radius = nova_radius}, player.color(), player.index);
  std::array<Vec2, jump_choices> places;
  for (Vec2& place : places) place = random_.point_in(world.grown(-70));
  const Vec2 exit = *std::ranges::max_element(places, {}, [this](Vec2 place) { return room_at(place); });
  ship.body = {.position = exit, .radius = Fighter::radius, .angle = ship.body.angle};
  ship.thrusting = false;
  ship.jump = Fighter::jump_time;
  ship.recharge = player.recharge_time();
}

// The distance to the nearest hazard, as they will be in a moment.
float Arena::room_at(Vec2 point) const {
  float room = world.width;
  for (const auto [id, hazard] : hazards_)
    room = std::min(room, gap_to(hazard, point - hazard.body.velocity * Fighter::jump_time));
  return room;
}

Vec2 Arena::start_of(const Player& player) const {
  if (players_.size() == 1) return world.center();
  return world.center() + Vec2{player.index == 0 ? 50.0F : -50.0F, 0};
}

void Arena::respawn(Player& player) {
  player.since_lost += dt;
  if (player.lives == 0 || player.since_lost < respawn_delay) return;
  // It takes the usual place if that has room, and otherwise the roomiest near it.
  constexpr std::array<Vec2, 5> shifts{{{0, 0}, {0, 170}, {0, -170}, {220, 0}, {-220, 0}}};
  const auto room_by = [&](Vec2 shift) { return std::min(110.0F, room_at(start_of(player) + shift)); };
  player.ship = {};
  player.ship.body.position = start_of(player) + *std::ranges::max_element(shifts, {}, room_by);
  player.has_ship = true;
  note({Happening::Kind::ship_arrived, player.ship.body, player.color()});
}

void Arena::test_hull(Player& player) {
  for (const auto [id, hazard] : hazards_) {
    if (hazard.ghost > 0 || gap_to(hazard, player.ship.body.position) >= Fighter::radius) continue;
    harm(player);
    if (hazard.breed == Breed::bolt) {
      hazards_.remove(id);
    } else if (!hazard.is_armored) {
      strike(hazard, player.index);
    }
    return;
  }
}

void Arena::harm(Player& player) {
  if (player.shields > 0) {
    --player.shields;
    player.ship.grace = 1.2F;
    return note({Happening::Kind::shield_broke, player.ship.body, player.color()});
  }
  player.has_ship = false;
  player.since_lost = 0;
  player.chain = 0;
  --player.lives;
  note({Happening::Kind::ship_lost, player.ship.body, player.color()});
}

Vec2 Arena::satellite_offset(int satellite) const {
  return coinop::heading(time_ * 4 + coinop::pi * static_cast<float>(satellite)) * 40;
}

void Arena::sweep_satellites(Player& player) {
  for (int satellite = 0; satellite < player.loadout.level(Upgrade::satellite); ++satellite) {
    float& rest = player.ship.satellite_rest.at(satellite);
    count_down(rest);
    if (rest > 0) continue;
    const Vec2 place = player.ship.body.position + satellite_offset(satellite);
    Hazard* met = target_at({.position = place, .radius = Fighter::satellite_radius});
    if (met == nullptr || met->is_armored) continue;
    strike(*met, player.index);
    rest = 1.5F;
  }
}

// Once a wave is cleared, its last gems come to the ships by themselves.
void Arena::move_gems() {
  for (const auto [id, gem] : gems_) {
    gem.life -= dt;
    gem.body.drift(dt);
    gem.body.velocity -= gem.body.velocity * (0.5F * dt);
    bool is_gone = gem.life < 0;
    for (Player& player : players_) {
      if (is_gone || !player.is_flying()) continue;
      const bool has_magnet = player.loadout.has(Upgrade::magnet);
      const Vec2 offset = wrapped_offset(gem.body.position, player.ship.body.position, world);
      if (phase_ != Phase::fighting || length(offset) < (has_magnet ? 240.0F : 55.0F))
        gem.body.velocity = lerp(gem.body.velocity, normalized(offset) * 460, 0.12F);
      if (length(offset) > Gem::radius + Fighter::radius) continue;
      is_gone = true;
      const int points = earn(player, Gem::points * (has_magnet ? 2 : 1));
      note({Happening::Kind::gem_taken, gem.body, traits_of(Breed::crystal).color, 0, points});
    }
    if (is_gone) gems_.remove(id);
  }
}

}  // namespace asteroids
