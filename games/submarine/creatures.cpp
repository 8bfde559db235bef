#include "submarine/creatures.hpp"

#include <array>

#include "submarine/sea.hpp"

namespace submarine {
namespace {

using Pattern = Gun::Pattern;
using Shot = Orb::Look;

// In the order of Species. The first three are the tutorial's.
constexpr std::array<Traits, species_count> bestiary{{
    // name, size, speed, health, points, first mood, sway, gun
    {"squid", {64, 64}, 200, 1, 100, Mood::cruise},
    {"shark", {64, 64}, 250, 1, 150, Mood::hunt},
    {"swordfish", {64, 64}, 300, 1, 250, Mood::stalk},
    {"goldfish", {60, 56}, 95, 1, 100, Mood::weave, 24},
    {"puffer", {48, 48}, 80, 12, 400, Mood::cruise, 0, {Pattern::ring, 8, 2.4F, 150, Shot::spine}},
    {"seahorse", {36, 64}, 170, 4, 300, Mood::approach, 30, {Pattern::fan, 1, 1.5F, 220, Shot::spine}},
    {"barracuda", {88, 26}, 400, 2, 350, Mood::lurk},

    {"sea_angel", {48, 36}, 190, 1, 100, Mood::weave, 70},
    {"penguin", {60, 32}, 290, 1, 200, Mood::swoop},
    {"nautilus", {64, 64}, 150, 10, 600, Mood::approach, 50, {Pattern::fan, 3, 1.7F, 220, Shot::frost}},
    {"narwhal", {116, 42}, 310, 6, 600, Mood::lurk},
    {"icicle", {26, 70}, current, 2, 100, Mood::hang},

    {"ray", {56, 56}, 210, 3, 250, Mood::weave, 100},
    {"hermit", {64, 64}, current + 15, 6, 500, Mood::crawl, 0, {Pattern::lob, 2, 1.8F, 0, Shot::ember}},
    {"lionfish", {64, 56}, 150, 14, 800, Mood::approach, 60, {Pattern::ring, 12, 1.9F, 180, Shot::ember}},
    {"moray", {108, 28}, 300, 3, 450, Mood::lurk, 24},

    {"lanternfish", {48, 30}, 310, 1, 150, Mood::hunt},
    {"isopod", {92, 58}, 95, 30, 1200, Mood::hunt},
    {"vampire", {68, 56}, 170, 16, 1000, Mood::approach, 80, {Pattern::fan, 5, 1.4F, 240, Shot::venom}},
    {"viperfish", {96, 34}, 380, 5, 700, Mood::lurk, 0, {}, true},
}};

constexpr float station_x = 660;
constexpr float hold_seconds = 5;
constexpr float swoop_run = 600;  // how far it goes to the left before it is at its deepest

// Leftwards, at 30 degrees towards the prey until level with it.
Vec2 closing_course(Vec2 to_prey) {
  constexpr float cosine_of_30 = 0.8660254F;
  if (std::abs(to_prey.y) <= Creature::dead_band) return {-1, 0};
  return {-cosine_of_30, 0.5F * sign_of(to_prey.y)};
}

}  // namespace

const Traits& traits_of(Species species) { return bestiary.at(static_cast<std::size_t>(species)); }

Creature Creature::entering(Species what, float depth) {
  const float ahead = screen.right() + 60;
  switch (traits_of(what).first_mood) {
    case Mood::crawl: return {what, {ahead, 524}};
    case Mood::hang: return {what, {ahead, 50}};
    case Mood::lurk: return {what, {-80, depth}};
    case Mood::swoop: {
      Creature diver(what, {ahead, 10});
      diver.drop = depth - diver.body.position.y;
      return diver;
    }
    default: return {what, {ahead, depth}};
  }
}

Creature::Creature(Species what, Vec2 position)
    : body{position}, species(what), mood(traits().first_mood), health(traits().health) {}

void Creature::update(Sea& sea, float dt) {
  change_mood(sea);
  if (mood.update(dt) == Mood::lurk && mood.entered()) sea.tell({Happening::Kind::lurk, body.position});
  body.velocity = course(sea.prey() - body.position);
  body.advance(dt);
  if (species != Species::icicle) body.lean_into_motion(comes_from_behind() ? 1 : -1, dt);
  work_gun(sea, dt);
}

void Creature::change_mood(Sea& sea) {
  const Vec2 to_prey = sea.prey() - body.position;
  switch (mood.state()) {
    case Mood::stalk:
      if (length(to_prey) >= charge_range) break;
      mood.go(Mood::charge);
      sea.tell({Happening::Kind::charge, body.position});
      break;
    case Mood::approach:
      if (body.position.x < station_x) mood.go(Mood::hold);
      break;
    case Mood::hold: mood.after(hold_seconds, Mood::cruise); break;
    case Mood::lurk: mood.after(lurk_seconds, Mood::overtake); break;
    case Mood::overtake:
      if (traits().doubles_back && body.position.x > screen.right() - 50) mood.go(Mood::hunt);
      break;
    case Mood::hang:
      if (to_prey.x > -190) mood.go(Mood::tremble);
      break;
    case Mood::tremble: mood.after(0.7F, Mood::fall); break;
    default: break;
  }
}

Vec2 Creature::course(Vec2 to_prey) const {
  const float speed = traits().speed;
  const auto swaying = [this](float rate) { return traits().sway * rate * coinop::cosine(rate * mood.age()); };
  switch (mood.state()) {
    case Mood::cruise:
    case Mood::crawl:
    case Mood::approach:
    case Mood::hang:
    case Mood::tremble: return {-speed, 0};
    case Mood::hunt:
    case Mood::stalk: return closing_course(to_prey) * speed;
    case Mood::charge: return {-charge_speed, 0};
    case Mood::weave: return {-speed, swaying(2.4F)};
    case Mood::swoop: {
      const float seconds = swoop_run / speed;
      return {-speed, 2 * drop / seconds * (1 - mood.age() / seconds)};
    }
    case Mood::hold: return {-10, swaying(1.3F)};
    case Mood::overtake: return {speed, swaying(wriggle_rate)};
    case Mood::fall: return {-speed, 700 * mood.age()};
    case Mood::lurk: break;
  }
  return {};
}

// Nothing fires from off the screen, nor begins to aim from so near that there would be no time to dodge.
void Creature::work_gun(Sea& sea, float dt) {
  const Gun& gun = traits().gun;
  const Vec2 from = body.position;
  if (gun.shots == 0 || sea.sub() == nullptr || from.x > screen.right() - 30) return;
  const bool is_leaving = from.x < 120 || (mood.is(Mood::cruise) && traits().first_mood == Mood::approach);
  if (!is_aiming() && (is_leaving || distance(from, sea.prey()) < 200)) return;
  reload -= dt;
  if (reload > 0) return;
  reload = gun.period;
  sea.tell({Happening::Kind::creature_fired, from});
  const float aim = angle_of(sea.prey() - from);
  for (int shot = 0; shot < gun.shots; ++shot) {
    const float aside = static_cast<float>(2 * shot + 1 - gun.shots) / 2;
    if (gun.pattern == Pattern::lob) {
      sea.add(Orb::lobbed(gun.look, from - Vec2{0, 32}, sea.prey() + Vec2{120 * aside + 60, 0}, 1.8F));
    } else {
      const float step = gun.pattern == Pattern::ring ? coinop::tau / static_cast<float>(gun.shots) : 0.3F;
      sea.add(Orb{{from, coinop::heading(aim + step * aside) * gun.speed}, gun.look});
    }
  }
}

bool Creature::has_left() const {
  if (comes_from_behind()) return shape().x > screen.right();
  return shape().right() < 0 || shape().y > screen.bottom();
}

}  // namespace submarine
