#include "submarine/effects.hpp"

#include <coinop/high_scores.hpp>
#include <coinop/steering.hpp>

namespace submarine {
namespace {

constexpr float label_seconds = 0.7F;
constexpr float colored_label_seconds = 1.5F;
constexpr auto foam = coinop::Color::hex(0xE0FFFF);
constexpr auto ember = coinop::Color::hex(0xFFE070);

}  // namespace

coinop::Burst wake_of(const Art& art, float width) {
  return {.look = coinop::Look::sprite,
          .scatter = 5,
          .velocity = {-50, 0},
          .life = {1},
          .size = {0.2F * width / art.wake.size().x},
          .growth = 4,
          .image = art.wake};
}

coinop::Burst disc_of(const Art& art, float diameter) {
  return {.look = coinop::Look::sprite,
          .scatter = diameter * 0.8F,
          .speed = {0, 2 * diameter},
          .life = {0.5F},
          .size = {diameter / art.puff.size().x},
          .color = coinop::colors::yellow,
          .end_color = coinop::colors::gray.faded(0),
          .middle_color = coinop::Color{255, 153, 51},
          .image = art.puff};
}

Effects::Effects(const Art& art)
    : art_(&art), sub_wake_{.burst = wake_of(art, 50)}, torpedo_wake_{.burst = wake_of(art, 40)} {
  torpedo_wake_.burst.color = coinop::colors::white.faded(0.4F);
}

float Effects::update(const coinop::Tick& tick, const Sea& sea) {
  const float step = dt();
  for (coinop::Particles* particles : {&wakes_, &fire_, &debris_, &flares_}) particles->update(step);
  labels_.update(step);
  trail(sea, step);
  slow_motion_.update(tick);
  float blow = 0;
  for (const Happening& happening : sea.happenings()) blow = std::max(blow, show(happening, sea));
  flash_.update(tick);
  return blow;
}

void Effects::trail(const Sea& sea, float dt) {
  if (const Sub* sub = sea.sub()) {
    const float push = sub->controls.move.x;
    sub_wake_.rate = push == 0 ? 15 : 15 + std::copysign(5.0F, push);
    sub_wake_.burst.position = sub->body.position + rotated(Vec2{-42, 4}, sub->body.lean);
    sub_wake_.update(wakes_, dt);
  }
  // The torpedoes share one emitter, and so one beat. The campaign has so many that full wakes would hide the sea.
  torpedo_wake_.rate = sea.rules().has_upgrades ? 4 : 20;
  const float owed = torpedo_wake_.owed;
  for (const auto [life, torpedo] : sea.things().all<Torpedo>()) {
    torpedo_wake_.owed = owed;
    torpedo_wake_.burst.position = torpedo.body.position - Vec2{14, 0};
    torpedo_wake_.update(wakes_, dt);
  }
}

float Effects::show(const Happening& happening, const Sea& sea) {
  using enum Happening::Kind;
  const Vec2 place = happening.position;
  const bool is_prize = happening.kind == kill || happening.kind == mine_blown || happening.kind == pearl_taken ||
                        happening.kind == boss_gone;
  if (is_prize && happening.points > 0) label(place, coinop::score_text(happening.points));
  switch (happening.kind) {
    case kill: explode(place, 10, 25); return 0.22F;
    case wound: sparkle(place, 5, ember); return 0;
    case squad_sunk:
      label(place - Vec2{0, 26}, "SCHOOL +" + coinop::score_text(happening.points), ember);
      ring(place, 90, ember);
      return 0;
    case lance_struck: sparkle(place, 24, foam); return 0.3F;
    case mine_blown:
      explode(place, 20, 50);
      ring(place, Mine::blast_radius, foam);
      return 0.55F;
    case charge: ring(place, 50, foam); return 0;
    case pearl_taken: sparkle(place, 10, foam); return 0;
    case upgraded: label(place - Vec2{0, 20}, std::string(weapon_name(sea.weapon())), ember); [[fallthrough]];
    case gift_taken:
    case sub_arrived:
      sparkle(place, 20, ember);
      ring(place, 70, ember);
      return 0;
    case shield_lost:
      sparkle(place, 40, foam);
      ring(place, 110, foam);
      slow_motion_.slow(0.3F, 0.5F);
      return 0.5F;
    case sub_lost:
      explode(place, 20, 50);
      ring(place, 160, ember);
      slow_motion_.slow(0.25F, 0.7F);
      flash_.fire(coinop::Color::hex(0xFF6040).faded(0.55F), 0.35F);
      return 0.9F;
    case boss_hit: explode(place, 1, 12); return 0;
    case weak_spot_hit: explode(place - Vec2{10, 0}, 2, 16); return 0.04F;
    case boss_unhurt: sparkle(place, 4, foam); return 0;
    case boss_spat: sparkle(place, 12, foam); return 0.15F;
    case boss_lunged:
    case boss_beamed: return 0.6F;
    case boss_roared:
      for (const float radius : {140.0F, 260.0F, 400.0F}) ring(place, radius, coinop::Color::hex(0xFF9080));
      slow_motion_.slow(0.3F, 0.6F);
      return 0.9F;
    case boss_beaten:
      slow_motion_.slow(0.15F, 1.4F);
      flash_.fire(foam.faded(0.6F), 0.4F);
      return 1;
    case boss_burst: explode(place, 10, 36); return 0.2F;
    case boss_gone:
      explode(place, 40, 90);
      ring(place, 600, foam);
      flash_.fire(foam.faded(0.8F), 0.5F);
      return 1;
    case shot:
    case lurk:
    case creature_fired:
    case wave_began:
    case bonus:
    case lamp_lit:
    case boss_warned: break;
  }
  return 0;
}

void Effects::explode(Vec2 place, int count, float diameter) {
  // Each disc keeps an acceleration of its own.
  coinop::Burst disc = disc_of(*art_, diameter);
  disc.position = place;
  for (int index = 0; index < count; ++index) {
    disc.acceleration = random_.point_in({-100, -100, 200, 200});
    fire_.emit(disc);
  }
  sparkle(place, count, ember);
  debris_.emit({.look = coinop::Look::sprite,
                .count = count / 2 + 1,
                .position = place,
                .scatter = diameter,
                .speed = {30, 5 * diameter},
                .drag = 2.5F,
                .life = {0.7F, 1.5F},
                .size = {1, 2},
                .middle_color = coinop::colors::white,
                .acceleration = {-120, -220},
                .image = art_->bubble});
  flares_.emit({.look = coinop::Look::sprite,
                .position = place,
                .life = {0.5F},
                .size = {10 * diameter / art_->glow.size().x},
                .color = coinop::Color::hex(0xFFC880),
                .image = art_->glow});
}

void Effects::sparkle(Vec2 place, int count, coinop::Color color) {
  debris_.emit({.look = coinop::Look::square,
                .count = count,
                .position = place,
                .speed = {90, 340},
                .drag = 4,
                .life = {0.3F, 0.7F},
                .size = {2 * pixel},
                .color = coinop::colors::white,
                .end_color = color.faded(0),
                .middle_color = color,
                .growth = 0.5F});
}

void Effects::ring(Vec2 place, float radius, coinop::Color color) {
  debris_.emit({.look = coinop::Look::ring, .position = place, .life = {0.5F}, .size = {radius}, .color = color});
}

void Effects::label(Vec2 place, std::string text, coinop::Color color) {
  const float half_width = 24 + 8 * static_cast<float>(text.size());
  const Rect room{half_width, 60, screen.width - 2 * half_width, screen.height - 100};
  labels_.add(Label{std::move(text), color, {kept_in(room, place - Vec2{0, 30}), {-14, -30}}});
}

void Effects::draw_blasts(const coinop::Canvas& canvas) const {
  fire_.draw(canvas);
  debris_.draw(canvas);
  flares_.draw(canvas.blend(coinop::Blend::add).faded(0.25F));
  labels_.draw(canvas, *art_);
}

void Effects::Label::update(const coinop::Ref<Label>& self, float dt) {
  body.advance(dt);
  if (body.age > (color == coinop::colors::white ? label_seconds : colored_label_seconds)) self.remove();
}

void Effects::Label::draw(const coinop::Canvas& canvas, const Art& art) const {
  write(canvas, text, place_of(canvas, body),
        {.font = art.font, .size = 20, .color = color, .origin = coinop::Align::center});
}

}  // namespace submarine
