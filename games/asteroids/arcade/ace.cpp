// The bot of the arcade rules. It knows only what the screen shows, and keeps nothing from one update to the next.
//
// It sees each danger as a circle that moves in a straight line, and flies a few courses through those in its head. A
// slower player notices new things later, looks less far ahead, and watches each shot for longer before turning to the
// next target. One with a worse aim also misjudges where things are, overlooks more of what is not in front of the
// ship, and less often has the presence of mind to jump.
#include "asteroids/arcade/ace.hpp"

#include <algorithm>
#include <optional>

namespace asteroids {
namespace {

constexpr float farthest_sight = 0.95F;  // in seconds
constexpr float course_step = 0.05F;
constexpr float wanted_gap = 13;
constexpr float widest_aim_error = 0.22F;  // in radians
constexpr float widest_misjudgement = 20;  // in pixels
constexpr float least_overlooked = 0.36F;
constexpr float most_overlooked = 0.5F;
constexpr int escape_headings = 12;

struct Threat {
  Vec2 offset;  // from the ship, now
  Vec2 velocity;
  float radius;
  float from = 0;  // the time at which it becomes a danger
};

struct Outlook {
  float danger = 0;
  float crash = farthest_sight;  // when the ship is first hit
};

class Ace {
 public:
  Ace(const Arena& arena, const Player& player, const coinop::Bot& bot)
      : arena_(arena),
        player_(player),
        ship_(player.ship.body),
        bot_(bot),
        sight_(farthest_sight - static_cast<float>(std::min(bot.skill().reaction, 45)) * Arena::dt) {
    for (const auto [id, hazard] : arena.hazards()) {
      if (is_noticed(hazard)) see(hazard);
    }
  }

  Controls decide() const {
    Controls controls = hunt();
    const Outlook coasting = foresee(std::nullopt);
    if (coasting.danger == 0) {
      controls.thrust = controls.thrust && foresee(ship_.angle).danger == 0;
      return controls;
    }
    Outlook best = coasting;
    controls.thrust = false;
    for (int i = 0; i < escape_headings; ++i) {
      const float angle = coinop::tau * static_cast<float>(i) / escape_headings;
      const float error = coinop::turn_between(ship_.angle, angle);
      Outlook outlook = foresee(angle);
      outlook.danger += 4 * std::abs(error);
      if (outlook.danger >= best.danger) continue;
      best = outlook;
      controls.turn = turn_for(error);
      controls.thrust = std::abs(error) < 0.9F;
    }
    controls.hyperspace = best.crash < 0.15F && std::abs(bot_.aim_error()) < 0.03F;
    return controls;
  }

 private:
  static float turn_for(float error) {
    if (std::abs(error) < 0.03F) return 0;
    return error < 0 ? -1 : 1;
  }

  // What is overlooked stays so for one reaction time, until the next glance.
  bool is_noticed(const Hazard& hazard) const {
    if (!bot_.notices(hazard.age)) return false;
    if (bot_.skill().aim_error == 0) return true;
    const bool is_ahead = dot(normalized(offset_to(hazard, ship_.position)), coinop::heading(ship_.angle)) > 0.8F;
    coinop::Random glance(hazard.id.generation, hazard.age / std::max(1, bot_.skill().reaction));
    return is_ahead || !glance.chance(coinop::lerp(least_overlooked, most_overlooked, bot_.skill().aim_error));
  }

  bool is_watching_a_shot() const {
    for (const auto [id, shot] : arena_.shots()) {
      if (shot.player == player_.index && shot.is_aimed && !bot_.notices(shot.age)) return true;
    }
    return false;
  }

  void see(const Hazard& hazard) {
    const Attack& attack = traits_of(hazard.breed).attack;
    const Body& body = hazard.body;
    const Vec2 offset = offset_to(hazard, ship_.position);
    const bool is_hole = hazard.breed == Breed::black_hole;
    if (is_hole) pull_ += pull_of(hazard, ship_.position);
    fear({offset, body.velocity, is_hole ? 85 : body.radius, hazard.ghost});

    const bool is_warned = is_warning(hazard) && bot_.notices(Arena::updates_in(attack.warning - hazard.timer));
    if (hazard.breed == Breed::fuse) fear({offset, {}, blast_radius - Fighter::radius, hazard.timer - 0.3F});
    if (hazard.breed == Breed::pulsar && (is_warned || hazard.rush > 0)) {
      const Vec2 along = coinop::heading(body.angle);
      for (float out = -beam_length; out <= beam_length; out += 25)
        fear({offset + along * out, perpendicular(along) * (out * hazard.spin), 10, is_warned ? hazard.timer : 0});
    }
    if (is_warned && attack.speed > 0) {
      const Vec2 muzzle = body.position + body.velocity * hazard.timer;
      const Vec2 velocity = normalized(hazard.mark - muzzle) * attack.speed;
      fear({muzzle - ship_.position - velocity * hazard.timer, velocity, std::min(body.radius, 16.0F), hazard.timer});
    }
  }

  // It leaves out what no course could meet.
  void fear(Threat threat) {
    threat.from = std::max(threat.from, player_.ship.grace - 0.2F);
    threat.offset += perpendicular(normalized(threat.offset)) * (bot_.aim_error() * widest_misjudgement);
    const Vec2 closing = threat.velocity - ship_.velocity;
    const float soonest = std::clamp(-dot(threat.offset, closing) / (dot(closing, closing) + 1), 0.0F, sight_);
    const bool is_near = length(threat.offset + closing * soonest) < threat.radius + 160;
    if (is_near && threat.from < sight_ && count_ < threats_.size()) threats_.at(count_++) = threat;
  }

  // Of turning to a heading and thrusting along it, or of coasting.
  Outlook foresee(std::optional<float> course) const {
    const Vec2 push = course ? coinop::heading(*course) * player_.acceleration() : Vec2{};
    const float turn = course ? std::abs(coinop::turn_between(ship_.angle, *course)) : 0;
    const float ignition = std::max(0.0F, turn - 0.4F) / player_.turn_rate();
    Outlook outlook;
    Vec2 place;
    Vec2 velocity = ship_.velocity;
    for (float time = course_step; time < sight_; time += course_step) {
      const bool is_burning = time > ignition && time < ignition + 0.5F;
      velocity += ((is_burning ? push : Vec2{}) + pull_ - velocity * Fighter::drag) * course_step;
      place += velocity * course_step;
      for (const Threat& threat : std::span(threats_).first(count_)) {
        const float gap = distance(place, threat.offset + threat.velocity * time) - threat.radius - Fighter::radius;
        if (gap >= wanted_gap || time < threat.from) continue;
        outlook.danger += (wanted_gap - gap) * (gap < 0 ? 6.0F : 1.0F) / (time + 0.2F);
        if (gap < 0) outlook.crash = std::min(outlook.crash, time);
      }
    }
    return outlook;
  }

  // Where a shot that is fired now would meet the hazard.
  Vec2 aim_at(const Hazard& hazard) const {
    const Vec2 offset = offset_to(hazard, ship_.position);
    Vec2 aim = offset;
    for (int pass = 0; pass < 2; ++pass) aim = offset + hazard.body.velocity * (length(aim) / player_.shot_speed());
    return rotated(aim, bot_.aim_error() * widest_aim_error);
  }

  bool is_doomed(const Hazard& hazard) const {
    if (hazard.hit_points > 1) return false;
    for (const auto [id, shot] : arena_.shots()) {
      const Vec2 offset = offset_to(hazard, shot.body.position);
      const Vec2 closing = shot.body.velocity - hazard.body.velocity;
      const float soonest = dot(offset, closing) / dot(closing, closing);
      if (soonest > 0 && soonest < shot.life && distance(offset, closing * soonest) < hazard.body.radius) return true;
    }
    return false;
  }

  bool is_worth_a_shot(const Hazard& hazard) const {
    const bool is_safe = hazard.breed != Breed::magma || gap_to(hazard, ship_.position) > blast_radius;
    return can_be_shot(hazard) && !hazard.is_armored && bot_.notices(hazard.age) && is_safe &&
           world.contains(hazard.body.position) && !is_doomed(hazard);
  }

  Controls hunt() const {
    const Vec2 forward = coinop::heading(ship_.angle);
    const float range = player_.shot_speed() * Shot::lifetime;
    Controls controls;
    Vec2 goal = forward;
    float near_enough = range;
    float least_effort = 10 * world.width;
    const auto consider = [&](Vec2 offset, float reluctance, float reach) {
      const float effort =
          length(offset) + reluctance + 110 * std::abs(coinop::turn_between(ship_.angle, angle_of(offset)));
      if (effort >= least_effort) return;
      least_effort = effort;
      goal = offset;
      near_enough = reach;
    };
    for (const auto [id, hazard] : arena_.hazards()) {
      if (!is_worth_a_shot(hazard)) continue;
      const Vec2 aim = aim_at(hazard);
      const bool attacks = traits_of(hazard.breed).attack.speed > 0 || hazard.breed == Breed::mine;
      consider(aim, attacks ? -130 : 0, range * 0.7F);
      const bool is_in_line = dot(aim, forward) > 0 && std::abs(cross(aim, forward)) < hazard.body.radius * 0.85F;
      controls.fire = controls.fire || (is_in_line && length(aim) < range);
    }
    for (const auto [id, gem] : arena_.gems())
      consider(wrapped_offset(ship_.position, gem.body.position, world), 40, 0);

    const float error = coinop::turn_between(ship_.angle, angle_of(goal));
    controls.turn = is_watching_a_shot() ? 0 : turn_for(error);
    controls.thrust = std::abs(error) < 0.3F && length(goal) > near_enough && dot(ship_.velocity, forward) < 130;
    return controls;
  }

  const Arena& arena_;
  const Player& player_;
  const Body& ship_;
  const coinop::Bot& bot_;
  float sight_;  // how many seconds ahead it looks
  Vec2 pull_;
  std::array<Threat, 64> threats_{};
  std::size_t count_ = 0;
};

// It takes its time, so that someone watching can read the cards.
Controls pick_card(const Arena& arena, const Player& player) {
  const Offer& offer = player.offer;
  const bool is_holding = player.held.fire || player.held.turn != 0;
  if (offer.is_taken || is_holding || arena.phase_time() < 0.8F) return {};
  const auto dealt = std::span(offer.upgrades).first(offer.count);
  const auto best = std::ranges::min_element(dealt) - dealt.begin();
  if (best != offer.chosen) return {.turn = best < offer.chosen ? -1.0F : 1.0F};
  return {.fire = arena.phase_time() > 1.3F};
}

}  // namespace

Controls ace(const Arena& arena, const Player& player, const coinop::Bot& bot) {
  if (arena.phase() == Arena::Phase::choosing) return pick_card(arena, player);
  return player.has_ship ? Ace(arena, player, bot).decide() : Controls{};
}

}  // namespace asteroids
