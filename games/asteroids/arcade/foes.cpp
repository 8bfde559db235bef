// Saucers, mines, lancers, black holes and pulsars.
#include <algorithm>

#include "asteroids/arcade/arena.hpp"
#include "asteroids/arcade/behaviors.hpp"

namespace asteroids {

void turn_towards(Hazard& hazard, Vec2 direction, float rate) {
  const float error = coinop::turn_between(hazard.body.angle, angle_of(direction));
  hazard.spin = std::clamp(error / Arena::dt, -rate, rate);
}

void fire_fan(Arena& arena, const Hazard& foe, int count, float spacing) {
  const float middle = angle_of(foe.mark - foe.body.position);
  for (int i = 0; i < count; ++i) {
    const float angle = middle + spacing * (static_cast<float>(i) - static_cast<float>(count - 1) / 2);
    Hazard& bolt = arena.add(Breed::bolt, foe.body.position + coinop::heading(angle) * foe.body.radius);
    bolt.body.velocity = coinop::heading(angle) * traits_of(foe.breed).attack.speed;
    bolt.body.angle = angle;
    bolt.age = Arena::updates_in(traits_of(foe.breed).attack.warning);  // it has been in plain sight since the warning
  }
  arena.note({Happening::Kind::foe_fired, foe.body, foe.color});
}

// It comes from the side that is farther from its prey.
void enter_at_side(Arena& arena, Hazard& saucer) {
  const bool from_left = arena.prey(saucer.body.position).position.x > world.width / 2;
  saucer.body.position = {from_left ? -30 : world.width + 30, arena.random().real(90, world.height - 90)};
  saucer.body.velocity = {(from_left ? 1.0F : -1.0F) * (saucer.breed == Breed::sniper ? 105.0F : 80.0F), 0};
  saucer.timer = traits_of(saucer.breed).attack.warning + 0.9F;
}

void weave(Arena& arena, Hazard& saucer) {
  constexpr float climb = 60;
  Body& body = saucer.body;
  if (saucer.age % 80 == 79) body.velocity.y = climb * static_cast<float>(arena.random().integer(-1, 1));
  if (body.position.y < 70) body.velocity.y = climb;
  if (body.position.y > world.height - 70) body.velocity.y = -climb;
}

void fire_bolt(Arena& arena, Hazard& foe) {
  if (world.contains(foe.body.position)) fire_fan(arena, foe, 1, 0);
}

void creep(Arena& arena, Hazard& mine) {
  Body& body = mine.body;
  const Vec2 wanted = normalized(-offset_to(mine, arena.prey(body.position).position)) * (62 * arena.pace());
  body.velocity = lerp(body.velocity, wanted, 0.8F * Arena::dt);
  mine.spin = 1.5F;
  // They keep apart, or they would gather into what looks like one.
  for (const auto [id, other] : arena.hazards()) {
    if (other.breed == Breed::mine && gap_to(other, body.position) < 2 * body.radius)
      body.velocity -= normalized(offset_to(other, body.position)) * (150 * Arena::dt);
  }
}

void stalk(Arena& arena, Hazard& lancer) {
  Body& body = lancer.body;
  if (lancer.rush > 0) return;
  const bool has_aimed = is_warning(lancer);
  turn_towards(lancer, (has_aimed ? lancer.mark : arena.prey(body.position).position) - body.position, 6);
  body.velocity = lerp(body.velocity, has_aimed ? Vec2{} : coinop::heading(body.angle) * 30, 5 * Arena::dt);
}

void charge(Arena& arena, Hazard& foe) {
  foe.body.angle = angle_of(foe.mark - foe.body.position);
  foe.body.velocity = coinop::heading(foe.body.angle) * traits_of(foe.breed).attack.speed;
  foe.spin = 0;
  foe.rush = 0.9F;
  arena.note({Happening::Kind::foe_charged, foe.body, foe.color});
}

// The posts leave the middle free, where ships respawn.
void take_post(Arena& arena, Hazard& star) {
  constexpr std::array<Vec2, 4> posts{{{180, 170}, {620, 430}, {620, 170}, {180, 430}}};
  const auto room_at = [&](Vec2 post) {
    float room = distance(post, arena.prey(post).position);
    for (const auto [id, other] : arena.hazards()) {
      if (id != star.id && traits_of(other.breed).enter == take_post) room = std::min(room, gap_to(other, post) - 200);
    }
    return room;
  };
  star.body.position = *std::ranges::max_element(posts, {}, room_at);
  star.spin = 0.4F;
}

// It speeds up ships, but only bends the path of all else, which would otherwise end up too fast to see.
void pull(Arena& arena, Hazard& hole) {
  if (hole.ghost > 0) return;
  const auto bend = [&hole](Body& body, float share) {
    const Vec2 pulled = body.velocity + pull_of(hole, body.position) * (share * Arena::dt);
    body.velocity = normalized(pulled) * length(body.velocity);
  };
  for (Player& player : arena.players()) {
    if (player.is_exposed()) player.ship.body.velocity += pull_of(hole, player.ship.body.position) * Arena::dt;
  }
  for (const auto [id, shot] : arena.shots()) bend(shot.body, 5);
  for (const auto [id, other] : arena.hazards()) {
    if (other.size > 0) bend(other.body, 0.3F);
  }
}

void light_beams(Arena& arena, Hazard& pulsar) {
  pulsar.rush = beam_time;
  arena.note({Happening::Kind::foe_charged, pulsar.body, pulsar.color});
}

}  // namespace asteroids
