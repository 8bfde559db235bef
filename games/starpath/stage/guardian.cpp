#include "starpath/stage/guardian.hpp"

#include <coinop/steering.hpp>

#include "starpath/palette.hpp"
#include "starpath/stage/field.hpp"
#include "starpath/stage/gun.hpp"

namespace starpath {
namespace {

using coinop::Vec2;

// Clear of the HUD, and with room for a ship to get round it.
constexpr coinop::Rect lair{60, 66, 360, 146};

Vec2 ship_place(const Field& field) { return field.player ? field.player->position : world.center(); }

// A place on the other side of the field from `place`.
Vec2 across_from(Field& field, Vec2 place) {
  const float x = place.x > world.center().x ? lair.x : lair.right() - 50;
  return field.random.point_in({x, lair.y, 50, lair.height});
}

}  // namespace

Guardian::Guardian(Field& field, const GuardianKind& kind, bool has_key)
    : kind_(&kind), goal_(across_from(field, ship_place(field))), hits_before_(field.outcome.hits), has_key_(has_key) {
  field.things.add(Hazard{.position = goal_, .radius = kind.body.radius * 1.3F, .warning = arrival_seconds});
  field.sound(Cue::alarm, goal_);
}

void Guardian::update(Field& field) {
  age_ += field.dt;
  if (age_ < 0 || is_beaten_) return;
  if (!std::exchange(has_arrived_, true)) {
    body_ = Enemy::put(field, kind_->body, goal_, angle_of(world.center() - goal_));
    begin_phase(field, 0);
  }
  if (!body_) return fall(field);
  place_ = body_->position;
  // However strong the build, the player sees every phase.
  body_->least_health = std::max(1 - age_ / field.rules.campaign.shortest_fight, 0.0F);
  rage_ = std::max(age_ - field.rules.campaign.rage_after, 0.0F) / 30;
  if (phase_ + 1 < kind_->phases.size() && body_->health() <= kind_->phases[phase_ + 1].below)
    begin_phase(field, phase_ + 1);
  clock_ += field.dt * (rage_ > 0 && has_acted_ ? rage_tempo : 1);
  if (clock_ >= move().warning + move().seconds) begin_move(field, (move_ + 1) % kind_->phases[phase_].moves.size());
  if (clock_ >= move().warning && !std::exchange(has_acted_, true)) act(field);
  steer(field);
  lead_parts(field);
  body_->is_warded = move().immune || (kind_->parts.wards && std::ranges::any_of(parts_, &coinop::Ref<Enemy>::get));
}

void Guardian::begin_phase(Field& field, std::size_t phase) {
  phase_ = phase;
  field.shatter(*body_, palette::violet);
  field.jolt({.shake = 5, .shake_seconds = 0.5F});
  field.sound(Cue::big_kill, body_->position);
  field.clear_hazards();
  parts_.resize(static_cast<std::size_t>(kind_->parts.count));
  for (coinop::Ref<Enemy>& part : parts_) {
    if (!part) part = Enemy::put(field, kind_->parts.kind, body_->position, body_->angle);
  }
  begin_move(field, 0);
}

void Guardian::begin_move(Field& field, std::size_t index) {
  move_ = index;
  clock_ = 0;
  has_acted_ = false;
  const Move& next = move();
  const Vec2 ship = ship_place(field);
  Hazard mark{.position = body_->position, .radius = body_->radius, .warning = next.warning};
  switch (next.motion) {
    case Motion::center: goal_ = world.center(); break;
    case Motion::roam: goal_ = field.random.point_in(lair); break;
    case Motion::swim: goal_ = across_from(field, body_->position); break;
    case Motion::flee: goal_ = across_from(field, ship); break;
    case Motion::blink:
      mark.position = goal_ = across_from(field, ship);
      field.things.add(mark);
      break;
    case Motion::ram:
      mark.is_line = true;
      mark.owner = body_;
      mark.angle = angle_of(ship - body_->position);
      goal_ = body_->position + coinop::heading(mark.angle) * length(world.size());
      field.things.add(mark);
      break;
    default: break;
  }
  if (next.warning == 0) return;
  field.things.add(Charge{.owner = body_, .position = body_->position, .seconds = next.warning * 0.75F});
  field.sound(Cue::charge, body_->position);
}

void Guardian::act(Field& field) {
  const Move& now = move();
  if (now.motion == Motion::blink) {
    field.shatter(*body_, palette::violet);
    body_->place(goal_, angle_of(ship_place(field) - goal_));
    field.physics.set_position(body_->body, goal_);
  }
  for (const Volley& volley : now.volleys) fire(field, volley, body_->gun(body_));
  for (int index = 0; index < now.summons_count && field.take_room(); ++index) {
    const float angle =
        body_->angle + coinop::tau * (static_cast<float>(index) + 0.5F) / static_cast<float>(now.summons_count);
    Enemy::put(field, field.rules.enemies[now.summons_kind], body_->position + coinop::heading(angle) * body_->radius,
               angle);
  }
}

void Guardian::steer(Field& field) {
  const Move& now = move();
  Enemy& body = *body_;
  const bool is_near = distance(body.position, goal_) < 45;
  if (now.motion == Motion::swim && is_near) goal_ = across_from(field, goal_);
  const bool faces_goal = now.motion == Motion::swim || now.motion == Motion::ram;
  const float wanted = angle_of((faces_goal ? goal_ : ship_place(field)) - body.position);
  const float turn = now.motion == Motion::ram ? coinop::tau : now.turn;
  const float angle =
      now.spin != 0 ? body.angle + now.spin * field.dt : coinop::turn_towards(body.angle, wanted, turn * field.dt);
  const coinop::Rect bounds = world.grown(-body.radius);
  Vec2 velocity;
  switch (now.motion) {
    case Motion::chase:
    case Motion::swim: velocity = coinop::heading(angle) * now.speed; break;
    case Motion::ram:
      velocity = normalized(goal_ - body.position) * now.speed;
      // It stops dead at the wall, as sliding along it would leave the lane that it marked.
      if (!has_acted_ || !bounds.grown(1).contains(body.position + velocity * field.dt)) velocity = {};
      break;
    case Motion::center:
    case Motion::roam:
    case Motion::flee:
      velocity = coinop::arrive(body.velocity, goal_ - body.position, now.speed, 200 * field.dt, 20);
      break;
    default: break;
  }
  body.lead(field, kept_in(bounds, body.position + velocity * field.dt), angle);
}

void Guardian::lead_parts(Field& field) {
  const Retinue& retinue = kind_->parts;
  const Enemy* ahead = body_.get();
  for (std::size_t index = 0; index < parts_.size(); ++index) {
    Enemy* part = parts_[index].get();
    if (part == nullptr) continue;
    float angle = age_ * retinue.spin + coinop::tau * static_cast<float>(index) / static_cast<float>(parts_.size());
    Vec2 place = body_->position + coinop::heading(angle) * retinue.distance;
    if (retinue.spin == 0) {
      angle = angle_of(ahead->position - part->position);
      place = coinop::approach(ahead->position, part->position, retinue.distance);
      ahead = part;
    }
    part->lead(field, coinop::approach(part->position, place, 240 * field.dt), angle);
  }
}

// All that it brought goes with it, which leaves the way to the key clear.
void Guardian::fall(Field& field) {
  is_beaten_ = true;
  rage_ = 0;
  Outcome& outcome = field.outcome;
  ++outcome.guardians;
  if (outcome.hits == hits_before_) ++outcome.flawless_guardians;
  if (age_ <= quick_seconds) ++outcome.quick_guardians;
  field.clear_hazards();
  for (const auto [ref, enemy] : field.things.all<Enemy>()) {
    field.shatter(enemy, palette::red);
    ref.remove();
  }
  for (int burst = 0; burst < 6; ++burst)
    field.spray(place_, burst % 2 == 0 ? palette::violet : palette::white, 12, 16, 320);
  field.things.add(Ripple{.position = place_, .strength = 16});
  field.jolt({.shake = 6, .shake_seconds = 0.8F, .slow = 0.3F, .slow_seconds = 1.2F});
  field.sound(Cue::wreck, place_);
  Pickup::drop(field, Resource::hp, kept_in(lair, place_));
  if (!has_key_) return;
  const Pickup::Self key = Pickup::drop(field, Resource::key, place_);
  key->anchor = across_from(field, ship_place(field));
}

Vec2 Guardian::pull_at(Vec2 place) const { return body_ ? normalized(body_->position - place) * move().pull : Vec2{}; }

void Guardian::draw(const Brush& brush) const {
  if (!body_) return;
  const coinop::Canvas& canvas = brush.canvas;
  const Vec2 center = body_->shown_at(canvas);
  const coinop::Color aura = rage_ > 0 ? palette::red : palette::violet;
  for (int ring = 1; ring <= 4; ++ring)
    canvas.circle(center, body_->radius * (0.9F + 0.22F * static_cast<float>(ring)), {.fill = aura.faded(0.045F)});
  for (int mark = 0; mark < 24; ++mark) {
    const Vec2 out = coinop::heading(static_cast<float>(mark) * coinop::tau / 24 - age_ * 0.6F) * body_->radius;
    canvas.line(center + out * 1.42F, center + out * (mark % 3 == 0 ? 1.6F : 1.5F), {aura.faded(0.6F), 0.6F});
  }
  // Streaks run inwards while it pulls.
  for (int streak = 0; streak < 60 && move().pull > 0; ++streak) {
    const float left = 1 - coinop::wrap(age_ * 0.45F + static_cast<float>(streak) * 0.137F, 0, 1);
    const float angle = static_cast<float>(streak) * 2.4F - left * 1.2F;
    canvas.line(center + coinop::heading(angle) * (30 + 240 * left),
                center + coinop::heading(angle - 0.06F) * (42 + 240 * left),
                {palette::violet.faded(2.6F * left * (1 - left)), 0.75F});
  }
  for (const coinop::Ref<Enemy>& part : parts_) {
    if (part && kind_->parts.wards) canvas.line(center, part->shown_at(canvas), {palette::yellow.faded(0.6F), 1});
  }
}

}  // namespace starpath
