#include "submarine/weapons.hpp"

#include <coinop/steering.hpp>

#include <array>
#include <optional>

#include "submarine/sea.hpp"

namespace submarine {
namespace {

// A seeker that has missed stops turning, or it would circle for ever.
constexpr float seeking_seconds = 1.6F;

struct Tube {
  int first_level;
  int last_level;
  int every;  // it fires in one volley of this many
  Warhead warhead;
  Vec2 muzzle;
  Vec2 velocity;
};

constexpr std::array<Tube, 11> tubes{{
    {1, 1, 1, Warhead::straight, {40, 0}, {620, 0}},
    {2, 6, 1, Warhead::straight, {36, -10}, {620, 0}},
    {2, 6, 1, Warhead::straight, {36, 10}, {620, 0}},
    {3, 7, 1, Warhead::straight, {-40, 0}, {-520, 0}},
    {4, 7, 2, Warhead::straight, {30, -14}, {560, -150}},
    {4, 7, 2, Warhead::straight, {30, 14}, {560, 150}},
    {5, 7, 3, Warhead::depth_charge, {10, 24}, {240, 40}},
    {6, 7, 4, Warhead::seeker, {0, -24}, {240, -340}},
    {6, 7, 4, Warhead::seeker, {0, 24}, {240, 340}},
    {7, 7, 1, Warhead::harpoon, {40, -10}, {760, 0}},
    {7, 7, 1, Warhead::harpoon, {40, 10}, {760, 0}},
}};

std::optional<Vec2> nearest_target(const Sea& sea, Vec2 from) {
  std::optional<Vec2> nearest;
  if (const Boss* boss = sea.boss()) nearest = boss->body.position;
  for (const auto [life, creature] : sea.things().all<Creature>()) {
    const Vec2 place = creature.body.position;
    if (screen.contains(place) && (!nearest || distance(from, place) < distance(from, *nearest))) nearest = place;
  }
  return nearest;
}

}  // namespace

void Torpedo::update(Sea& sea, float dt) {
  switch (warhead) {
    case Warhead::classic:
      body.velocity = Vec2{1, slope} * coinop::approach(body.velocity.x, top_speed, acceleration * dt);
      break;
    case Warhead::depth_charge: body.velocity.y += 420 * dt; break;
    case Warhead::seeker:
      if (body.age < seeking_seconds) {
        const Vec2 target = nearest_target(sea, body.position).value_or(body.position + Vec2{1, 0});
        body.velocity = coinop::home(body.velocity, target - body.position, 4.5F * dt);
      }
      break;
    case Warhead::straight:
    case Warhead::harpoon: break;
  }
  body.advance(dt);
}

std::string_view weapon_name(int level) {
  constexpr std::array<std::string_view, max_weapon> names{"TORPEDO",       "TWIN TUBES", "STERN TUBE", "FAN",
                                                           "DEPTH CHARGES", "SEEKERS",    "HARPOONS"};
  return names.at(static_cast<std::size_t>(level - 1));
}

void fire_weapon(Sea& sea, const Sub& sub, int level) {
  for (const Tube& tube : tubes) {
    if (level >= tube.first_level && level <= tube.last_level && sub.volleys % tube.every == 0)
      sea.add(Torpedo{{sub.body.position + tube.muzzle, tube.velocity}, tube.warhead});
  }
}

void fire_classic_torpedoes(Sea& sea, const Sub& sub) {
  const Vec2 nose = sub.body.position + Vec2{(sub.rules->hull.x + Torpedo::size.x) / 2, 0};
  const Body body{nose, {Torpedo::launch_speed + sign_of(sub.controls.move.x) * sub.rules->speed / 2, 0}};
  sea.add(Torpedo{body});
  if (sub.salvo <= 0) return;
  for (const float slope : {-0.2F, 0.2F}) sea.add(Torpedo{.body = body, .slope = slope});
}

}  // namespace submarine
