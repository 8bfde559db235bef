#include "submarine/boss_view.hpp"

#include <array>
#include <ranges>

#include "submarine/marks.hpp"

namespace submarine {
namespace {

using State = Boss::State;

struct Portrait {
  std::string_view swimming;
  std::string_view gaping;
  Vec2 offset;  // of the picture's centre from the body's
};

// In the order of Beast.
constexpr std::array<Portrait, 4> portraits{{{"crab_swimming", "crab_gaping", {-8, 12}},
                                             {"kraken_swimming", "kraken_gaping", {-22, 18}},
                                             {"wyrm_swimming", "wyrm_gaping", {}},
                                             {"angler_swimming", "angler_gaping", {}}}};

void draw_beam(const coinop::Canvas& adding, const Boss& boss) {
  const float swell = 1 + 0.15F * coinop::sine(40 * boss.state_age());
  adding.line(boss.weak_spot().center, boss.beam_end(), {signal_color(boss).faded(0.25F), 32 * swell});
  adding.line(boss.weak_spot().center, boss.beam_end(), {signal_color(boss).faded(0.7F), 16 * swell});
  adding.line(boss.weak_spot().center, boss.beam_end(), {coinop::colors::white, 6});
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

void draw_claws(const coinop::Canvas& canvas, const Art& art, const Boss& boss, Vec2 place) {
  for (const coinop::Ref<Limb>& claw : boss.limbs()) {
    const Vec2 grip = place_of(canvas, claw->body);
    const Vec2 shoulder = place + Vec2{-30, std::clamp(grip.y - place.y, -20.0F, 50.0F)};
    const Vec2 wrist = grip + Vec2{40, 0};
    const Vec2 elbow{shoulder.x - 20, wrist.y};
    const int knuckles = 2 + static_cast<int>(distance(shoulder, wrist) / 16);
    for (int knuckle = 0; knuckle < knuckles; ++knuckle) {
      const float along = static_cast<float>(knuckle) / static_cast<float>(knuckles - 1);
      stamp(canvas, art.named("knuckle").at(0), lerp(lerp(shoulder, elbow, along), lerp(elbow, wrist, along), along));
    }
    stamp(canvas, art.named("claw").at(boss.is_attacking() ? boss.body.age : 0.35F), grip);
  }
}

void draw_coils(const coinop::Canvas& canvas, const Art& art, const Boss& boss) {
  const std::span<const coinop::Ref<Limb>> coils = boss.limbs();
  for (std::size_t index = coils.size(); index-- > 0;) {
    const Limb& coil = *coils[index];
    const Vec2 ahead = index == 0 ? boss.body.position : coils[index - 1]->body.position;
    const float lean = angle_of((ahead - coil.body.position) * boss.facing());
    const coinop::Image& image = art.named("wyrm_coil").at(boss.body.age + 0.1F * static_cast<float>(index));
    stamp(canvas.at(place_of(canvas, coil.body)).scaled(coil.radius / coils.front()->radius), image, {}, lean,
          boss.facing() > 0);
  }
}

// Streaks of water that rush into the mouth.
void draw_suction(const coinop::Canvas& canvas, const Boss& boss) {
  for (int streak = 0; streak < 36; ++streak) {
    const auto index = static_cast<float>(streak);
    const Vec2 way = coinop::heading(coinop::pi + (index - 17.5F) * 0.05F);
    const float far = coinop::wrap(index * 277 - boss.body.age * 520, 40, 700);
    canvas.line(boss.mouth() + way * far, boss.mouth() + way * (far + 44), {coinop::colors::white.faded(0.4F), pixel});
  }
}

const coinop::Image& picture_of(const Art& art, const Portrait& portrait, const Boss& boss) {
  const bool is_calm = boss.state() == State::arrive || boss.state() == State::hover;
  if (is_calm || (boss.is_attacking() && boss.attack() == Attack::beam))
    return art.named(portrait.swimming).at(boss.body.age);
  // The angler's jaws open once, and stay open for the strike.
  const float time = boss.state_age();
  return art.named(portrait.gaping)
      .at(boss.state() == State::warn ? time / 2 : time + (boss.is_attacking() ? 1.0F : 0.0F));
}

}  // namespace

void draw_boss(const coinop::Canvas& canvas, const Art& art, const Boss& boss) {
  constexpr std::array by_phase{coinop::colors::white, coinop::Color::hex(0xFFD0D0), coinop::Color::hex(0xFFA090)};
  const Beast beast = boss.plan().beast;
  const Portrait& portrait = portraits.at(static_cast<std::size_t>(beast));
  const coinop::Canvas adding = canvas.blend(coinop::Blend::add);
  const coinop::Canvas flushed = canvas.tinted(by_phase.at(static_cast<std::size_t>(boss.phase() - 1)));
  const bool trembles = boss.state() == State::roar || boss.state() == State::sink || boss.warns_of(Attack::lunge);
  const Vec2 place = place_of(canvas, boss.body) + Vec2{trembles ? 3 * coinop::sine(60 * boss.body.age) : 0, 0};
  const Vec2 weak_spot = boss.weak_spot().center + (place - boss.body.position);
  const coinop::Color signal = signal_color(boss);

  draw_warning(canvas, boss);
  if (boss.is_attacking() && boss.attack() == Attack::inhale) draw_suction(canvas, boss);
  if (beast == Beast::angler) draw_rod(canvas, place + rotated(Vec2{-24, -66}, boss.body.lean), weak_spot);
  if (beast == Beast::crab) draw_claws(flushed, art, boss, place);
  if (beast == Beast::wyrm) draw_coils(flushed, art, boss);
  const auto show = [&](const coinop::Canvas& on) {
    stamp(on, picture_of(art, portrait, boss), place + portrait.offset, boss.body.lean, boss.facing() > 0);
  };
  show(flushed);
  if (boss.since_hurt() < 0.15F) show(adding.faded(0.3F - 2 * boss.since_hurt()));
  if (boss.state() == State::warn && signal == color_of(boss.plan().shot))
    draw_glow(adding, art.glow, boss.mouth(), 60 * boss.state_age(), signal);
  if (boss.strikes_with(Attack::beam)) draw_beam(adding, boss);
  if (beast == Beast::angler) {
    draw_glow(adding, art.glow, weak_spot, 70, signal.faded(0.7F));
    stamp(canvas.tinted(lerp(signal, coinop::colors::white, 0.4F)), art.lure.at(boss.body.age), weak_spot);
  }
}

}  // namespace submarine
