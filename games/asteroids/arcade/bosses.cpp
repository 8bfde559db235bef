// The three bosses. Each is a hazard that owns others, its plates or its segments, which go when it does.
#include "asteroids/arcade/arena.hpp"
#include "asteroids/arcade/behaviors.hpp"

namespace asteroids {
namespace {

constexpr int serpent_segments = 12;
constexpr float segment_spacing = 27;

struct Ring {
  int plates;
  float orbit;
  float spin;
  coinop::Color color;
};

constexpr Ring mothership_ring{6, 70, 0.8F, coinop::Color::hex(0xFFB84D)};
constexpr std::array<Ring, 2> citadel_rings{
    {{10, 60, -0.9F, coinop::Color::hex(0xFF6BD6)}, {16, 92, 0.5F, coinop::Color::hex(0x6B9BFF)}}};

Hazard& add_part(Arena& arena, const Hazard& boss, Breed breed, Vec2 offset) {
  Hazard& part = arena.add(breed, boss.body.position + offset);
  part.owner = boss.id;
  part.ghost = Arena::boss_arrival;
  return part;
}

// It takes the place of whatever is left of the same ring.
void raise_ring(Arena& arena, const Hazard& boss, const Ring& ring) {
  for (const auto [id, old] : arena.hazards()) {
    if (old.owner == boss.id && old.orbit == ring.orbit) arena.hazards().remove(id);
  }
  for (int i = 0; i < ring.plates; ++i) {
    const float angle = coinop::tau * static_cast<float>(i) / static_cast<float>(ring.plates);
    Hazard& plate = add_part(arena, boss, Breed::plate, coinop::heading(angle) * ring.orbit);
    plate.body.angle = angle;
    plate.orbit = ring.orbit;
    plate.spin = ring.spin;
    plate.color = ring.color;
  }
}

bool is_wounded(const Hazard& boss) { return boss.hit_points * 2 <= traits_of(boss.breed).hit_points; }

}  // namespace

void orbit_owner(Arena& arena, Hazard& plate) {
  const Vec2 place = arena.hazards()[plate.owner].body.position +
                     coinop::heading(plate.body.angle + plate.spin * Arena::dt) * plate.orbit;
  plate.body.velocity = wrapped_offset(plate.body.position, place, world) / Arena::dt;
}

void launch_mothership(Arena& arena, Hazard& boss) {
  const Vec2 prey = arena.prey(world.center()).position;
  boss.body.position = {prey.x < world.width / 2 ? 640.0F : 160.0F, 190};
  boss.spin = -0.5F;
  raise_ring(arena, boss, mothership_ring);
}

// It circles the screen, so that no corner stays safe.
void cruise(Arena& /*arena*/, Hazard& boss) {
  constexpr Vec2 reach{260, 170};
  const Vec2 from_middle = boss.body.position - world.center();
  const float ahead = angle_of(Vec2{from_middle.x / reach.x, from_middle.y / reach.y}) + 0.4F;
  const Vec2 way = normalized(coinop::heading(ahead) * reach - from_middle);
  boss.body.velocity = boss.ghost > 0 ? Vec2{} : way * (is_wounded(boss) ? 80.0F : 50.0F);
}

void fire_broadside(Arena& arena, Hazard& boss) {
  if (is_wounded(boss) && boss.attacks % 2 == 0) return fire_fan(arena, boss, 13, coinop::tau / 13);
  fire_fan(arena, boss, is_wounded(boss) ? 5 : 3, 0.36F);
}

void hatch_serpent(Arena& arena, Hazard& head) {
  head.body.angle = angle_of(world.center() - head.body.position) + 1;
  head.is_armored = true;
  for (int i = 1; i <= serpent_segments; ++i)
    add_part(arena, head, Breed::segment,
             coinop::heading(head.body.angle) * (-segment_spacing * static_cast<float>(i)));
}

// The head is armoured while it has a tail, and gets faster as that gets shorter.
void slither(Arena& arena, Hazard& head) {
  int segments = 0;
  Vec2 leader = head.body.position;
  for (const auto [id, segment] : arena.hazards()) {
    if (segment.owner != head.id) continue;
    const Vec2 ahead = wrapped_offset(segment.body.position, leader, world);
    const float slack = std::clamp(length(ahead) - segment_spacing, 0.0F, 7.0F);
    segment.body.velocity = normalized(ahead) * (slack / Arena::dt);
    segment.body.angle = angle_of(ahead);
    leader = segment.body.position;
    ++segments;
  }
  head.is_armored = segments > 0;
  if (head.rush > 0) return;
  const bool has_aimed = is_warning(head);
  const float sway = has_aimed ? 0 : 0.9F * coinop::sine(static_cast<float>(head.age) / 28);
  const Vec2 goal = has_aimed ? head.mark : arena.prey(head.body.position).position;
  turn_towards(head, rotated(goal - head.body.position, sway), has_aimed ? 4 : 1.5F);
  const float speed = has_aimed ? 25 : 135 - 4 * static_cast<float>(segments);
  head.body.velocity = coinop::heading(head.body.angle) * speed;
}

void build_citadel(Arena& arena, Hazard& boss) {
  boss.body.position = {arena.prey(world.center()).position.x < world.width / 2 ? 600.0F : 200.0F, world.height / 2};
  for (const Ring& ring : citadel_rings) raise_ring(arena, boss, ring);
}

void aim_turret(Arena& arena, Hazard& boss) {
  const Vec2 goal = is_warning(boss) ? boss.mark : arena.prey(boss.body.position).position;
  turn_towards(boss, goal - boss.body.position, 4);
}

// Its volleys come in a cycle of eight, in which it also lays mines and rebuilds its outer ring.
void fire_citadel(Arena& arena, Hazard& boss) {
  const int step = boss.attacks % 8;
  if (step % 4 == 3) {
    fire_fan(arena, boss, 15, coinop::tau / 15);
  } else {
    fire_fan(arena, boss, is_wounded(boss) ? 3 : 1, 0.3F);
  }
  if (step == 7) raise_ring(arena, boss, citadel_rings.back());
  if (step % 4 != 1) return;
  for (const float side : {-1.0F, 1.0F}) {
    Hazard& mine = add_part(arena, boss, Breed::mine, {});
    mine.body.velocity = coinop::heading(boss.body.angle + side * 1.6F) * 170;
    mine.ghost = 0.7F;
  }
}

}  // namespace asteroids
