#include "submarine/marks.hpp"

#include <array>

namespace submarine {
namespace {

// Red would not show against the burning sea.
constexpr auto heat_color = coinop::Color::hex(0xFFE070);

// Dashes that run along a line.
void draw_dashes(const coinop::Canvas& canvas, Vec2 from, Vec2 way, float time, coinop::Color color) {
  for (int dash = 1; dash < 34; ++dash) {
    const Vec2 start = from + way * (26 * static_cast<float>(dash) + coinop::wrap(time * 90, 0, 26));
    canvas.line(start - way * pixel, start + way * 14, {color * coinop::Color::hex(0x301830), 3 * pixel});
    canvas.line(start, start + way * 12, {lerp(color, coinop::colors::white, 0.3F), pixel});
  }
}

void draw_chevron(const coinop::Canvas& canvas, Vec2 tip, float angle, coinop::Color color, float scale = 1) {
  const coinop::Canvas turned = canvas.at(tip).rotated(angle + coinop::pi).scaled(scale);
  for (int step = -5; step <= 5; ++step) {
    const auto rise = static_cast<float>(4 * step);
    turned.rect({std::abs(rise), rise - 2, 14, 4}, {.fill = color});
  }
}

void draw_lane(const coinop::Canvas& canvas, const Rect& lane, coinop::Color color) {
  canvas.rect(lane, {.fill = color.faded(0.16F), .stroke = color.faded(0.8F), .width = pixel});
}

void draw_wave(const coinop::Canvas& canvas, const Boss& boss, coinop::Color color) {
  const float way = boss.attack() == Attack::ambush ? 1 : -1;
  for (int strip = 0; strip < 100; ++strip) {
    const float x = 8 * static_cast<float>(strip) + 4;
    const Vec2 middle{x, pixel * std::round(boss.wave_depth(x) / pixel)};
    const float half = 42 * length(Vec2{1, (boss.wave_depth(x + 1) - boss.wave_depth(x - 1)) / 2});
    canvas.rect(Rect::around(middle, {8, 2 * half}), {.fill = color.faded(0.25F)});
    for (const float side : {-half, half}) canvas.rect(Rect::around(middle + Vec2{0, side}, {8, 4}), {.fill = color});
  }
  for (int index = -1; index < 11; ++index) {
    const float x = 80 * static_cast<float>(index) + way * coinop::wrap(boss.state_age() * 220, 0, 80);
    const float angle = coinop::arctangent(boss.wave_depth(x + way) - boss.wave_depth(x), way);
    draw_chevron(canvas, {x, boss.wave_depth(x)}, angle, color.faded(0.8F), 0.75F);
  }
}

void draw_wall(const coinop::Canvas& canvas, const Boss& boss, coinop::Color color) {
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 start{screen.center().x + 60, boss.wall_gap_depth(0) + side * (Boss::wall_gap / 2 - 26)};
    for (const float aside : {0.0F, 10.0F}) draw_dashes(canvas, start + Vec2{aside, 0}, {0, side}, 0, color);
  }
}

}  // namespace

coinop::Color color_of(Orb::Look look) {
  constexpr std::array by_look{coinop::Color::hex(0x9CFF50), coinop::Color::hex(0xFF5838), coinop::Color::hex(0xD070FF),
                               coinop::Color::hex(0xFFB030)};
  return by_look.at(static_cast<std::size_t>(look));
}

coinop::Color signal_color(const Boss& boss) {
  if (!boss.is_attacking()) return coinop::Color::hex(0x90F8FF);
  switch (boss.attack()) {
    case Attack::spit:
    case Attack::wall:
    case Attack::lob:
    case Attack::spiral:
    case Attack::flame: return color_of(boss.plan().shot);
    case Attack::beam: return coinop::Color::hex(0xFF70F0);
    case Attack::brood:
    case Attack::inhale: return coinop::Color::hex(0xFFC040);
    case Attack::coil:
    case Attack::ambush: return heat_color;
    default: return danger_color;
  }
}

void draw_warning(const coinop::Canvas& canvas, const Boss& boss) {
  const float time = boss.state_age();
  if (boss.strikes_with(Attack::coil) || boss.strikes_with(Attack::ambush))
    draw_wave(canvas, boss, heat_color.faded(1 - time / 2));
  if (boss.state() != Boss::State::warn) return;
  const coinop::Color color = signal_color(boss).faded(std::min(1.0F, 0.3F + time));
  const float march = coinop::wrap(time * 220, 0, 90);
  switch (boss.attack()) {
    case Attack::spit:
      for (int index = 0; index < boss.fan_size(); ++index)
        draw_dashes(canvas, boss.mouth(), boss.fan_way(index), time, color);
      break;
    case Attack::flame:
      for (int index = 0; index <= 6; ++index)
        draw_dashes(canvas, boss.mouth(), boss.flame_way(static_cast<float>(index) / 6), time, color);
      break;
    case Attack::lunge:
    case Attack::punch:
      draw_lane(canvas, boss.lane(), color);
      for (int index = 0; index < 10; ++index)
        draw_chevron(canvas, {90 * static_cast<float>(index) - march, boss.lane().center().y}, coinop::pi,
                     color.faded(0.6F));
      break;
    case Attack::beam:
      canvas.line(boss.weak_spot().center, boss.beam_end(), {color.faded(0.2F), 40 * (1 - time / Boss::warn_seconds)});
      canvas.line(boss.weak_spot().center, boss.beam_end(), {color, pixel});
      break;
    case Attack::brood:
      if (traits_of(boss.plan().brood).first_mood == Mood::lurk) break;  // they mark their own lanes
      for (const Vec2 tip : {Vec2{730, 60}, {760, 60}, {730, 540}, {760, 540}})
        draw_chevron(canvas, tip - Vec2{march / 4, 0}, coinop::pi, color);
      break;
    case Attack::wall: draw_wall(canvas, boss, color); break;
    case Attack::coil:
    case Attack::ambush: draw_wave(canvas, boss, color); break;
    case Attack::lob:
    case Attack::spiral: canvas.circle(boss.mouth(), 130 - march, {.stroke = color, .width = 2 * pixel}); break;
    case Attack::grasp:
    case Attack::inhale:
    case Attack::erupt: break;  // what they call up has a warning of its own
  }
}

void draw_warning(const coinop::Canvas& canvas, const Lance& lance) {
  const float time = lance.body.age;
  if (time > Lance::warn_seconds + Lance::rise_seconds) return;
  const Vec2 root = place_of(canvas, lance.body);
  const coinop::Color color =
      (lance.look == Lance::Look::geyser ? heat_color : danger_color).faded(std::min(1.0F, 0.3F + time));
  draw_lane(canvas, lance.lane().moved(root - lance.body.position), color);
  for (int index = 0; index < 5; ++index) {
    const float along = 70 * static_cast<float>(index) + coinop::wrap(time * 220, 0, 70);
    draw_chevron(canvas, root + Vec2{0, lance.way() * along}, lance.way() * coinop::pi / 2, color.faded(0.8F), 0.5F);
  }
}

void draw_warning(const coinop::Canvas& canvas, const Creature& creature) {
  if (!creature.mood.is(Mood::lurk)) return;
  const float time = creature.mood.age();
  const float depth = creature.body.position.y;
  const float height = creature.traits().size.y + 2 * creature.traits().sway;
  for (int step = 0; step < 8; ++step) {
    const auto along = static_cast<float>(step);
    canvas.rect({32 * along, depth - height / 2, 32, height}, {.fill = danger_color.faded(0.4F - 0.05F * along)});
  }
  for (const float x : {34.0F, 62.0F}) {
    const Vec2 tip{x + coinop::wrap(time * 70, 0, 20), depth};
    draw_chevron(canvas, tip + Vec2{pixel, pixel}, 0, coinop::Color::hex(0x400818));
    draw_chevron(canvas, tip, 0, danger_color);
  }
}

}  // namespace submarine
