// In each update the bot tries a few dozen courses, each one direction held for some time, against where it expects
// every danger to be. It takes the first step of the course that is safest and leads most nearly to its target.
//
// A bot with limits does not see a thing, or a warning, until its reaction time has passed. It also misjudges its own
// depth and its target's, so it cuts things too fine as well as missing.
#include "submarine/pilot.hpp"

#include <coinop/game.hpp>
#include <coinop/steering.hpp>

#include <array>
#include <limits>

namespace submarine {
namespace {

constexpr float diagonal = 0.70710678F;
constexpr std::array<Vec2, 8> ways{{{0, -1},
                                    {0, 1},
                                    {-1, 0},
                                    {1, 0},
                                    {-diagonal, -diagonal},
                                    {-diagonal, diagonal},
                                    {diagonal, -diagonal},
                                    {diagonal, diagonal}}};
constexpr std::array holds{0.1F, 0.25F, 0.5F, 0.9F, 1.5F};
constexpr std::array moments{0.05F, 0.12F, 0.2F, 0.3F, 0.42F, 0.56F, 0.72F, 0.9F, 1.1F, 1.35F, 1.65F, 2.0F, 2.4F};
constexpr std::size_t courses = 1 + ways.size() * holds.size();  // the first is to stay
constexpr float home_x = 170;
constexpr float margin = 7;
constexpr float newcomer_misjudges = 34;
constexpr float newcomer_misses = 30;

class Lookout {
 public:
  Lookout(const Sub& sub, const coinop::Bot& bot)
      : bot_(&bot), sub_(&sub), position_(sub.body.position + Vec2{0, newcomer_misjudges * bot.aim_error()}) {
    for (std::size_t moment = 0; moment < moments.size(); ++moment) {
      for (std::size_t course = 0; course < courses; ++course) {
        const float held = course == 0 ? 0 : std::min(moments[moment], holds[(course - 1) / ways.size()]);
        const Vec2 place = kept_in(sub.rules->range, sub.body.position + way_of(course) * (sub.rules->speed * held));
        places_[moment][course] = place + (position_ - sub.body.position);
      }
    }
  }

  bool notices(float age) const { return bot_->notices(static_cast<int>(std::min(age, 9.0F) / coinop::Tick::dt)); }
  Vec2 position() const { return position_; }

  // Keeps the hull clear of a box that moves, as far as `horizon` seconds ahead.
  void avoid(const Rect& box, Vec2 velocity, float horizon, float gravity = 0) {
    float before = 0;
    for (std::size_t moment = 0; moment < moments.size() && moments[moment] <= horizon; ++moment) {
      const float time = moments[moment];
      const Vec2 then = box.center() + (velocity + Vec2{0, gravity * time / 2}) * time;
      // A fast thing could pass through the hull between two moments, so it is stretched along its path.
      const Vec2 blur = Vec2{std::abs(velocity.x), std::abs(velocity.y)} * ((time - before) / 2);
      const Vec2 reach = (box.size() + sub_->rules->hull) / 2 + blur + Vec2{margin, margin};
      before = time;
      if (depth_in(then - position_, reach) < -sub_->rules->speed * time) continue;
      for (std::size_t course = 0; course < courses; ++course) {
        float& worst = overlaps_[moment][course];
        worst = std::max(worst, depth_in(then - places_[moment][course], reach));
      }
    }
  }
  // For a thing that may be anywhere in the box when the submarine gets there.
  void keep_out_of(const Rect& box) { avoid(box, {}, 1.4F); }

  Vec2 best_way_to(Vec2 goal) const {
    std::array<float, courses> costs{};
    for (std::size_t course = 0; course < courses; ++course) {
      const Vec2 off = goal - places_[2][course];
      // Backing away puts off every danger, but ends against the edge with no way out.
      const float cornered = std::max(0.0F, home_x - 50 - places_.back()[course].x);
      costs[course] = std::abs(off.y) + 0.6F * std::abs(off.x) + 0.7F * cornered;
      for (std::size_t moment = 0; moment < moments.size(); ++moment) {
        const float overlap = overlaps_[moment][course];
        if (overlap > 0) costs[course] += (2 + overlap) * (3 / moments[moment] + 7) / moments[moment];
      }
    }
    return way_of(static_cast<std::size_t>(std::ranges::min_element(costs) - costs.begin()));
  }

 private:
  static Vec2 way_of(std::size_t course) { return course == 0 ? Vec2{} : ways[(course - 1) % ways.size()]; }
  static float depth_in(Vec2 offset, Vec2 reach) {
    return std::min(reach.x - std::abs(offset.x), reach.y - std::abs(offset.y));
  }

  const coinop::Bot* bot_;
  const Sub* sub_;
  Vec2 position_;
  std::array<std::array<Vec2, courses>, moments.size()> places_{};
  std::array<std::array<float, courses>, moments.size()> overlaps_{};  // the deepest, in pixels
};

void avoid_creature(Lookout& lookout, const Creature& creature) {
  const Body& body = creature.body;
  if (creature.is_harmless() || !lookout.notices(body.age)) return;
  const Rect box = creature.shape();
  const float sway = creature.traits().sway;
  if (creature.comes_from_behind()) {
    // One that is still lurking is as good as one that is further off and already on its way.
    const float speed = creature.traits().speed;
    const float wait = creature.mood.is(Mood::lurk) ? Creature::lurk_seconds - creature.mood.age() : 0;
    const float middle =
        body.position.y - (wait > 0 ? 0 : sway * coinop::sine(Creature::wriggle_rate * creature.mood.age()));
    const Rect swath = Rect::around({body.position.x - speed * wait, middle}, box.size() + Vec2{0, 2 * sway});
    return lookout.avoid(swath, {speed, 0}, 2);
  }
  if (creature.mood.is(Mood::tremble) || creature.mood.is(Mood::fall))
    return lookout.avoid({box.x, box.y, box.width, screen.height}, {-current, 0}, 1.4F);
  // What is straight ahead, and far enough off for its health, will be dead before it arrives.
  const Vec2 offset = body.position - lookout.position();
  const bool is_doomed =
      offset.x > 90 + 25 * static_cast<float>(creature.health) && std::abs(offset.y) < box.height / 2 && sway == 0;
  if (!is_doomed) lookout.avoid(box, body.velocity, 0.9F);
}

void avoid_boss(Lookout& lookout, const Boss& boss) {
  lookout.avoid(bounds(boss.shape()), boss.body.velocity, 0.9F);
  for (const coinop::Ref<Limb>& limb : boss.limbs()) lookout.avoid(bounds(limb->shape()), {}, 0.5F);
  if (!boss.is_attacking() || (boss.state() == Boss::State::warn && !lookout.notices(boss.state_age()))) return;

  const Vec2 position = lookout.position();
  const auto keep_off_ray = [&](Vec2 from, Vec2 way) {
    const Vec2 nearest = from + way * dot(position - from, way);
    for (int step = -4; step <= 4; ++step)
      lookout.keep_out_of(Rect::around(nearest + way * (50 * static_cast<float>(step)), {24, 24}));
  };
  switch (boss.attack()) {
    case Attack::lunge:
    case Attack::punch: lookout.keep_out_of(boss.lane().moved({-100, 0})); break;
    case Attack::beam:
      keep_off_ray(boss.weak_spot().center, normalized(boss.beam_end() - boss.weak_spot().center));
      break;
    case Attack::coil:
    case Attack::ambush:
      for (int step = -6; step <= 6; ++step) {
        const float x = position.x + 40 * static_cast<float>(step);
        lookout.keep_out_of(Rect::around({x, boss.wave_depth(x)}, {84, 84}));
      }
      break;
    default: break;
  }
}

Vec2 goal_against(const Boss& boss, const Lookout& lookout) {
  const bool has_seen = boss.state() == Boss::State::strike || lookout.notices(boss.state_age());
  if (boss.is_attacking() && has_seen && boss.attack() == Attack::flame) {
    const Vec2 edge = boss.flame_way(1);
    const float x = lookout.position().x;
    return {x, boss.mouth().y + (x - boss.mouth().x) * edge.y / std::min(edge.x, -0.2F) + boss.roomy_side() * 70};
  }
  return {home_x + 50, boss.weak_spot().center.y};
}

Vec2 goal_in(const Sea& sea, const Lookout& lookout) {
  if (const Boss* boss = sea.boss()) return goal_against(*boss, lookout);
  const Vec2 position = lookout.position();
  Vec2 goal{home_x, screen.center().y};
  float least = std::numeric_limits<float>::max();
  const auto consider = [&](Vec2 place, float effort) {
    if (effort >= least) return;
    least = effort;
    goal = place;
  };
  for (const auto [life, creature] : sea.things().all<Creature>()) {
    const Vec2 offset = creature.body.position - position;
    const float worth = creature.cargo ? 900.0F : (creature.traits().gun.shots > 0 ? 200.0F : 0.0F);
    const bool is_in_reach = offset.x > (creature.cargo ? 0 : 120 + std::abs(offset.y));
    if (is_in_reach && !creature.comes_from_behind() && lookout.notices(creature.body.age))
      consider({home_x, creature.body.position.y}, offset.x + 2 * std::abs(offset.y) - worth);
  }
  for (const auto [life, pickup] : sea.things().all<Pickup>()) {
    const Vec2 place = pickup.body.position;
    if (place.x > 30 && place.x < 400)
      consider(place, distance(place, position) - (pickup.gift == Gift::pearl ? 0.0F : 1000.0F));
  }
  return goal;
}

}  // namespace

Controls pilot(const Sea& sea, const coinop::Bot& bot) {
  const Sub* sub = sea.sub();
  if (sub == nullptr) return {};
  const Sea::Things& things = sea.things();
  Lookout lookout(*sub, bot);
  for (const auto [life, creature] : things.all<Creature>()) avoid_creature(lookout, creature);
  for (const auto [life, mine] : things.all<Mine>()) lookout.avoid(bounds(mine.shape()), {-current, 0}, 1.4F);
  for (const auto [life, jellyfish] : things.all<Jellyfish>())
    lookout.avoid(bounds(jellyfish.shape()).grown(4), {jellyfish.body.velocity.x, 0}, 2.4F);
  for (const auto [life, orb] : things.all<Orb>()) {
    if (lookout.notices(orb.body.age)) lookout.avoid(bounds(orb.shape()), orb.body.velocity, 1.7F, orb.gravity);
  }
  for (const auto [life, lance] : things.all<Lance>()) {
    if (lookout.notices(lance.body.age)) lookout.avoid(lance.lane(), lance.body.velocity, 1.4F);
  }
  if (const Boss* boss = sea.boss()) avoid_boss(lookout, *boss);
  const Vec2 goal = goal_in(sea, lookout) - Vec2{0, newcomer_misses * bot.aim_error()};
  return {lookout.best_way_to(goal), sea.boss() != nullptr || things.count<Creature>() > 0};
}

}  // namespace submarine
