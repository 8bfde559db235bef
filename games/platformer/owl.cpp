#include "platformer/owl.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace platformer {
namespace {

struct Bout {
  std::string_view attacks;  // in turn: d is a dive, s a sweep, and q a fan of quills
  float tempo;
  int quills;
  bool raises_gusts;
};

// One for each hit that it has taken. Two make a phase.
constexpr std::array<Bout, Owl::hits_to_win> bouts{{{"d", 1, 0, false},
                                                    {"sd", 1, 0, false},
                                                    {"qd", 1.1F, 3, false},
                                                    {"sd", 1.1F, 3, true},
                                                    {"qsd", 1.2F, 3, true},
                                                    {"sqsd", 1.3F, 5, true}}};

constexpr Vec2 owl_size{72, 56};
constexpr float owl_range = 6 * tile;  // to each side of its home
constexpr Vec2 to_roost{0, -330};

const Bout& bout_after(int hits) { return bouts.at(static_cast<std::size_t>(std::min(hits, Owl::hits_to_win - 1))); }

}  // namespace

Owl::Owl(Vec2 home) : home_(home), body_{standing_at(home, owl_size)} {}

void Owl::update(Vec2 hero) {
  body_.before = body_.box;
  move_missiles();
  act_out(hero);
}

void Owl::act_out(Vec2 hero) {
  // The chance to strike back does not shrink as the fight quickens.
  const float tempo = act() == Act::dazed ? 1 : bout_after(hits_).tempo;
  const Vec2 roost = home_ + to_roost;
  const Vec2 far_side = home_ + Vec2{facing_ * owl_range, 0};
  switch (act_.update(dt * tempo)) {
    case Act::asleep:
      if (std::abs(hero.x - home_.x) < owl_range && std::abs(hero.y - home_.y) < tile) act_.go(Act::soaring);
      break;
    case Act::soaring:
      fly_to(roost, 420);
      if (act_.has_lasted(1.3F)) begin_attack(hero);
      break;
    case Act::stalking:
      facing_ = hero.x < feet().x ? -1 : 1;
      fly_to({std::clamp(hero.x, home_.x - owl_range, home_.x + owl_range), roost.y}, 380 * tempo);
      act_.after(1.2F, Act::aiming);
      break;
    case Act::aiming: act_.after(0.6F, Act::diving); break;
    case Act::diving:
      if (fly_to({feet().x, home_.y}, 1000)) land();
      break;
    case Act::dazed: act_.after(dazed_seconds, Act::soaring); break;
    case Act::lining_up:
      if (fly_to(home_ - Vec2{facing_ * owl_range, 0}, 750 * tempo)) act_.after(1.4F, Act::sweeping);
      break;
    case Act::sweeping:
      if (fly_to(far_side, 460 * tempo)) act_.go(Act::soaring);
      break;
    case Act::ruffling:
      if (act_.after(0.8F, Act::soaring)) throw_quills(hero);
      break;
    case Act::beaten: break;
  }
}

void Owl::begin_attack(Vec2 hero) {
  const std::string_view script = bout_after(hits_).attacks;
  const char attack = script[attacks_++ % script.size()];
  // A sweep starts on the side away from the hero.
  facing_ = hero.x < home_.x ? -1 : 1;
  if (attack == 'd') act_.go(Act::stalking);
  if (attack == 's') act_.go(Act::lining_up);
  if (attack == 'q') act_.go(Act::ruffling);
}

bool Owl::fly_to(Vec2 place, float speed) {
  const Vec2 way = place - feet();
  const bool arrives = length(way) <= speed * dt;
  body_.box = standing_at(arrives ? place : feet() + normalized(way) * speed * dt, owl_size);
  return arrives;
}

void Owl::land() {
  act_.go(Act::dazed);
  if (!bout_after(hits_).raises_gusts) return;
  for (const float side : {-1.0F, 1.0F}) missiles_.push_back({{standing_at(feet(), {24, 28})}, {side * 240, 0}, true});
}

void Owl::throw_quills(Vec2 hero) {
  const int count = bout_after(hits_).quills;
  const Vec2 from = body_.box.center();
  const float aim = angle_of(hero - Vec2{0, hero_size.y / 2} - from);
  for (int quill = 0; quill < count; ++quill) {
    const float angle = aim + 0.2F * static_cast<float>(2 * quill + 1 - count);
    missiles_.push_back({{Rect::around(from, {12, 12})}, coinop::heading(angle) * 300});
  }
}

void Owl::move_missiles() {
  for (Missile& missile : missiles_) missile.body.move_to(missile.body.box.moved(missile.velocity * dt));
  std::erase_if(missiles_, [this](const Missile& missile) { return !arena().contains(missile.body.box.center()); });
}

void Owl::take_hit() {
  ++hits_;
  attacks_ = 0;
  missiles_.clear();
  act_.go(hits_ == hits_to_win ? Act::beaten : Act::soaring);
}

void Owl::restart() {
  const int kept = hits_ - hits_ % 2;
  *this = Owl(home_);
  hits_ = kept;
}

}  // namespace platformer
