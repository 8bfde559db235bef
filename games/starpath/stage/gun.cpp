#include "starpath/stage/gun.hpp"

#include "starpath/palette.hpp"
#include "starpath/stage/field.hpp"

namespace starpath {
namespace {

using coinop::Vec2;

void hurt_all_in(Field& field, const coinop::Shape& area, float damage, Vec2 from) {
  for (const Owner& owner : field.physics.in_area(area, {classes::rock, classes::craft})) {
    const auto& enemy = std::get<coinop::Ref<Enemy>>(owner);
    if (enemy && enemy->is_on_screen()) enemy->hit(enemy, field, damage * field.stat(Stat::damage), from);
  }
}

void fire_beam(Field& field, const ShotKind& kind, Vec2 from, float angle, coinop::Color color) {
  const float half_width = std::max(field.pick(kind.radius) * field.stat(Stat::area), 1.0F);
  const Vec2 along = coinop::heading(angle) * length(world.size());
  const Vec2 across = perpendicular(coinop::heading(angle)) * half_width;
  field.things.add(BeamFlash{.from = from, .angle = angle, .half_width = half_width, .color = color});
  field.jolt({.shake = 2, .shake_seconds = 0.2F});
  field.sound(Cue::beam, from);
  hurt_all_in(field, coinop::Polygon{from - across, from + along - across, from + along + across, from + across},
              kind.damage, from);
}

void fire_blast(Field& field, const ShotKind& kind, Vec2 center, coinop::Color color) {
  const float half = std::max(field.pick(kind.radius) * field.stat(Stat::area), 1.0F);
  field.things.add(BlastFlash{.position = center, .half = half, .color = color});
  field.things.add(Ripple{.position = center, .strength = half / 8});
  field.spray(center, color, 8, 12, half * 4);
  field.jolt({.shake = half / 24, .shake_seconds = 0.2F});
  field.sound(Cue::blast, center);
  hurt_all_in(field, coinop::Rect::around(center, {2 * half, 2 * half}), kind.damage, center);
}

bool fire_zap(Field& field, const ShotKind& kind, Vec2 from, float angle) {
  const float reach = field.pick(kind.radius) * field.stat(Stat::area);
  const auto enemy = field.things.nearest<Enemy>(from + coinop::heading(angle) * 24, reach);
  if (!enemy || !enemy->is_on_screen()) return false;
  field.things.spawn<Lightning>(field.sparkle, from, enemy->position);
  field.spray(enemy->position, palette::blue, 4, 8);
  field.sound(Cue::zap, from);
  enemy->hit(enemy, field, kind.damage * field.stat(Stat::damage), from);
  return true;
}

void spill_pool(Field& field, const ShotKind& kind, const Gun& gun, Vec2 center) {
  static const Stats mire = Stats::multiplying(Stat::move, 0.5F);
  field.things.add(Zone{.position = center,
                        .radius = field.pick(kind.radius),
                        .life = kind.life.low > 0 ? field.pick(kind.life) : 6,
                        .stats = &mire,
                        .color = palette::red,
                        .damage = kind.damage,
                        .source = gun.source});
}

void mark_hazard(Field& field, const Volley& volley, const Gun& gun, Vec2 from, float angle) {
  const ShotKind& kind = volley.shot;
  const bool is_line = kind.form == Form::lance;
  const bool is_held = is_line && volley.from == Origin::owner;
  field.things.add(Hazard{.position = from,
                          .radius = field.pick(kind.radius),
                          .warning = kind.warning,
                          .life = kind.life.low > 0 ? field.pick(kind.life) : 0.4F,
                          .damage = kind.damage,
                          .is_line = is_line,
                          .angle = angle,
                          .spin = field.pick(kind.curve),
                          .owner = is_held ? gun.owner : Mount(),
                          .source = gun.source});
}

bool fire_one(Field& field, const Volley& volley, const Gun& gun, Vec2 from, float angle) {
  const ShotKind& kind = volley.shot;
  if (!field.take_room()) return false;
  switch (kind.form) {
    case Form::bolt:
    case Form::mine: Shot::launch(field, kind, gun, from, angle); break;
    case Form::pool: spill_pool(field, kind, gun, from); break;
    case Form::lance:
    case Form::strike: mark_hazard(field, volley, gun, from, angle); break;
    case Form::beam: fire_beam(field, kind, from, angle, gun.color); break;
    case Form::blast: fire_blast(field, kind, from, gun.color); break;
    case Form::zap: return fire_zap(field, kind, from, angle);
  }
  return true;
}

Vec2 origin_of(Field& field, const Volley& volley, Vec2 muzzle) {
  if (volley.from == Origin::anywhere) return field.random.point_in(world.grown(-24));
  return volley.from == Origin::player && field.player ? field.player->position : muzzle;
}

bool fire_salvo(Field& field, const Volley& volley, const Gun& gun, int number) {
  const Mover* owner = gun.owner.get();
  const Vec2 center = owner != nullptr ? owner->position : gun.position;
  const float reach =
      owner != nullptr && !volley.centered && volley.shot.warning == 0 ? muzzle_reach(*owner, gun.side) : 0;
  const float facing = volley.aim == Aim::screen ? 0 : gun.angle + (owner != nullptr ? owner->angle : 0);
  bool fired = false;
  for (const float offset : volley.angles) {
    const int count = field.random.integer(static_cast<int>(volley.count.low), static_cast<int>(volley.count.high));
    for (int shot = 0; shot < count; ++shot) {
      const float turn =
          offset + volley.sweep * static_cast<float>(number) + field.pick({-volley.scatter, volley.scatter});
      // An aimed shot still leaves by the nose.
      const bool aimed = volley.aim == Aim::player && field.player;
      const Vec2 from = origin_of(field, volley, center + coinop::heading(aimed ? facing : facing + turn) * reach);
      const float angle = (aimed ? angle_of(field.player->position - from) : facing) + turn;
      if (fire_one(field, volley, gun, from, angle)) fired = true;
    }
  }
  if (volley.shot.form == Form::bolt) field.sound(gun.side == Side::player ? Cue::shot : Cue::enemy_shot, center);
  return fired;
}

}  // namespace

float muzzle_reach(const Mover& owner, Side side) { return owner.radius * (side == Side::player ? 1.8F : 1.4F); }

bool fire(Field& field, const Volley& volley, const Gun& gun) {
  if (volley.repeat > 1) {
    field.timers.every(volley.gap,
                       [&field, &volley, gun, number = 0]() mutable { fire_salvo(field, volley, gun, ++number); },
                       {.owner = gun.owner.get() != nullptr ? std::optional(gun.owner.life()) : std::nullopt,
                        .count = volley.repeat - 1});
  }
  return fire_salvo(field, volley, gun, 0);
}

}  // namespace starpath
