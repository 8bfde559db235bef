#include "submarine/angler_view.hpp"

#include <array>

namespace submarine {
namespace {

using Attack = Angler::Attack;
using State = Angler::State;

// Dashes that run along a line.
void draw_dashes(const coinop::Canvas& canvas, Vec2 from, Vec2 way, float time, coinop::Color color) {
  for (int dash = 1; dash < 34; ++dash) {
    const Vec2 start = from + way * (26 * static_cast<float>(dash) + coinop::wrap(time * 90, 0, 26));
    canvas.line(start, start + way * 12, {color, pixel});
  }
}

void draw_chevron(const coinop::Canvas& canvas, Vec2 tip, coinop::Color color) {
  for (int step = -5; step <= 5; ++step) {
    const auto rise = static_cast<float>(4 * step);
    canvas.rect({tip.x + std::abs(rise), tip.y + rise - 2, 14, 4}, {.fill = color});
  }
}

void draw_warning(const coinop::Canvas& canvas, const Angler& boss) {
  const float time = boss.state_age();
  const coinop::Color color = lure_color(boss).faded(std::min(1.0F, 0.3F + time));
  const float march = coinop::wrap(time * 220, 0, 90);
  switch (boss.attack()) {
    case Attack::spit:
      for (int index = 0; index < boss.fan_size(); ++index)
        draw_dashes(canvas, boss.mouth(), boss.fan_way(index), time, color.faded(0.7F));
      break;
    case Attack::lunge:
      canvas.rect(boss.lane(), {.fill = color.faded(0.16F), .stroke = color.faded(0.8F), .width = pixel});
      for (int index = 0; index < 10; ++index)
        draw_chevron(canvas, {90 * static_cast<float>(index) - march, boss.lane().center().y}, color.faded(0.6F));
      break;
    case Attack::beam:
      canvas.line(boss.lure().center, boss.beam_end(), {color.faded(0.2F), 40 * (1 - time / Angler::warn_seconds)});
      canvas.line(boss.lure().center, boss.beam_end(), {color, pixel});
      break;
    case Attack::brood:
      for (const Vec2 tip : {Vec2{730, 60}, {760, 60}, {730, 540}, {760, 540}})
        draw_chevron(canvas, tip - Vec2{march / 4, 0}, color);
      break;
  }
}

void draw_beam(const coinop::Canvas& adding, const Angler& boss) {
  const float swell = 1 + 0.15F * coinop::sine(40 * boss.state_age());
  adding.line(boss.lure().center, boss.beam_end(), {lure_color(boss).faded(0.25F), 32 * swell});
  adding.line(boss.lure().center, boss.beam_end(), {lure_color(boss).faded(0.7F), 16 * swell});
  adding.line(boss.lure().center, boss.beam_end(), {coinop::colors::white, 6});
}

void draw_rod(const coinop::Canvas& canvas, Vec2 root, Vec2 tip) {
  const Vec2 crest{coinop::lerp(root.x, tip.x, 0.7F), std::min(root.y, tip.y) - 84};
  for (const auto& [color, width] : {std::pair(0x140C24U, 8.0F), std::pair(0x8868A8U, 4.0F)}) {
    for (int step = 0; step <= 48; ++step) {
      const float along = static_cast<float>(step) / 48;
      const Vec2 point = lerp(lerp(root, crest, along), lerp(crest, tip, along), along) / pixel;
      canvas.rect(Rect::around(Vec2{std::floor(point.x), std::floor(point.y)} * pixel, {width, width}),
                  {.fill = coinop::Color::hex(color)});
    }
  }
}

const coinop::Image& picture_of(const Art& art, const Angler& boss) {
  switch (boss.state()) {
    case State::arrive:
    case State::hover: break;
    case State::warn:
    case State::strike:
      if (boss.attack() == Attack::beam) break;
      return art.angler_gaping.at(boss.state() == State::warn ? boss.state_age() / 2 : 1);
    case State::roar:
    case State::sink: return art.angler_gaping.at(boss.state_age());
  }
  return art.angler_swimming.at(boss.body.age);
}

}  // namespace

coinop::Color lure_color(const Angler& boss) {
  constexpr std::array by_attack{orb_color, coinop::Color::hex(0xFF5048), coinop::Color::hex(0xFF70F0),
                                 coinop::Color::hex(0xFFC040)};
  if (boss.state() != State::warn && boss.state() != State::strike) return coinop::Color::hex(0x90F8FF);
  return by_attack.at(static_cast<std::size_t>(boss.attack()));
}

void draw_angler(const coinop::Canvas& canvas, const Art& art, const Angler& boss) {
  constexpr std::array by_phase{coinop::colors::white, coinop::Color::hex(0xFFD0D0), coinop::Color::hex(0xFFA090)};
  const coinop::Canvas adding = canvas.blend(coinop::Blend::add);
  const bool trembles = boss.state() == State::roar || boss.state() == State::sink || boss.warns_of(Attack::lunge);
  const Vec2 place = place_of(canvas, boss.body) + Vec2{trembles ? 3 * coinop::sine(60 * boss.body.age) : 0, 0};
  const Vec2 lure = boss.lure().center + (place - boss.body.position);

  if (boss.state() == State::warn) draw_warning(canvas, boss);
  draw_rod(canvas, place + rotated(Vec2{-24, -66}, boss.body.lean), lure);
  const coinop::Image& picture = picture_of(art, boss);
  stamp(canvas.tinted(by_phase.at(static_cast<std::size_t>(boss.phase() - 1))), picture, place, boss.body.lean);
  if (boss.since_hurt() < 0.15F) stamp(adding.faded(0.3F - 2 * boss.since_hurt()), picture, place, boss.body.lean);
  if (boss.warns_of(Attack::spit)) draw_glow(adding, art.glow, boss.mouth(), 60 * boss.state_age(), orb_color);
  if (boss.strikes_with(Attack::beam)) draw_beam(adding, boss);
  draw_glow(adding, art.glow, lure, 70, lure_color(boss).faded(0.7F));
  stamp(canvas.tinted(lerp(lure_color(boss), coinop::colors::white, 0.4F)), art.lure.at(boss.body.age), lure);
}

}  // namespace submarine
