#include "submarine/pilot.hpp"

#include <coinop/steering.hpp>

#include <array>
#include <limits>

namespace submarine {
namespace {

constexpr float diagonal = 0.70710678F;
constexpr std::array<Vec2, 9> ways{{{0, 0},
                                    {0, -1},
                                    {0, 1},
                                    {-1, 0},
                                    {1, 0},
                                    {-diagonal, -diagonal},
                                    {-diagonal, diagonal},
                                    {diagonal, -diagonal},
                                    {diagonal, diagonal}}};
constexpr std::array moments{0.06F, 0.16F, 0.28F, 0.42F, 0.6F, 0.8F};
constexpr float home_x = 150;

// Tries each way for a moment, and adds up what it would run into.
class Lookout {
 public:
  explicit Lookout(Vec2 position) : position_(position) {
    for (std::size_t moment = 0; moment < moments.size(); ++moment) {
      for (std::size_t way = 0; way < ways.size(); ++way)
        places_[moment][way] = kept_in(Sub::range, position + ways[way] * (Sub::speed * moments[moment]));
    }
  }

  // `reach` is how near the two centres may come along each axis.
  void avoid(Vec2 place, Vec2 velocity, Vec2 reach) {
    for (std::size_t moment = 0; moment < moments.size(); ++moment) {
      const float time = moments[moment];
      const Vec2 then = place + velocity * time;
      if (depth_in(then - position_, reach) < -Sub::speed * time) continue;
      for (std::size_t way = 0; way < ways.size(); ++way) {
        const float depth = depth_in(then - places_[moment][way], reach);
        if (depth > 0) costs_[way] += (10 + depth) * 4 / time;
      }
    }
  }

  Vec2 best_way_to(Vec2 goal) const {
    std::array<float, ways.size()> costs = costs_;
    for (std::size_t way = 0; way < ways.size(); ++way) {
      const Vec2 off = goal - places_[1][way];
      costs[way] += std::abs(off.y) + 0.6F * std::abs(off.x);
    }
    return ways.at(static_cast<std::size_t>(std::ranges::min_element(costs) - costs.begin()));
  }

 private:
  static float depth_in(Vec2 offset, Vec2 reach) {
    return std::min(reach.x - std::abs(offset.x), reach.y - std::abs(offset.y));
  }

  Vec2 position_;
  std::array<std::array<Vec2, ways.size()>, moments.size()> places_{};
  std::array<float, ways.size()> costs_{};
};

bool is_in_line_of_fire(const Body& target, Vec2 from) {
  const Vec2 offset = target.position - from;
  return offset.x > 110 && std::abs(offset.y) < 34;
}

void avoid_boss(Lookout& lookout, const Angler& boss, Vec2 position) {
  using enum Angler::Attack;
  lookout.avoid(boss.body.position, boss.body.velocity, {140, 110});
  if (boss.warns_of(beam) || boss.strikes_with(beam)) {
    const Vec2 way = normalized(boss.beam_end() - boss.lure().center);
    const Vec2 nearest = boss.lure().center + way * dot(position - boss.lure().center, way);
    for (const float along : {-80.0F, -40.0F, 0.0F, 40.0F, 80.0F}) lookout.avoid(nearest + way * along, {}, {48, 38});
  }
}

Vec2 goal_against(const Angler& boss, Vec2 position) {
  const bool lunges = boss.warns_of(Angler::Attack::lunge) || boss.strikes_with(Angler::Attack::lunge);
  if (!lunges) return {home_x + 80, boss.lure().center.y + 20};
  const Rect lane = boss.lane();
  const bool above = lane.bottom() > 520 || (lane.y > 80 && position.y < lane.center().y);
  return {home_x, above ? lane.y - 50 : lane.bottom() + 50};
}

Vec2 goal_in(const Sea& sea, Vec2 position) {
  if (const Angler* boss = sea.boss()) return goal_against(*boss, position);
  Vec2 goal{home_x, screen.center().y};
  float least = std::numeric_limits<float>::max();
  const auto consider = [&](Vec2 place, float effort) {
    if (effort >= least) return;
    least = effort;
    goal = place;
  };
  for (const auto [life, creature] : sea.things().all<Creature>()) {
    const Vec2 offset = creature.body.position - position;
    if (offset.x > 120 + std::abs(offset.y))
      consider({home_x, creature.body.position.y}, offset.x + 2 * std::abs(offset.y));
  }
  for (const auto [life, pickup] : sea.things().all<Pickup>()) {
    const Vec2 place = pickup.body.position;
    if (place.x > 30 && place.x < 460)
      consider(place, distance(place, position) - (pickup.gift == Gift::pearl ? 0.0F : 200.0F));
  }
  return goal;
}

}  // namespace

Controls pilot(const Sea& sea) {
  const Sub* sub = sea.sub();
  if (sub == nullptr) return {};
  const Vec2 position = sub->body.position;
  Lookout lookout(position);
  bool has_target = sea.boss() != nullptr;
  for (const auto [life, creature] : sea.things().all<Creature>()) {
    const Body& body = creature.body;
    has_target = has_target || body.position.x > position.x;
    if (!is_in_line_of_fire(body, position)) lookout.avoid(body.position, body.velocity, {76, 72});
  }
  for (const auto [life, mine] : sea.things().all<Mine>()) lookout.avoid(mine.body.position, {-current, 0}, {64, 62});
  for (const auto [life, jellyfish] : sea.things().all<Jellyfish>())
    lookout.avoid(jellyfish.body.position, {jellyfish.body.velocity.x, 0}, {64, 74});
  for (const auto [life, orb] : sea.things().all<Orb>()) lookout.avoid(orb.body.position, orb.body.velocity, {48, 34});
  if (const Angler* boss = sea.boss()) avoid_boss(lookout, *boss, position);
  return {lookout.best_way_to(goal_in(sea, position)), has_target};
}

}  // namespace submarine
