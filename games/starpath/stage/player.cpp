#include "starpath/stage/player.hpp"

#include <coinop/steering.hpp>

#include <algorithm>

#include "starpath/palette.hpp"
#include "starpath/stage/deeds.hpp"
#include "starpath/stage/field.hpp"
#include "starpath/stage/gun.hpp"

namespace starpath {

using coinop::Vec2;

coinop::Ref<Player> Player::launch(Field& field, const Loadout& loadout) {
  coinop::Ref<Player> player = field.things.spawn<Player>(loadout, field.rules.attacks.front());
  field.embody(player, coinop::Circle{.radius = player->radius}, classes::player, {.sensor = true});
  return player;
}

Player::Player(const Loadout& loadout, const Attack& attack) : ship_(loadout.ship), attack_(&attack) {
  accept(ship_->gift, 1);
  for (const Loadout::Skill& skill : loadout.skills) accept(skill.passive->gift, skill.ranks);
  stats_ = always_;
  hp_ = stats_[Stat::hp];
  ammo_ = stats_[Stat::ammo];
  boost_ = stats_[Stat::boost];
  radius = std::clamp(base_radius * stats_[Stat::size], 2.0F, 60.0F);
  place(world.center(), -coinop::pi / 2);
}

void Player::accept(const Gift& gift, int ranks) {
  always_.add(gift.always, ranks);
  while_boosting_.add(gift.while_boosting, ranks);
  for (const Trigger& trigger : gift.triggers) {
    const auto known = std::ranges::find(chances_, &trigger, &Chance::trigger);
    if (known != chances_.end()) {
      known->ranks += ranks;
    } else {
      chances_.push_back({&trigger, ranks});
    }
  }
}

void Player::update(Field& field) {
  if (!world.contains(position)) {
    last_blow_ = {"Flew into the edge of the field"};
    if (field.edge_guard == 0) return wreck(field);
    turn_back(field);
  }
  const float dt = field.dt;
  const float top_speed = base_speed * throttle(field.controls, dt);
  reckon_stats(dt);
  angle = coinop::wrap(angle + field.controls.turn * base_turn * stats_[Stat::turn] * dt, -coinop::pi, coinop::pi);
  speed_ = std::min(speed_ + acceleration * dt, top_speed * stats_[Stat::move]);
  velocity = coinop::heading(angle) * speed_;
  if (field.guardian) velocity += field.guardian->pull_at(position) * (base_speed * stats_[Stat::move]);
  if (boosting_) field.outcome.boost_seconds += dt;

  invincible_ = std::max(invincible_ - dt, 0.0F);
  since_hit_ += dt;
  since_burn_ += dt;
  mend(field, since_hit_ >= 2 ? stats_[Stat::regeneration] * dt : 0);
  run_clocks(field);
  leave_trail(field);
}

void Player::turn_back(Field& field) {
  const Vec2 inside = kept_in(world.grown(-1), position);
  place(inside, angle_of(world.center() - inside));
  field.physics.set_position(body, inside);
  speed_ = 0;
  field.things.add(Ripple{.position = inside, .strength = 5});
  field.spray(inside, palette::blue, 8, 12);
  field.sound(Cue::deflect, inside);
}

void Player::promote(const Gift& gift) {
  const float most = always_[Stat::hp];
  accept(gift, 1);
  stats_ = always_;
  hp_ = std::min(hp_ + std::max(always_[Stat::hp] - most, 0.0F), always_[Stat::hp]);
  speed_ = 0;
}

// Returns what the top speed is multiplied by.
float Player::throttle(const Controls& controls, float dt) {
  add_boost(10 * stats_[Stat::boost_recharge] * dt);
  boost_lock_ = std::max(boost_lock_ - dt, 0.0F);
  boosting_ = (controls.boost || controls.brake) && boost_ > 1 && !is_boost_locked();
  if (!boosting_) return 1;
  add_boost(-50 * stats_[Stat::boost_drain] * dt);
  if (boost_ <= 1) {
    boosting_ = false;
    boost_lock_ = 2;
  }
  const float effect = stats_[Stat::boost_effect];
  return controls.brake ? 1 / (1 + effect) : 1 + effect / 2;
}

void Player::reckon_stats(float dt) {
  stats_ = always_;
  if (boosting_) stats_.add(while_boosting_);
  std::erase_if(influences_, [](const Influence& influence) { return influence.left <= 0; });
  for (Influence& influence : influences_) {
    stats_.add(*influence.stats);
    influence.left -= dt;
  }
}

void Player::run_clocks(Field& field) {
  // What is left over counts towards the next, or a small gain in fire rate would be lost to the frame rate.
  for (reload_ += field.dt * stats_[Stat::fire_rate]; reload_ >= attack_->cooldown;) {
    reload_ -= attack_->cooldown;
    shoot(field);
  }
  cycle_ += field.dt * stats_[Stat::cycle];
  if (cycle_ >= cycle_seconds) {
    cycle_ -= cycle_seconds;
    field.things.add(CycleSweep{.ship = field.player});
    field.sound(Cue::cycle, position);
    notice(field, Event::cycle, position);
  }
  for (Chance& chance : chances_) {
    if (chance.trigger->event != Event::timer) continue;
    chance.clock += field.dt;
    if (chance.clock < chance.trigger->every) continue;
    chance.clock -= chance.trigger->every;
    roll(field, chance, position);
  }
}

void Player::shoot(Field& field) {
  if (!fire_attack(field)) return;
  add_ammo(-attack_->ammo * stats_[Stat::ammo_use]);
  notice(field, Event::shoot, position);
  if (ammo_ > 0 || attack_->ammo == 0) return;
  set_attack(field.rules.attacks.front());
  field.sound(Cue::empty, position);
}

bool Player::fire_attack(Field& field, float offset) const {
  if (!fire(field, attack_->volley, {.owner = field.player, .angle = offset, .color = attack_->color})) return false;
  field.things.add(MuzzleFlash{.ship = field.player, .offset = offset});
  return true;
}

void Player::notice(Field& field, Event event, Vec2 where) {
  for (const Chance& chance : chances_) {
    if (chance.trigger->event == event) roll(field, chance, where);
  }
}

void Player::roll(Field& field, const Chance& chance, Vec2 where) {
  const Trigger& trigger = *chance.trigger;
  if (!field.player || (trigger.while_boosting && !boosting_)) return;
  const float odds = trigger.chance * static_cast<float>(chance.ranks) * stats_[Stat::luck];
  if (trigger.chance < 1 && !field.random.chance(odds)) return;
  if (!trigger.shout.empty()) shout(field, trigger.shout, *this);
  perform(field, trigger.deed, where);
}

void Player::hit(Field& field, float damage, const Blow& blow) {
  if (is_invincible() || is_phased()) return;
  last_blow_ = blow;
  ++field.outcome.hits;
  field.spray(position, palette::white, 4, 8);
  since_hit_ = 0;
  add_hp(field, -damage * field.ferocity() * stats_[Stat::damage_taken]);
  if (!field.player) return;
  // By the blow, not by what armour lets through.
  if (damage >= heavy_damage) {
    invincible_ = std::max(invincible_, 2 * stats_[Stat::invincibility]);
    field.jolt({.shake = 6, .shake_seconds = 0.2F, .flash_frames = 3, .slow = 0.25F, .slow_seconds = 0.5F});
  } else {
    field.jolt({.shake = 6, .shake_seconds = 0.1F, .flash_frames = 2, .slow = 0.75F, .slow_seconds = 0.25F});
  }
  field.sound(Cue::hurt, position);
  notice(field, Event::hurt, position);
}

void Player::burn(Field& field, float damage, const Blow& blow) {
  if (since_burn_ < 0.5F) return;
  since_burn_ = 0;
  hit(field, damage, blow);
}

void Player::mend(Field& field, float amount) {
  const float given = field.loadout.is_classic ? amount : std::min({amount, repair_left(), stats_[Stat::hp] - hp_});
  repaired_ += given;
  add_hp(field, given);
}

void Player::add_hp(Field& field, float amount) {
  hp_ = std::clamp(hp_ + amount, 0.0F, stats_[Stat::hp]);
  if (hp_ > 0) return;
  if (lives() <= 0) return wreck(field);
  ++lives_spent_;
  hp_ = stats_[Stat::hp] / 2;
  invincible_ = 3;
  field.shatter(*this, palette::yellow);
  field.sound(Cue::promotion, position);
  announce(field, "REBORN", *this, palette::yellow);
}

void Player::add_ammo(float amount) { ammo_ = std::clamp(ammo_ + amount, 0.0F, stats_[Stat::ammo]); }
void Player::add_boost(float amount) { boost_ = std::clamp(boost_ + amount, 0.0F, stats_[Stat::boost]); }

void Player::set_attack(const Attack& attack) {
  attack_ = &attack;
  ammo_ = stats_[Stat::ammo];
  reload_ = 0;
}

void Player::affect(const Stats& stats, float seconds) {
  const auto known = std::ranges::find(influences_, &stats, &Influence::stats);
  if (known != influences_.end()) {
    known->left = std::max(known->left, seconds);
  } else {
    influences_.push_back({&stats, seconds});
  }
}

void Player::wreck(Field& field) {
  if (!field.player) return;
  field.player.remove();
  field.outcome.cause = std::string(last_blow_.how).append(last_blow_.who).append(".");
  field.spray(position, palette::white, 8, 12);
  field.shatter(*this, palette::white);
  field.jolt({.shake = 6, .shake_seconds = 0.4F, .flash_frames = 4, .slow = 0.15F, .slow_seconds = 1});
  field.sound(Cue::wreck, position);
}

void Player::leave_trail(Field& field) const {
  for (const Vec2 engine : ship_->engines) {
    const coinop::Color color = boosting_ ? palette::blue : palette::yellow;
    field.trails.emit({.position = position + rotated(engine * radius, angle),
                       .angle = angle + coinop::pi,
                       .spread = 0.5F,
                       .speed = {10, 30},
                       .life = {0.15F, 0.25F},
                       .size = {radius * 0.13F, radius * 0.24F},
                       .color = color,
                       .end_color = color.faded(0.5F)});
  }
}

bool Player::is_visible() const { return !is_invincible() || static_cast<int>(since_hit_ / 0.04F) % 2 == 0; }

void Player::draw(const Brush& brush) const {
  if (!is_visible()) return;
  const coinop::Canvas canvas = frame(brush.canvas);
  ship_->figure.draw(canvas, radius, is_phased() ? palette::blue : palette::white);
  if (stats_[Stat::regeneration] > 0 && repair_left() > 0) {
    canvas.circle({}, radius * 1.5F, {.stroke = palette::blue.faded(0.4F * hp_ / stats_[Stat::hp]), .width = 0.5F});
  }
}

}  // namespace starpath
