#include "submarine/ending.hpp"

#include <coinop/easing.hpp>

#include "submarine/campaign.hpp"

namespace submarine {
namespace {

constexpr Vec2 lantern_room{644, 146};
constexpr Vec2 mooring{300, 484};
constexpr auto lantern_color = coinop::Color::hex(0xFFF0B0);

// From 0 at `start` to 1 at `end`, gently.
float between_times(float time, float start, float end) {
  return coinop::ease::sine_in_out(std::clamp((time - start) / (end - start), 0.0F, 1.0F));
}

void draw_afloat(const coinop::Canvas& canvas, const coinop::Image& image, Vec2 place, float waterline, float time) {
  const Vec2 bobbing = place + Vec2{0, 2 * coinop::sine(2 * time)};
  stamp(canvas.clipped({0, 0, screen.width, waterline}), image, bobbing, 0.04F * coinop::sine(1.5F * time));
  for (int ripple = 0; ripple < 3; ++ripple) {
    const auto row = static_cast<float>(ripple);
    const float width = pixel * (image.size().x - 8 * row + 3 * coinop::sine(3 * time + row));
    canvas.rect(Rect::around({place.x, waterline + 5 * row}, {width, pixel}),
                {.fill = coinop::colors::white.faded(0.6F - 0.2F * row)});
  }
}

// The lamp turns, so each of its two beams lengthens and shortens.
void draw_beams(const coinop::Canvas& adding, const Art& art, float time) {
  const float reach = 9 * coinop::cosine(0.8F * time);
  for (const float side : {-1.0F, 1.0F}) {
    adding.sprite(art.lamp, lantern_room,
                  {.origin = coinop::Align::left, .scale = {side * reach, 3}, .tint = lantern_color.faded(0.45F)});
  }
  draw_glow(adding, art.glow, lantern_room, 110 + 260 * std::max(0.0F, 1 - time), lantern_color.faded(0.8F));
}

}  // namespace

void draw_ending(const coinop::Canvas& canvas, const Art& art, float time) {
  const coinop::Canvas adding = canvas.blend(coinop::Blend::add);
  const float lit_for = time - Campaign::lamp_seconds;
  const float brightness = between_times(lit_for, 0, 0.8F);
  const coinop::Canvas dusk = canvas.tinted(lerp(coinop::Color::hex(0x8888B8), coinop::colors::white, brightness));
  stamp(dusk, art.named("harbour").at(0), screen.center());
  for (const Vec2 berth : {Vec2{390, 412}, {250, 394}, {110, 436}}) {
    const Vec2 place = berth - Vec2{450 * (1 - between_times(lit_for, 0, 7)), 0};
    draw_afloat(dusk, art.named("boat").at(0), place, place.y + 30, time + berth.x);
  }

  const Vec2 sub = mooring + Vec2{0, 100 * (1 - between_times(time, 0.6F, 2.8F))};
  draw_afloat(canvas, art.sub.at(time / 4), sub, mooring.y + 18, time);
  const float flown = between_times(time, 3.6F, Campaign::lamp_seconds);
  const Vec2 light = lerp(sub + Vec2{8, -50}, lantern_room, flown) - Vec2{0, 110 * coinop::sine(coinop::pi * flown)};
  draw_glow(adding, art.glow, light, 80, lantern_color.faded(0.7F));
  stamp(canvas.clipped({0, 0, screen.width, mooring.y + 18}).tinted(lantern_color), art.lure.at(time), light);
  if (lit_for > 0) draw_beams(adding, art, lit_for);
}

}  // namespace submarine
