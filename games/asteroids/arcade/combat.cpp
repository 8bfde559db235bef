// What all hazards have in common: they enter, move, attack and break. The players' shots are here too.
#include <algorithm>

#include "asteroids/arcade/arena.hpp"

namespace asteroids {
namespace {

constexpr std::array<int, 3> rock_points{100, 50, 20};  // by size, from 1
constexpr float iron_shove = 85;

// True once it is off the screen and not coming back.
bool has_left(const Body& body) {
  const coinop::Rect stage = world.grown(body.radius + 40);
  return (body.position.x < stage.x && body.velocity.x <= 0) || (body.position.y < stage.y && body.velocity.y <= 0) ||
         (body.position.x > stage.right() && body.velocity.x >= 0) ||
         (body.position.y > stage.bottom() && body.velocity.y >= 0);
}

Happening::Kind end_of(const Hazard& hazard) {
  if (hazard.size > 0 || hazard.owner != HazardId{}) return Happening::Kind::rock_broke;
  return traits_of(hazard.breed).role == Role::boss ? Happening::Kind::boss_broke : Happening::Kind::foe_broke;
}

}  // namespace

Hazard& Arena::add(Breed breed, Vec2 position, int size) {
  const Traits& traits = traits_of(breed);
  const HazardId id = hazards_.add({.breed = breed,
                                    .body = {.position = position, .radius = traits.radius},
                                    .size = size > 0 ? size : traits.size,
                                    .hit_points = traits.hit_points,
                                    .is_armored = traits.hit_points == 0,
                                    .color = traits.color});
  Hazard& hazard = hazards_[id];
  hazard.id = id;
  // Those that come together do not attack together.
  hazard.timer = traits.attack.warning + traits.attack.rest * random_.real(0.4F, 1);
  if (traits.enter != nullptr) traits.enter(*this, hazard);
  return hazard;
}

const Body& Arena::prey(Vec2 from) const {
  const auto remoteness = [from](const Player& player) {
    return distance(from, player.ship.body.position) + (player.is_flying() ? 0 : 10 * world.width);
  };
  return std::ranges::min_element(players_, {}, remoteness)->ship.body;
}

void Arena::move_hazards() {
  for (const auto [id, hazard] : hazards_) {
    const Traits& traits = traits_of(hazard.breed);
    Body& body = hazard.body;
    ++hazard.age;
    hazard.since_hit += dt;
    hazard.ghost = std::max(0.0F, hazard.ghost - dt);
    hazard.rush = std::max(0.0F, hazard.rush - dt);
    if (traits.steer != nullptr) traits.steer(*this, hazard);
    body.turn(hazard.spin * dt);
    body.moved = body.velocity * dt;
    body.position = traits.role == Role::visitor ? body.position + body.moved : wrap(body.position + body.moved, world);
    if (has_left(body)) {
      hazards_.remove(id);
    } else if (traits.attack.strike != nullptr && hazard.ghost == 0) {
      attack(hazard);
    }
  }
}

// A faster pace shortens the rest, but never the warning.
void Arena::attack(Hazard& hazard) {
  const Attack& plan = traits_of(hazard.breed).attack;
  const bool was_warning = is_warning(hazard);
  hazard.timer -= was_warning || hazard.rush > 0 ? dt : dt * pace();
  if (!was_warning && is_warning(hazard) && plan.speed > 0) {
    const Body& ship = prey(hazard.body.position);
    const float flight = distance(hazard.body.position, ship.position) / plan.speed;
    // Drag will slow a ship that coasts, so it gets less far than its speed suggests.
    hazard.mark = ship.position + ship.velocity * (plan.leads ? 0.55F * (plan.warning + flight) : 0);
    note({Happening::Kind::foe_warned, hazard.body, hazard.color});
  }
  if (hazard.timer > 0) return;
  hazard.timer = plan.rest + plan.warning;
  ++hazard.attacks;
  plan.strike(*this, hazard);
}

void Arena::move_shots() {
  for (const auto [id, shot] : shots_) {
    Player& player = players_[shot.player];
    ++shot.age;
    shot.life -= dt;
    shot.blind -= dt;
    if (player.loadout.has(Upgrade::homing)) home_in(shot);
    shot.body.angle = angle_of(shot.body.velocity);
    shot.body.drift(dt);
    if (Hazard* met = shot.blind > 0 ? nullptr : target_at(shot.body)) {
      if (!land(shot, *met)) shots_.remove(id);
    } else if (shot.life < 0) {
      if (shot.is_aimed && phase_ == Phase::fighting) {
        ++player.misses;
        player.chain = std::max(0, player.chain - 1);
      }
      shots_.remove(id);
    }
  }
}

void Arena::home_in(Shot& shot) const {
  const Vec2 way = normalized(shot.body.velocity);
  float nearest = 170;
  float side = 0;
  for (const auto [id, hazard] : hazards_) {
    if (!can_be_shot(hazard) || hazard.is_armored) continue;
    const Vec2 offset = offset_to(hazard, shot.body.position);
    const float range = length(offset);
    if (range >= nearest || dot(way, offset) <= 0.85F * range) continue;
    nearest = range;
    side = cross(way, offset) / range;
  }
  const float most = players_[shot.player].loadout.scaled(Upgrade::homing, 0, 0.9F) * dt;
  shot.body.velocity = rotated(shot.body.velocity, std::clamp(side, -most, most));
}

Hazard* Arena::target_at(const Body& body) {
  for (const auto [id, hazard] : hazards_) {
    if (can_be_shot(hazard) && length(offset_to(hazard, body.position)) < hazard.body.radius + body.radius)
      return &hazard;
  }
  return nullptr;
}

// True if the shot flies on. One that armour stops is neither a hit nor a miss.
bool Arena::land(Shot& shot, Hazard& hazard) {
  if (hazard.is_armored) {
    note({Happening::Kind::deflected, shot.body, hazard.color});
    if (hazard.breed != Breed::iron) return false;
    hazard.body.velocity += normalized(shot.body.velocity) * iron_shove;
    hazard.since_hit = 0;
    hazard.last_player = shot.player;
    return false;
  }
  if (shot.is_aimed) extend_chain(players_[shot.player]);
  shot.is_aimed = false;
  shot.blind = 2 * hazard.body.radius / length(shot.body.velocity);
  if (hazard.hit_points > 1) note({Happening::Kind::rock_hit, shot.body, hazard.color, 2});
  return strike(hazard, shot.player) && shot.pierces-- > 0;
}

void Arena::extend_chain(Player& player) {
  const int multiplier = player.multiplier();
  ++player.hits;
  player.chain = std::min(player.chain + 1, player.longest_chain());
  if (player.multiplier() > multiplier)
    note({Happening::Kind::multiplier_rose, player.ship.body, player.color(), player.multiplier()});
}

bool Arena::strike(Hazard& hazard, int player) {
  hazard.since_hit = 0;
  hazard.last_player = player;
  if (--hazard.hit_points > 0) return false;

  Hazard broken = hazard;
  const Traits& traits = traits_of(broken.breed);
  hazards_.remove(broken.id);
  const int points = earn(players_[player], broken.size > 0 ? rock_points.at(broken.size - 1) : traits.points);
  note({end_of(broken), broken.body, broken.color, std::max(broken.size, 1), points});
  if (traits.shatter != nullptr) traits.shatter(*this, broken);
  for (const auto [id, part] : hazards_) {
    if (part.owner != broken.id) continue;
    note({Happening::Kind::deflected, part.body, part.color});
    hazards_.remove(id);
  }
  return true;
}

void Arena::blast(const Body& area, coinop::Color color, int player) {
  note({Happening::Kind::blast, area, color});
  // The loop does not reach the pieces that it makes.
  for (const auto [id, hazard] : hazards_) {
    if (length(offset_to(hazard, area.position)) > area.radius + hazard.body.radius) continue;
    if (hazard.breed == Breed::bolt) {
      hazards_.remove(id);
    } else if (can_be_shot(hazard) && !hazard.is_armored) {
      strike(hazard, player);
    }
  }
}

// Returns the points as multiplied.
int Arena::earn(Player& player, int points) const {
  if (is_over()) return 0;  // things still break, but the score has been entered
  player.score += std::int64_t{points} * player.multiplier();
  return points * player.multiplier();
}

}  // namespace asteroids
