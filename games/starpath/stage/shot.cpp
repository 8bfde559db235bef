#include "starpath/stage/shot.hpp"

#include <coinop/steering.hpp>

#include "starpath/palette.hpp"
#include "starpath/stage/field.hpp"

namespace starpath {
namespace {

using coinop::Vec2;

constexpr float orbit_seconds = 6;
constexpr float longest_flight = 30;
constexpr float homing_range = 400;

// From 1 to `first` in 0.2 s, then to `second` in 0.3 s.
float two_stages(float age, float first, float second) {
  if (age < 0.2F) return coinop::lerp(1, first, coinop::ease::cubic_in_out(age / 0.2F));
  return coinop::lerp(first, second, std::min((age - 0.2F) / 0.3F, 1.0F));
}

}  // namespace

Shot::Self Shot::launch(Field& field, const ShotKind& kind, const Gun& gun, Vec2 from, float angle) {
  Self shot = field.things.spawn<Shot>(field, kind, gun, from, angle);
  // Only one that could step over a small rock pays for the sweep.
  const bool is_fast = shot->speed_ * (shot->fast_slow_ || shot->slow_fast_ ? 2.0F : 1.0F) > 420;
  field.embody(shot, coinop::Circle{.radius = shot->radius},
               gun.side == Side::player ? classes::shot : classes::enemy_shot, {.sensor = true, .bullet = is_fast});
  return shot;
}

Shot::Shot(Field& field, const ShotKind& kind, const Gun& gun, Vec2 from, float angle)
    : kind_(&kind),
      side_(gun.side),
      color_(gun.color),
      owner_(gun.owner),
      spares_(gun.spares),
      source_(gun.source),
      course_(angle),
      speed_(field.pick(kind.speed)),
      damage_(kind.damage),
      homing_(kind.homing),
      life_(field.pick(kind.life)),
      orbit_(owner_.get() != nullptr ? field.pick(kind.orbit) : 0),
      hand_(field.random.chance(0.5F) ? 1 : -1),
      bounces_(kind.bounces),
      zigzags_(kind.zigzag) {
  place(from, angle);
  radius = field.pick(kind.radius);
  curve_ = field.pick(kind.curve) * hand_;
  if (side_ == Side::player) {
    if (field.stat(Stat::orbit) > 0 && owner_.get() != nullptr && speed_ > 0) orbit_ = field.pick({32, 64});
    if (life_ == 0 && is_orbiting()) life_ = orbit_seconds;
    life_ *= std::max(field.stat(Stat::shot_life), 0.1F);
    speed_ = std::min(speed_ * field.stat(Stat::shot_speed), 2000.0F);
    radius = std::clamp(radius * field.stat(Stat::shot_size), 0.5F, 200.0F);
    damage_ *= field.stat(Stat::damage);
    if (speed_ > 0) homing_ = std::max(homing_, field.stat(Stat::seeking) / 100);
    bounces_ += static_cast<int>(field.stat(Stat::bounces));
    pierce_ = static_cast<int>(field.stat(Stat::pierce));
    zigzags_ = zigzags_ || field.stat(Stat::zigzag) > 0;
    waves_ = field.stat(Stat::wavy) > 0;
    fast_slow_ = field.stat(Stat::fast_slow) > 0;
    slow_fast_ = field.stat(Stat::slow_fast) > 0;
  }
  // An escort lasts as long as its owner.
  if (life_ == 0 && !is_orbiting()) life_ = longest_flight;
  velocity = coinop::heading(angle) * speed_;
}

void Shot::update(const Self& self, Field& field) {
  age_ += field.dt;
  if (life_ > 0 && age_ >= life_) return expire(self, field);
  if (kind_->rainbow) color_ = field.sparkle.pick(palette::all);
  if (kind_->trail)
    field.trails.emit({.position = position, .life = {0.12F, 0.24F}, .size = {radius * 0.7F}, .color = color_});
  if (is_orbiting()) return circle_owner(field);
  if (meet_wall(self, field)) return;
  if (homing() > 0) home_in(field);
  course_ += curve_ * field.dt;
  angle = course_ + swerve();
  velocity = coinop::heading(angle) * (speed_ * pace());
}

float Shot::pace() const {
  return (kind_->slows ? 1 - age_ / life_ : 1) * (fast_slow_ ? two_stages(age_, 2, 0.5F) : 1) *
         (slow_fast_ ? two_stages(age_, 0.5F, 2) : 1);
}

// Both kinds swing evenly about the course, so that the shot still goes where it was aimed.
float Shot::swerve() const {
  if (!zigzags_ && !waves_) return 0;
  const float swing = hand_ * coinop::cosine(age_ * coinop::tau / 0.5F);
  return (zigzags_ ? std::copysign(coinop::pi / 4, swing) : 0) + (waves_ ? swing * coinop::pi / 8 : 0);
}

void Shot::circle_owner(Field& field) {
  const Mover* owner = owner_.get();
  if (owner == nullptr) {
    orbit_ = 0;
    course_ = side_ == Side::enemy && field.player ? angle_of(field.player->position - position) : angle;
    if (life_ == 0) life_ = age_ + orbit_seconds;
    return;
  }
  course_ += hand_ * speed_ * pace() / orbit_ * field.dt;
  const float start = muzzle_reach(*owner, side_);
  const float reach = coinop::lerp(start, orbit_, coinop::ease::cubic_out(std::min(age_ / 0.3F, 1.0F)));
  angle = course_ + hand_ * coinop::pi / 2;
  velocity = (owner->position + coinop::heading(course_) * reach - position) / field.dt;
}

void Shot::home_in(Field& field) {
  if (target_.get() == nullptr) {
    target_ = side_ == Side::enemy ? Mount(field.player) : Mount(field.pick_enemy(position, homing_range));
  }
  if (const Mover* target = target_.get()) {
    const float pull = homing_ * field.dt * coinop::updates_per_second;
    course_ = angle_of(coinop::veer(coinop::heading(course_), target->position - position, pull));
  }
}

// True if that was its end.
bool Shot::meet_wall(const Self& self, Field& field) {
  const Vec2 inside = kept_in(world, position);
  if (inside == position) return false;
  const Vec2 inwards = normalized(inside - position);
  position = inside;
  if (bounces_ > 0) {
    --bounces_;
    const Vec2 way = coinop::heading(course_);
    course_ = coinop::angle_of({inwards.x != 0 ? std::copysign(way.x, inwards.x) : way.x,
                                inwards.y != 0 ? std::copysign(way.y, inwards.y) : way.y});
    spares_ = {};
    field.physics.set_position(body, position);
    return false;
  }
  expire(self, field);
  if (kind_->on_wall) fire(field, *kind_->on_wall, gun_here(angle_of(inwards)));
  return true;
}

void Shot::strike(const Self& self, Field& field, const coinop::Ref<Enemy>& enemy) {
  if (spares_ == enemy) return;
  if (enemy->is_shielded()) {
    static const ShotKind returned{.speed = {150}, .radius = {3.5F}, .damage = 10};
    vanish(self, field);
    launch(field, returned, {.side = Side::enemy, .color = palette::red, .source = enemy->kind().title}, position,
           angle + coinop::pi);
    return field.sound(Cue::deflect, position);
  }
  const bool passes = pierce_-- > 0 && !enemy->is_immune() && !enemy->is_armoured_towards(before);
  enemy->hit(enemy, field, damage_, before);
  if (!passes) burst(self, field, enemy);
}

void Shot::burst(const Self& self, Field& field, const coinop::Life& struck) const {
  vanish(self, field);
  Gun gun = gun_here(angle);
  gun.spares = struck;
  if (kind_->on_hit) fire(field, *kind_->on_hit, gun);
}

void Shot::expire(const Self& self, Field& field) const {
  vanish(self, field);
  if (side_ == Side::player && field.player) field.player->notice(field, Event::shot_end, position);
}

void Shot::vanish(const Self& self, Field& field) const {
  self.remove();
  field.things.add(Pop{.position = position, .size = 3 * std::min(radius, 4.0F), .color = color_});
}

void Shot::draw(const Brush& brush) const {
  const coinop::Canvas canvas = frame(brush.canvas);
  const coinop::Color front = side_ == Side::player ? palette::white : color_;
  if (kind_->form == Form::mine) {
    const bool is_lit = static_cast<int>(age_ * (life_ - age_ < 2 ? 10.0F : 3.0F)) % 2 == 0;
    // Its spikes tell it from ammo, whatever colours the player can see.
    for (const float turn : {0.0F, 1.0F, 2.0F}) {
      const Vec2 spike = coinop::heading(age_ * 2 + turn * coinop::pi / 3) * (radius * 1.6F);
      canvas.line(-spike, spike, {.color = color_, .width = 0.9F});
    }
    canvas.circle({}, radius * 0.95F, {.fill = palette::background, .stroke = color_, .width = 0.9F});
    return canvas.circle({}, radius * 0.45F, {.fill = front.faded(is_lit ? 1 : 0.3F)});
  }
  if (is_solid()) {
    canvas.circle({}, radius, {.fill = color_.faded(0.45F), .stroke = color_});
    return canvas.circle({}, radius * 0.45F, {.fill = palette::white});
  }
  const float width = radius * 0.75F;
  canvas.rect({-2 * radius, -width / 2, 2 * radius, width}, {.fill = color_});
  canvas.rect({0, -width / 2, 2 * radius, width}, {.fill = front});
}

}  // namespace starpath
