#include "starpath/stage/enemy.hpp"

#include <coinop/steering.hpp>

#include <algorithm>

#include "starpath/palette.hpp"
#include "starpath/stage/field.hpp"
#include "starpath/stage/gun.hpp"

namespace starpath {
namespace {

using coinop::pi;
using coinop::Vec2;

const std::array<Stats, 5>& drains() {
  static const std::array all{Stats::multiplying(Stat::move, 0.5F), Stats::multiplying(Stat::turn, 0.5F),
                              Stats::multiplying(Stat::fire_rate, 0.5F), Stats::multiplying(Stat::shot_speed, 0.5F),
                              Stats::multiplying(Stat::cycle, 0.5F)};
  return all;
}

}  // namespace

Enemy::Self Enemy::send(Field& field, const EnemyKind& kind) {
  coinop::Random& random = field.script;
  const Vec2 side{random.chance(0.5F) ? 1.0F : -1.0F, random.chance(0.5F) ? 1.0F : -1.0F};
  const Vec2 corner = world.center() + side * (world.size() / 2 + Vec2{entry_margin, entry_margin});
  const Vec2 inside = random.point_in(world.grown(-16));
  switch (kind.course) {
    case Course::down: return put(field, kind, {inside.x, corner.y}, -side.y * pi / 2);
    case Course::diagonal: return put(field, kind, corner, angle_of(random.point_in(world.grown(-90)) - corner));
    default: return put(field, kind, {corner.x, inside.y}, side.x > 0 ? pi : 0);
  }
}

Enemy::Self Enemy::put(Field& field, const EnemyKind& kind, Vec2 position, float course) {
  Self enemy = field.things.spawn<Enemy>(field, kind, position, course);
  // Rocks jostle each other. Craft fly over them.
  const bool is_rock = !kind.figure;
  field.embody(enemy, enemy->hull(), is_rock ? classes::rock : classes::craft,
               {.spin = kind.spins ? field.pick({-16, 16}) / kind.radius : 0,
                .sensor = !is_rock,
                .material = {.friction = 0, .bounce = 0.6F}});
  if (kind.escort) fire(field, *kind.escort, enemy->gun(enemy));
  return enemy;
}

Enemy::Enemy(Field& field, const EnemyKind& kind, Vec2 position, float course)
    : kind_(&kind),
      course_(course),
      speed_(field.pick(kind.speed)),
      full_hp_(kind.hp * field.toughness(kind)),
      hp_(full_hp_) {
  place(position, course);
  radius = kind.radius;
  velocity = coinop::heading(course) * speed_;
  if (kind.weapon) interval_ = field.pick(kind.weapon->every);
  if (kind.saps > 0) drain_ = &field.random.pick(drains());
  if (kind.figure) return;
  const float step = coinop::tau / static_cast<float>(outline_.size());
  for (std::size_t index = 0; index < outline_.size(); ++index) {
    const float direction = step * (static_cast<float>(index) + field.pick({-0.25F, 0.25F}));
    outline_.at(index) = coinop::heading(direction) * (radius * field.pick({0.75F, 1.25F}));
  }
}

// A figure's farthest points in eight directions are near enough to its shape.
coinop::Polygon Enemy::hull() const {
  if (!kind_->figure) return coinop::convex_hull(outline_);
  std::array<Vec2, 8> farthest{};
  for (std::size_t index = 0; index < farthest.size(); ++index) {
    const Vec2 way = coinop::heading(static_cast<float>(index) * pi / 4);
    Vec2& best = farthest.at(index);
    best = way * (radius / 4);
    for (const std::vector<Vec2>& part : kind_->figure->parts) {
      for (const Vec2 point : part) {
        if (dot(point * radius, way) > dot(best, way)) best = point * radius;
      }
    }
  }
  return coinop::convex_hull(farthest);
}

bool Enemy::is_on_screen() const { return world.grown(radius).contains(position); }

void Enemy::update(const Self& self, Field& field) {
  if (!world.grown(2 * entry_margin).contains(position)) return self.remove();
  age_ += field.dt;
  flash_ -= field.dt;
  if (kind_->weapon) work_weapon(self, field, *kind_->weapon);
  if (drain_ != nullptr) sap(field);
  if (kind_->course != Course::led) steer(field);
}

void Enemy::lead(Field& field, Vec2 place, float facing) {
  velocity = (place - position) / field.dt;
  angle = coinop::wrap(facing, -pi, pi);
  field.physics.set_angle(body, angle);
}

Gun Enemy::gun(const Self& self) const {
  return {.side = Side::enemy, .owner = self, .color = palette::red, .source = kind_->title};
}

bool Enemy::is_armoured_towards(Vec2 place) const {
  return kind_->armour > 0 && std::abs(coinop::turn_between(angle, angle_of(place - position))) < kind_->armour;
}

void Enemy::steer(Field& field) {
  if (kind_->course == Course::chase && field.player) {
    course_ = coinop::turn_towards(course_, angle_of(field.player->position - position), 2 * field.dt);
  }
  const float facing = course_ + (kind_->course == Course::weave ? coinop::cosine(age_ * 5) * pi / 5 : 0);
  const Vec2 wanted = is_immune() ? Vec2{} : coinop::heading(facing) * speed_;
  // A rock that has been knocked finds its way again.
  velocity = kind_->figure ? wanted : coinop::approach(field.physics.velocity(body), wanted, 20 * field.dt);
  if (kind_->spins) {
    angle = field.physics.angle(body);
    // The sines that Box2D takes of large angles differ between processors.
    if (std::abs(angle) > coinop::tau) field.physics.set_angle(body, angle = coinop::wrap(angle, -pi, pi));
  } else if (facing != angle) {
    angle = facing;
    field.physics.set_angle(body, angle);
  }
}

void Enemy::work_weapon(const Self& self, Field& field, const Weapon& weapon) {
  reload_ += field.dt;
  gunnery_.update(field.dt);
  if (gunnery_.is(Gunnery::halted)) gunnery_.after(weapon.halt, Gunnery::waiting);
  if (gunnery_.is(Gunnery::waiting) && reload_ >= interval_) {
    reload_ = std::min(reload_ - interval_, field.dt);
    // Nothing shoots from where the player cannot see it.
    if (!world.contains(position)) return;
    gunnery_.go(Gunnery::charging);
    if (weapon.charge > 0) {
      const bool at_nose = !weapon.volley.centered && !kind_->spins;
      field.things.add(Charge{.owner = self,
                              .reach = at_nose ? muzzle_reach(*this, Side::enemy) : 0,
                              .position = position,
                              .seconds = weapon.charge * 0.75F});
      field.sound(Cue::charge, position);
    }
  }
  if (gunnery_.is(Gunnery::charging) &&
      gunnery_.after(weapon.charge, weapon.halt > 0 ? Gunnery::halted : Gunnery::waiting)) {
    fire(field, weapon.volley, gun(self));
  }
}

void Enemy::sap(Field& field) {
  const bool in_reach = field.player && distance(field.player->position, position) <= kind_->saps;
  victim_ = in_reach ? Mount(field.player) : Mount();
  if (in_reach) field.player->affect(*drain_, field.dt);
}

void Enemy::hit(const Self& self, Field& field, float damage, std::optional<Vec2> from) {
  if (is_immune() || (from && is_armoured_towards(*from))) return field.sound(Cue::deflect, position);
  hp_ -= kind_->course == Course::led ? damage * field.stat(Stat::guardian_damage) : damage;
  hp_ = std::max(hp_, least_health * full_hp_);
  if (hp_ <= 0) return die(self, field);
  flash_ = 0.2F;
  field.sound(Cue::hit, position);
}

void Enemy::die(const Self& self, Field& field) const {
  self.remove();
  field.outcome.score += kind_->score;
  ++field.outcome.kills;
  field.things.add(Pop{.position = position, .size = 2 * radius, .color = palette::red});
  field.shatter(*this, palette::red);
  field.sound(radius > 14 ? Cue::big_kill : Cue::kill, position);
  if (radius > 14) field.jolt({.shake = radius / 8, .shake_seconds = 0.25F});
  Pickup::drop(field, Resource::ammo, position);
  for (int index = 0; index < kind_->leaves_count; ++index) {
    const Vec2 way =
        coinop::heading(coinop::tau * (static_cast<float>(index) + 0.5F) / static_cast<float>(kind_->leaves_count));
    const Self piece =
        put(field, field.rules.enemies.at(kind_->leaves_kind), position + way * (radius * 0.75F), way.x < 0 ? pi : 0);
    field.physics.set_velocity(piece->body, piece->velocity = way * 40);
  }
  if (field.player) field.player->notice(field, Event::kill, position);
}

void Enemy::draw(const Brush& brush) const {
  const coinop::Canvas& canvas = brush.canvas;
  const Vec2 center = shown_at(canvas);
  // A guardian is hit all the time, and would be all white.
  const bool is_led = kind_->course == Course::led;
  const coinop::Color flash =
      is_led ? lerp(palette::red, palette::white, std::max(flash_, 0.0F) * 2.5F) : palette::white;
  const coinop::Color color = is_immune() ? palette::yellow : is_flashing() ? flash : palette::red;
  if (const Mover* victim = victim_.get()) {
    const Vec2 end = victim->shown_at(canvas);
    const Vec2 bend = lerp(center, end, 0.5F) + canvas.random().point_in({-4, -4, 8, 8});
    canvas.polyline(std::array{center, bend, end}, {.color = palette::red.faded(0.5F), .width = 0.6F});
  }
  const coinop::Canvas own = frame(canvas);
  if (kind_->figure) {
    kind_->figure->draw(own, radius, color);
  } else {
    own.polygon(outline_, {.fill = lerp(palette::background, color, 0.14F), .stroke = color});
    const Vec2 peak = outline_[1] * 0.3F;
    const coinop::Pen facet{.color = color.faded(0.4F), .width = 0.5F};
    for (std::size_t index = 0; index < outline_.size(); index += radius > 12 ? 2 : 3)
      own.line(peak, outline_.at(index), facet);
  }
  if (kind_->armour > 0) {
    std::array<Vec2, 9> plate;
    for (std::size_t index = 0; index < plate.size(); ++index)
      plate.at(index) = coinop::heading(kind_->armour * (static_cast<float>(index) / 4 - 1)) * (radius * 1.25F);
    own.polyline(plate, {.color = palette::yellow, .width = 2});
  }
  if (is_led && radius > 14)
    draw_rhombus(own, radius * (0.15F + 0.03F * coinop::sine(age_ * 6)), {.fill = palette::violet});
  if (is_shielded())
    canvas.circle(center, radius * 1.4F, {.fill = palette::blue.faded(0.12F), .stroke = palette::blue});
  if (hp_ < full_hp_ && full_hp_ >= 500 && !(is_led && radius > 14)) {
    const coinop::Rect bar{center.x - 10, center.y - radius * 1.25F - 4, 20, 1};
    canvas.rect(bar, {.fill = palette::red.faded(0.3F)});
    canvas.rect({bar.x, bar.y, bar.width * hp_ / full_hp_, 1}, {.fill = palette::white});
  }
}

}  // namespace starpath
