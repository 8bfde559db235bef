#include "starpath/stage/pilot.hpp"

#include <coinop/steering.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <span>

#include "starpath/palette.hpp"
#include "starpath/stage/field.hpp"

namespace starpath {
namespace {

using coinop::Vec2;

// How far a newcomer is out, at worst.
constexpr float misjudged_pixels = 22;
constexpr float misjudged_drift = 0.6F;  // sideways, as a share of a thing's speed
constexpr float missed_radians = 0.45F;

constexpr std::size_t most_threats = 32;

// Each takes a glance: 8 for a reaction of 0.2 s, and 2 for one of 0.5 s.
std::size_t threats_followed(float reaction) {
  return static_cast<std::size_t>(std::ceil(most_threats / (1 + 80 * reaction * reaction)));
}

bool fires_bursts(const EnemyKind& kind) {
  if (!kind.weapon) return false;
  const Volley& volley = kind.weapon->volley;
  return volley.count.low * static_cast<float>(volley.repeat) >= 10;
}

struct Threat {
  Vec2 position;
  Vec2 velocity;
  float reach;
  float cost;
  float turn = 0;  // radians a second, towards the ship
  float gap = 0;   // from the ship, in a moment
};

// What the pilot sees. It follows only the nearest, which matter most.
class Threats {
 public:
  Threats(const Field& field, const Limits& limits)
      : ship_(*field.player),
        error_(limits.error),
        foresight_(0.95F - 1.3F * limits.reaction),
        attention_(threats_followed(limits.reaction)) {
    for (const auto [ref, enemy] : field.things.all<Enemy>()) {
      may_be_sapped_ = may_be_sapped_ || enemy.kind().saps > 0;
      if (enemy.age() < limits.reaction) continue;
      add({enemy.position, enemy.velocity, enemy.radius * 1.2F, Enemy::contact_damage,
           enemy.kind().course == Course::chase ? 2.0F : 0});
      // From close by, a burst has no gaps, and leaves no time to look for one.
      if (fires_bursts(enemy.kind())) add({enemy.position, enemy.velocity, enemy.radius + 50, 0.7F});
    }
    for (const auto [ref, hazard] : field.things.all<Hazard>()) {
      if (hazard.age >= limits.reaction && hazard_count_ < hazards_.size()) hazards_.at(hazard_count_++) = &hazard;
    }
    for (const auto [ref, shot] : field.things.all<Shot>()) {
      if (shot.side() != Side::enemy || shot.age() < limits.reaction) continue;
      // One that circles its owner or zigzags soon leaves the line that it is on.
      const float wobble = shot.is_orbiting() || shot.zigzags() ? 6.0F : 0;
      add({shot.position, shot.drift() * (shot.is_orbiting() ? 0.3F : 1), shot.radius + wobble, shot.damage(),
           shot.homing() * coinop::updates_per_second});
    }
    for (const auto [ref, zone] : field.things.all<Zone>()) {
      if (zone.damage > 0) add({zone.position, {}, zone.radius - ship_.radius, zone.damage / 2});
    }
  }
  std::span<const Threat> all() const { return std::span(threats_).first(count_); }
  std::span<const Hazard* const> hazards() const { return std::span(hazards_).first(hazard_count_); }
  // How many seconds ahead it sees a collision.
  float foresight() const { return foresight_; }
  // Then the ship may turn at half its rate from one moment to the next.
  bool may_be_sapped() const { return may_be_sapped_; }

 private:
  void add(Threat threat) {
    threat.position += perpendicular(normalized(threat.position - ship_.position)) * (error_ * misjudged_pixels);
    threat.velocity += perpendicular(threat.velocity) * (error_ * misjudged_drift);
    threat.gap = distance(threat.position + threat.velocity * 0.3F, ship_.position) - threat.reach;
    if (threat.gap > 150) return;
    const std::span<Threat> followed = std::span(threats_).first(count_);
    if (count_ < attention_) {
      threats_.at(count_++) = threat;
    } else if (Threat& farthest = *std::ranges::max_element(followed, {}, &Threat::gap); threat.gap < farthest.gap) {
      farthest = threat;
    }
  }

  const Player& ship_;
  float error_;
  float foresight_;
  std::size_t attention_;
  bool may_be_sapped_ = false;
  std::array<const Hazard*, 16> hazards_{};
  std::size_t hazard_count_ = 0;
  std::array<Threat, most_threats> threats_{};
  std::size_t count_ = 0;
};

float appeal(const Pickup& pickup, const Player& ship) {
  const float hp_lost = 1 - ship.hp() / ship[Stat::hp];
  switch (pickup.resource) {
    case Resource::ammo: return ship.attack().ammo > 0 && ship.ammo() < 60 ? 0.7F : 0.15F;
    case Resource::boost: return 0.4F;
    case Resource::hp: return 0.3F + 10 * hp_lost;
    case Resource::sp: return 4;
    case Resource::attack: return ship.attack().ammo == 0 ? 4 : 1;
    case Resource::key: return 20;
  }
  return 0;
}

// A ship that stays close to a guardian circles it and never has it in its sights. So it attacks in runs, and this is
// where it draws back to between them.
std::optional<Vec2> standoff(const Player& ship, const Enemy& guardian) {
  const Vec2 away = ship.position - guardian.position;
  const float gap = length(away) - guardian.radius;
  const Vec2 place = kept_in(world.grown(-40), guardian.position + normalized(away) * (guardian.radius + 150));
  const bool faces_away = dot(coinop::heading(ship.angle), normalized(away)) > -0.5F;
  return gap < 105 && faces_away && distance(place, ship.position) > 35 ? std::optional(place) : std::nullopt;
}

// The way to what is most worth taking or shooting.
float wished_course(const Field& field) {
  const Player& ship = *field.player;
  Vec2 goal = world.center();
  float best = 0;
  const auto consider = [&](Vec2 position, Vec2 velocity, float worth, float speed) {
    const float away = distance(position, ship.position);
    const Vec2 meeting = position + velocity * (away / speed);
    if (!world.grown(-8).contains(meeting)) return;
    worth /= away + 40 + 25 * std::abs(coinop::turn_between(ship.angle, angle_of(meeting - ship.position)));
    if (worth <= best) return;
    best = worth;
    goal = meeting;
  };
  for (const auto [ref, pickup] : field.things.all<Pickup>()) {
    consider(pickup.position, pickup.velocity, appeal(pickup, ship), Player::base_speed * ship[Stat::move] + 1);
  }
  for (const auto [ref, enemy] : field.things.all<Enemy>()) {
    const bool is_a_worry = enemy.kind().weapon || enemy.kind().course == Course::chase;
    const bool is_safe = enemy.is_shielded() || enemy.is_warded || enemy.is_armoured_towards(ship.position);
    const bool is_guardian = field.guardian && field.guardian->body() == &enemy;
    if (is_safe) continue;
    const std::optional<Vec2> retreat = is_guardian ? standoff(ship, enemy) : std::nullopt;
    const float worth = is_a_worry ? 1.6F : 1;
    consider(retreat.value_or(enemy.position), retreat ? Vec2{} : enemy.velocity, is_guardian ? 7 : worth,
             200 * ship[Stat::shot_speed] + 1);
  }
  return angle_of(goal - ship.position);
}

float room_at(Vec2 place) { return std::min({place.x, place.y, world.width - place.x, world.height - place.y}); }

constexpr std::size_t steps = 9;
constexpr float step = 0.1F;
constexpr float time_of(std::size_t index) { return step * static_cast<float>(index); }
// What is further off is less sure, and leaves more time to think again.
constexpr float urgency_at(float time) { return 1 / (1 + 12 * time * time); }

// A way to fly the next second: along `first` for `delay` steps, and then along `course`.
struct Plan {
  float course = 0;
  float pace = 1;  // below 1 it brakes, and above 1 it boosts
  float first = 0;
  std::size_t delay = 0;
};

// What a plan costs apart from its danger: a detour from the course `wish`, and boost.
float price_of(const Plan& plan, float wish, const Player& ship) {
  const float detour = plan.delay > 0 ? 0.1F : 0.5F * std::abs(coinop::turn_between(wish, plan.course));
  // Boost is dearer as it runs low, so that some is left for an emergency.
  return detour + (plan.pace == 1 ? 0 : 1 + 8 * (1 - ship.boost() / std::max(ship[Stat::boost], 1.0F)));
}

// Where a plan takes the ship, from where it is now.
struct Path {
  std::array<Vec2, steps + 1> places{};
  float edge_danger = 0;
};

Path path_of(const Plan& plan, const Field& field, bool may_be_sapped) {
  const Player& ship = *field.player;
  const float cruise = Player::base_speed * ship[Stat::move];
  const Vec2 pull = field.guardian ? field.guardian->pull_at(ship.position) * cruise : Vec2{};
  const float top_speed = cruise * plan.pace;
  const float turn = Player::base_turn * ship[Stat::turn];
  const float turning_radius = top_speed / std::max(turn, 0.5F);
  const float turning_room = 12 + 1.3F * turning_radius;
  const float safe_radius = std::min(turning_radius * (may_be_sapped ? 2.0F : 1.1F), 70.0F);
  Path path;
  Vec2 position = path.places.front() = ship.position;
  float angle = ship.angle;
  Vec2 facing = coinop::heading(angle);
  float speed = ship.speed();
  for (std::size_t index = 1; index <= steps; ++index) {
    const float next = coinop::turn_towards(angle, index <= plan.delay ? plan.first : plan.course, turn * step);
    const Vec2 before = facing;
    if (next != angle) facing = coinop::heading(next);
    angle = next;
    speed = std::min(speed + Player::acceleration * step, top_speed);
    position += (normalized(before + facing) * speed + pull) * step;
    path.places.at(index) = position;
    if (time_of(index) > 0.55F) continue;
    // A ship is lost once neither of its turning circles fits on the field.
    const Vec2 aside = perpendicular(facing) * safe_radius;
    const float spare = std::max(room_at(position + aside), room_at(position - aside)) - safe_radius;
    path.edge_danger += (std::max(turning_room - room_at(position), 0.0F) + 60 * std::max(8 - spare, 0.0F)) *
                        urgency_at(time_of(index));
  }
  // Beside the edge, half the ways out are shut.
  path.edge_danger += 0.05F * std::max(50 - room_at(path.places.at(6)), 0.0F);
  return path;
}

// A threat counts once, where it is worst. A near miss costs far less than a hit, or in a crowd the pilot would take
// one hit to be spared two close shaves.
float danger_from(const Threat& threat, const Path& path, float ship_radius, float foresight) {
  constexpr float margin = 7;
  const float touch = threat.reach + ship_radius;
  Vec2 position = threat.position;
  Vec2 velocity = threat.velocity;
  const float speed = threat.turn > 0 ? length(velocity) : 0;
  Vec2 from = position - path.places.front();
  float worst = 0;
  for (std::size_t index = 1; index <= steps && time_of(index - 1) < foresight; ++index) {
    if (speed > 0) velocity = normalized(velocity - normalized(from) * (speed * threat.turn * step)) * speed;
    position += velocity * step;
    const Vec2 to = position - path.places.at(index);
    const Vec2 way = to - from;
    const float seen = std::min((foresight - time_of(index - 1)) / step, 1.0F);
    // The present gap is the same for every plan, so it must not hide the differences between them.
    const float share = index == 1 ? seen : std::clamp(-dot(from, way) / (dot(way, way) + 0.01F), 0.0F, seen);
    const Vec2 nearest = from + way * share;
    from = to;
    if (dot(nearest, nearest) >= (touch + margin) * (touch + margin)) continue;
    const float gap = length(nearest) - touch;
    const float closeness = 1 - gap / margin;
    const float harm = gap < 0 ? 2 - gap / 6 : closeness * closeness;
    worst = std::max(worst, harm * urgency_at(time_of(index)));
  }
  return worst * threat.cost * 2;
}

float danger_from(const Hazard& hazard, const Path& path, float ship_radius, float foresight) {
  float danger = 0;
  for (std::size_t index = 1; index <= steps && time_of(index) <= foresight; ++index) {
    const float time = time_of(index);
    const float until = hazard.warning - hazard.age - time;
    const float depth = ship_radius + 6 - hazard.gap_to(path.places.at(index), time);
    // A mark that does no damage stands for a guardian, which stays there.
    if (depth > 0 && (until > -hazard.life || hazard.damage == 0))
      danger += (25 + depth) * (until < 0.3F ? 2 : 0.4F) * urgency_at(time);
  }
  return danger;
}

// It stops counting at `enough`.
float danger_of(const Plan& plan, const Field& field, const Threats& threats, float enough) {
  const Path path = path_of(plan, field, threats.may_be_sapped());
  float danger = path.edge_danger;
  for (const Threat& threat : threats.all()) {
    if (danger >= enough) return danger;
    danger += danger_from(threat, path, field.player->radius, threats.foresight());
  }
  for (const Hazard* hazard : threats.hazards())
    danger += danger_from(*hazard, path, field.player->radius, threats.foresight());
  return danger;
}

}  // namespace

Controls Pilot::fly(const Field& field, const Limits& limits) {
  if (!field.player) return {};
  if (field.draft) {
    until_decision_ = 0;
    const auto& offers = field.draft->offers;
    // They point into one list, which is in the order of the bot's liking.
    const auto card = static_cast<std::size_t>(std::ranges::min_element(offers) - offers.begin());
    return field.draft->age > 1.5F ? Draft::controls_for(card) : Controls{};
  }
  until_decision_ -= field.dt;
  // It keeps to a decision for a while, unless that would take it into the edge, which is never a surprise.
  if (until_decision_ <= 0 || path_of({course_, pace_}, field, false).edge_danger > 20) {
    decide(field, limits);
    until_decision_ = limits.reaction;
  }
  const Player& ship = *field.player;
  const float error = coinop::turn_between(ship.angle, course_);
  const float least = Player::base_turn * ship[Stat::turn] * field.dt * 0.6F;
  return {.turn = std::abs(error) > least ? std::copysign(1.0F, error) : 0, .boost = pace_ > 1, .brake = pace_ < 1};
}

void Pilot::decide(const Field& field, const Limits& limits) {
  const Player& ship = *field.player;
  const Threats threats(field, limits);
  const float wish = wished_course(field) + limits.error * missed_radians;
  float best_cost = std::numeric_limits<float>::infinity();
  Plan best{wish};
  const auto weigh = [&](const Plan& plan) {
    const float price = price_of(plan, wish, ship);
    if (price >= best_cost) return;
    const float cost = price + danger_of(plan, field, threats, best_cost - price);
    if (cost >= best_cost) return;
    best_cost = cost;
    best = plan;
  };
  const bool has_boost = ship.boost() > 10 && !ship.is_boost_locked();
  const float braking = 1 / (1 + ship[Stat::boost_effect]);
  const float boosting = 1 + ship[Stat::boost_effect] / 2;
  weigh({wish});
  // It keeps a target in its sights for as long as it can still break off. Otherwise the further ahead it saw, the
  // sooner it would turn away, and the less it would shoot.
  for (const float swerve : {-1.2F, 1.2F, -2.6F, 2.6F}) {
    weigh({wish + swerve, 1, wish, 2});
    if (has_boost) weigh({wish + swerve, braking, wish, 2});
  }
  if (has_boost) weigh({wish, braking});
  for (int spoke = -6; spoke <= 6; ++spoke) {
    const float course = ship.angle + static_cast<float>(spoke) * 0.5F;
    weigh({course});
    if (has_boost && spoke % 2 == 0) weigh({course, braking});
    if (has_boost && std::abs(spoke) <= 2) weigh({course, boosting});
  }
  course_ = best.delay > 0 ? best.first : best.course;
  pace_ = best.pace;
  if (ship.can_phase()) {
    // A ship that boost makes proof against damage saves it for when there is no way out.
    if (best_cost > 25 && has_boost) pace_ = braking;
    return;
  }
  const bool has_spare_boost = ship.boost() >= ship[Stat::boost] * (ship.is_boosting() ? 0.8F : 1);
  const bool is_on_course = best_cost == 0 && std::abs(coinop::turn_between(ship.angle, wish)) < 0.2F;
  if (has_spare_boost && is_on_course && danger_of({wish, boosting}, field, threats, 1) == 0) pace_ = boosting;
}

}  // namespace starpath
