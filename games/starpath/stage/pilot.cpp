#include "starpath/stage/pilot.hpp"

#include <coinop/steering.hpp>

#include <algorithm>
#include <limits>
#include <optional>

#include "starpath/palette.hpp"
#include "starpath/stage/field.hpp"

namespace starpath {
namespace {

using coinop::Vec2;

// How far a newcomer is out, at worst.
constexpr float misjudged_pixels = 22;
constexpr float missed_radians = 0.3F;

struct Threat {
  Vec2 position;
  Vec2 velocity;
  float reach;
  float cost;
  float gap = 0;  // from the ship, in a moment
};

// The nearest matter most, and a fixed number keeps a crowded round cheap.
class Threats {
 public:
  Threats(const Field& field, const Limits& limits)
      : ship_(*field.player), error_(limits.error), foresight_(0.95F - 1.3F * limits.reaction) {
    for (const auto [ref, enemy] : field.things.all<Enemy>()) {
      may_be_sapped_ = may_be_sapped_ || enemy.kind().saps > 0;
      if (enemy.age() >= limits.reaction) add({enemy.position, enemy.velocity, enemy.radius * 1.2F, 30});
    }
    for (const auto [ref, hazard] : field.things.all<Hazard>()) {
      if (hazard.age >= limits.reaction && hazard_count_ < hazards_.size()) hazards_.at(hazard_count_++) = &hazard;
    }
    for (const auto [ref, shot] : field.things.all<Shot>()) {
      if (shot.side() == Side::enemy && shot.age() >= limits.reaction)
        add({shot.position, shot.velocity, shot.radius, shot.damage()});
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
    threat.gap = distance(threat.position + threat.velocity * 0.3F, ship_.position) - threat.reach;
    if (threat.gap > 150) return;
    if (count_ < threats_.size()) {
      threats_.at(count_++) = threat;
    } else if (Threat& farthest = *std::ranges::max_element(threats_, {}, &Threat::gap); threat.gap < farthest.gap) {
      farthest = threat;
    }
  }

  const Player& ship_;
  float error_;
  float foresight_;
  bool may_be_sapped_ = false;
  std::array<const Hazard*, 16> hazards_{};
  std::size_t hazard_count_ = 0;
  std::array<Threat, 24> threats_{};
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

float danger_at(Vec2 position, float time, const Player& ship, const Threats& threats) {
  float danger = 0;
  for (const Threat& threat : threats.all()) {
    const Vec2 gap = threat.position + threat.velocity * time - position;
    const float clear = threat.reach + ship.radius + 7;
    if (dot(gap, gap) < clear * clear) danger += threat.cost * (1.2F - length(gap) / clear) * 2;
  }
  for (const Hazard* hazard : threats.hazards()) {
    const float until = hazard->warning - hazard->age - time;
    const float depth = ship.radius + 6 - hazard->gap_to(position, time);
    // A mark that does no damage stands for a guardian, which stays there.
    if (depth > 0 && (until > -hazard->life || hazard->damage == 0)) danger += (25 + depth) * (until < 0.3F ? 2 : 0.4F);
  }
  return danger;
}

float danger_of(float course, float pace, const Field& field, const Threats& threats) {
  const Player& ship = *field.player;
  const Vec2 pull =
      field.guardian ? field.guardian->pull_at(ship.position) * (Player::base_speed * ship[Stat::move]) : Vec2{};
  constexpr int steps = 9;
  constexpr float step = 0.1F;
  const float top_speed = Player::base_speed * ship[Stat::move] * pace;
  const float turn = Player::base_turn * ship[Stat::turn];
  const float turning_radius = top_speed / std::max(turn, 0.5F);
  const float turning_room = 12 + 1.3F * turning_radius;
  const float safe_radius = std::min(turning_radius * (threats.may_be_sapped() ? 2.0F : 1.1F), 70.0F);
  Vec2 position = ship.position;
  float angle = ship.angle;
  float speed = ship.speed();
  float danger = 0;
  for (int index = 1; index <= steps; ++index) {
    const float time = step * static_cast<float>(index);
    const float next = coinop::turn_towards(angle, course, turn * step);
    speed = std::min(speed + Player::acceleration * step, top_speed);
    position += coinop::heading((angle + next) / 2) * (speed * step) + pull * step;
    angle = next;
    const float urgency = 1 / (1 + 12 * time * time);
    if (time < 0.55F) {
      // A ship is lost once neither of its turning circles fits on the field.
      const Vec2 aside = perpendicular(coinop::heading(angle)) * safe_radius;
      const float spare = std::max(room_at(position + aside), room_at(position - aside)) - safe_radius;
      danger += (std::max(turning_room - room_at(position), 0.0F) + 60 * std::max(8 - spare, 0.0F)) * urgency;
    }
    if (time <= threats.foresight()) danger += danger_at(position, time, ship, threats) * urgency;
  }
  return danger;
}

}  // namespace

Controls pilot(const Field& field, const Limits& limits) {
  if (!field.player) return {};
  if (field.draft) {
    const auto& offers = field.draft->offers;
    // They point into one list, which is in the order of the bot's liking.
    const auto card = static_cast<std::size_t>(std::ranges::min_element(offers) - offers.begin());
    return field.draft->age > 1.5F ? Draft::controls_for(card) : Controls{};
  }
  const Player& ship = *field.player;
  const Threats threats(field, limits);
  const float wish = wished_course(field) + limits.error * missed_radians;
  float best_cost = std::numeric_limits<float>::infinity();
  float best_course = wish;
  bool brake = false;
  const auto weigh = [&](float course, bool braking) {
    const float cost = danger_of(course, braking ? 0.5F : 1, field, threats) + (braking ? 1.0F : 0.0F) +
                       0.5F * std::abs(coinop::turn_between(wish, course));
    if (cost >= best_cost) return;
    best_cost = cost;
    best_course = course;
    brake = braking;
  };
  weigh(wish, false);
  const bool can_brake = ship.boost() > 10 && !ship.is_boost_locked();
  if (best_cost > 0 && can_brake) weigh(wish, true);
  for (int spoke = -6; spoke <= 6 && best_cost > 0; ++spoke) {
    const float course = ship.angle + static_cast<float>(spoke) * 0.5F;
    weigh(course, false);
    if (can_brake && spoke % 2 == 0) weigh(course, true);
  }
  // A ship that boost makes proof against damage uses it when there is no way out.
  if (best_cost > 25 && can_brake && ship.can_phase()) brake = true;
  const float error = coinop::turn_between(ship.angle, best_course);
  const float least = Player::base_turn * ship[Stat::turn] * field.dt * 0.6F;
  const bool open_road = !ship.can_phase() && best_cost == 0 && std::abs(error) < 0.2F &&
                         ship.boost() > 0.8F * ship[Stat::boost] && danger_of(wish, 1.6F, field, threats) == 0;
  return {.turn = std::abs(error) > least ? std::copysign(1.0F, error) : 0,
          .boost = open_road && (ship.is_boosting() || ship.boost() >= ship[Stat::boost]),
          .brake = brake};
}

}  // namespace starpath
