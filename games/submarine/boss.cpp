#include "submarine/boss.hpp"

#include <coinop/steering.hpp>

#include "submarine/sea.hpp"
#include "submarine/volleys.hpp"

namespace submarine {
namespace {

constexpr float offstage_x = screen.right() + 200;
constexpr float lunge_speed = 850;
constexpr float crossing_speed = 450;
constexpr float thrust = 4000;
constexpr float claw_radius = 32;
constexpr float claw_spread = 92;
constexpr int coils = 16;
constexpr float coil_gap = 27;

coinop::ChanceBag<Attack> attacks_of(const BossPlan& plan, int phase) {
  std::vector<coinop::ChanceBag<Attack>::Share> shares;
  shares.reserve(plan.attacks.size());
  for (const AttackOdds& odds : plan.attacks)
    shares.push_back({odds.attack, odds.shares.at(static_cast<std::size_t>(phase - 1))});
  return coinop::ChanceBag<Attack>(std::move(shares));
}

}  // namespace

Boss::Boss(const BossPlan& plan) : body{{offstage_x, screen.center().y}}, plan_(plan), attacks_(attacks_of(plan, 1)) {}

void Boss::grow_limbs(Sea& sea) {
  if (plan_.beast == Beast::crab) {
    for (const float side : {-1.0F, 1.0F}) limbs_.push_back(sea.add(Limb{{claw_goal(side)}, claw_radius, true}));
  } else if (plan_.beast == Beast::wyrm) {
    for (int coil = 0; coil < coils; ++coil)
      limbs_.push_back(sea.add(Limb{{body.position}, 26 - 3 * static_cast<float>(std::max(0, coil + 5 - coils))}));
  }
}

void Boss::update(const coinop::Ref<Boss>& self, Sea& sea, float dt) {
  switch (state_.update(dt)) {
    case State::arrive:
      glide_to({plan_.post_x, screen.center().y}, 260, dt);
      state_.after(1.8F, State::hover);
      break;
    case State::hover: hover(sea, dt); break;
    case State::warn: warn(sea, dt); break;
    case State::strike: strike(sea, dt); break;
    case State::roar:
      body.velocity = {};
      if (state_.has_lasted(1.4F)) withdraw();
      break;
    case State::sink: sink(self, sea); break;
  }
  if (!warns_of(Attack::beam) && !strikes_with(Attack::beam)) sway_ += dt;
  body.advance(dt);
  if (self) move_limbs(dt);
}

void Boss::hover(Sea& sea, float dt) {
  if (roar_if_due(sea)) return;
  glide_to({plan_.post_x, screen.center().y + 150 * coinop::sine(0.9F * body.age)}, 170, dt);
  const float rest = std::max(0.5F, plan_.rest - 0.3F * static_cast<float>(phase_));
  if (!sea.sub() || !state_.after(rest, State::warn)) return;
  attack_ = attacks_.next(sea.random());
  aim_ = sea.prey();
  volleys_ = 0;
  body.velocity = {};
  sea.tell({Happening::Kind::boss_warned, body.position});
}

void Boss::warn(Sea& sea, float dt) {
  const bool will_cross = attack_ == Attack::coil || attack_ == Attack::ambush;
  if (will_cross) glide_to({offstage_x, body.position.y}, 600, dt);
  if (attack_ == Attack::lunge) glide_to({plan_.post_x + 70, lane().center().y}, 600, dt);
  if (attack_ == Attack::punch) glide_to({plan_.post_x, aim_.y + roomy_side() * claw_spread - plan_.mouth.y}, 400, dt);
  if (!state_.after(warn_seconds, State::strike)) return;

  body.velocity = {};
  if (will_cross) {
    facing_ = attack_ == Attack::ambush ? 1 : -1;
    const float x = screen.center().x - facing_ * (screen.width / 2 + 120);
    body.position = {x, wave_depth(x)};
  }
  if (will_cross || attack_ == Attack::lunge || attack_ == Attack::punch || attack_ == Attack::inhale)
    sea.tell({Happening::Kind::boss_lunged, body.position});
  if (attack_ == Attack::beam) sea.tell({Happening::Kind::boss_beamed, weak_spot().center});
}

void Boss::strike(Sea& sea, float dt) {
  if (is_crossing()) return cross(dt);
  if (attack_ == Attack::lunge) {
    body.velocity = {-lunge_speed, 0};
    if (body.position.x > -200) return;
    body.position.x = offstage_x;  // it circles round, out of sight
    return withdraw();
  }
  if (attack_ == Attack::beam) sea.burn(weak_spot().center, beam_end());
  if (attack_ == Attack::inhale) sea.tow_sub(normalized(mouth() - sea.prey()) * 130);
  const Volleys volleys = volleys_of(attack_);
  if (volleys_ < volleys.count && state_.has_lasted(volleys.gap * static_cast<float>(volleys_)))
    volleys.loose(*this, sea, volleys_++);
  state_.after(volleys.seconds, State::hover);
}

void Boss::cross(float dt) {
  const float x = body.position.x + facing_ * crossing_speed * dt;
  const float slope = (wave_depth(x + 1) - wave_depth(x - 1)) / 2;
  body.velocity = (Vec2{x, wave_depth(x)} - body.position) / dt;
  body.lean = coinop::arctangent(slope, 1);
  if (facing_ * (limbs_.back()->body.position.x - screen.center().x) > screen.width / 2 + 60 && state_.age() > 1)
    withdraw();
}

void Boss::sink(const coinop::Ref<Boss>& self, Sea& sea) {
  body.velocity = {-20, 30};
  body.lean = -0.2F * state_.age();
  if (state_.entered()) {
    const auto burst = [this, &sea] {
      const bool on_limb = !limbs_.empty() && sea.random().chance(0.5F);
      const coinop::Circle part = on_limb ? sea.random().pick(limbs_)->shape() : shape();
      sea.tell({Happening::Kind::boss_burst, sea.random().point_in(coinop::bounds(part))});
    };
    sea.timers().every(0.14F, burst, {.owner = self});
  }
  if (!state_.has_lasted(sink_seconds)) return;
  for (const coinop::Ref<Limb>& limb : limbs_) {
    sea.tell({Happening::Kind::boss_burst, limb->body.position});
    limb.remove();
  }
  self.remove();
  sea.reward_for(*this);
}

void Boss::glide_to(Vec2 goal, float speed, float dt) {
  body.velocity = coinop::arrive(body.velocity, goal - body.position, speed, thrust * dt, speed / 5);
}

bool Boss::hurt(Sea& sea, int damage) {
  if (state_.is(State::roar) || state_.is(State::sink)) return false;
  health_ = std::max(0, health_ - damage);
  hurt_at_ = body.age;
  if (health_ == 0) {
    state_.go(State::sink);
    sea.clear_dangers();
    sea.tell({Happening::Kind::boss_beaten, body.position});
  } else if (!is_crossing()) {  // a wyrm that stopped to roar would lie across the whole screen
    roar_if_due(sea);
  }
  return true;
}

bool Boss::roar_if_due(Sea& sea) {
  if (health_ * boss_phases > plan_.health * (boss_phases - phase_)) return false;
  attacks_ = attacks_of(plan_, ++phase_);
  state_.go(State::roar);
  sea.tell({Happening::Kind::boss_roared, mouth()});
  return true;
}

void Boss::withdraw() {
  if (state_.is(State::sink)) return;
  if (is_crossing()) {
    body.position = {offstage_x, screen.center().y};
    body.velocity = {};
    body.lean = 0;
    facing_ = -1;
  }
  state_.go(State::arrive);
}

// The claws open and close over the mouth, and stay open during an attack. The one on the submarine's side punches.
Vec2 Boss::claw_goal(float side) const {
  if (is_attacking() && attack_ == Attack::punch && side == -roomy_side()) {
    const bool is_out = state_.is(State::strike) && state_.age() < 0.9F;
    return {is_out ? 50 : body.position.x - 90, lane().center().y};
  }
  const float spread = is_attacking() ? claw_spread : 58 + 30 * coinop::sine(2 * body.age);
  return mouth() + Vec2{-62, side * spread};
}

Vec2 Boss::coil_place(float index) const {
  const float x = body.position.x - facing_ * (44 + coil_gap * index);
  if (is_crossing()) return {x, wave_depth(x)};
  const float slack = std::min(1.0F, (index + 1) / 6);
  return {x, body.position.y + 50 * slack * coinop::sine(0.6F * index - 3 * body.age)};
}

void Boss::move_limbs(float dt) {
  float index = 0;
  for (const coinop::Ref<Limb>& limb : limbs_) {
    Body& part = limb->body;
    if (state_.is(State::sink)) {
      part.velocity = body.velocity;
    } else if (plan_.beast == Beast::crab) {
      part.velocity = (coinop::approach(part.position, claw_goal(2 * index - 1), 950 * dt) - part.position) / dt;
    } else {
      const Vec2 place = coil_place(index);
      if (distance(place, part.position) > 100) part.position = place;  // the head has gone round, out of sight
      part.velocity = (place - part.position) / dt;
    }
    part.advance(dt);
    ++index;
  }
}

coinop::Circle Boss::weak_spot() const {
  Vec2 reach = plan_.weak_spot.center * Vec2{-facing_, 1};
  if (plan_.beast == Beast::angler) reach += {8 * coinop::sine(1.7F * sway_), 12 * coinop::sine(2.3F * sway_)};
  return {body.position + rotated(reach, body.lean), plan_.weak_spot.radius};
}

Rect Boss::lane() const {
  const float half = attack_ == Attack::punch ? claw_radius : plan_.radius;
  return {0, std::clamp(aim_.y, half, screen.bottom() - half) - half, screen.width, 2 * half};
}

Vec2 Boss::beam_end() const { return weak_spot().center + normalized(aim_ - weak_spot().center) * 1000; }

Vec2 Boss::fan_way(int index) const {
  return coinop::heading(angle_of(aim_ - mouth()) + 0.15F * static_cast<float>(2 * index + 1 - fan_size()));
}

// It sweeps from the nearer edge of the screen to a little past the submarine, and leaves the roomy side clear.
Vec2 Boss::flame_way(float along) const {
  const float past = 0.06F + 0.05F * static_cast<float>(phase_);
  return coinop::heading(angle_of(aim_ - mouth()) - roomy_side() * coinop::lerp(-0.6F, past, along));
}

float Boss::wall_gap_depth(int index) const {
  return std::clamp(aim_.y + roomy_side() * (index % 2 == 0 ? 170.0F : 20.0F), 100.0F, 470.0F);
}

// The wave's crest is where the submarine was.
float Boss::wave_depth(float x) const {
  return aim_.y + roomy_side() * 130 * (1 - coinop::cosine(coinop::tau * (x - aim_.x) / 720));
}

}  // namespace submarine
