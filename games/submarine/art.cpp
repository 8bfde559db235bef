#include "submarine/art.hpp"

#include <coinop/theme.hpp>

#include <string>

namespace submarine {
namespace {

coinop::Image picture(coinop::Assets& assets, const std::string& name) {
  return assets.image(name + ".png", {.smooth = false});
}

// A sheet is one row of frames.
coinop::Animation frames(coinop::Assets& assets, const std::string& name, int count = 1, float rate = 10,
                         coinop::Repeat repeat = coinop::Repeat::loop) {
  const coinop::Image sheet = picture(assets, name);
  const coinop::Size cell{static_cast<int>(sheet.size().x) / count, static_cast<int>(sheet.size().y)};
  return {.frames = sheet.cells(cell), .rate = rate, .repeat = repeat};
}

}  // namespace

Art::Art(coinop::Assets& assets)
    : sub(frames(assets, "sub", 4, 16)),
      torpedo(frames(assets, "torpedo", 2, 20)),
      squid(frames(assets, "squid", 8, 11)),
      shark(frames(assets, "shark", 8, 13)),
      swordfish(frames(assets, "swordfish", 8, 16)),
      swordfish_charging(frames(assets, "swordfish_charging", 4, 24)),
      jellyfish(frames(assets, "jellyfish", 8, 8 / Jellyfish::stroke_seconds)),
      mine(frames(assets, "mine", 2, 2)),
      orb(frames(assets, "orb", 4, 14)),
      shield(frames(assets, "shield", 4, 8)),
      angler_swimming(frames(assets, "angler_swimming", 6, 8)),
      angler_gaping(frames(assets, "angler_gaping", 4, 12, coinop::Repeat::once)),
      lure(frames(assets, "lure", 3, 6, coinop::Repeat::bounce)),
      pearl(frames(assets, "pearl", 4, 6)),
      salvo_gift(frames(assets, "salvo_gift", 2, 4)),
      shield_gift(frames(assets, "shield_gift", 2, 4)),
      kelp(frames(assets, "kelp", 12, 6)),
      grass(frames(assets, "grass", 8, 6)),
      anemone(frames(assets, "anemone", 8, 7)),
      tube_worms(frames(assets, "tube_worms", 8, 5)),
      crab(frames(assets, "crab", 4, 7)),
      wreck(frames(assets, "wreck")),
      minnow(frames(assets, "minnow", 2, 7)),
      turtle(frames(assets, "turtle", 8, 6)),
      whale(frames(assets, "whale", 8, 3)),
      far_ridge(frames(assets, "far_ridge")),
      far_reef(frames(assets, "far_reef")),
      seabed(frames(assets, "seabed")),
      near_rocks(frames(assets, "near_rocks")),
      life(picture(assets, "life")),
      wake(picture(assets, "wake")),
      bubble(picture(assets, "bubble")),
      puff(picture(assets, "puff")),
      glow(assets.image("glow.png", {.smooth = true})),
      lamp(assets.image("lamp.png", {.smooth = true})),
      font(assets.font("sonar.ttf")) {}

void stamp(const coinop::Canvas& canvas, const coinop::Image& image, Vec2 position, float angle) {
  canvas.sprite(image, position, {.origin = coinop::Align::center, .angle = angle, .scale = {pixel, pixel}});
}

void write(const coinop::Canvas& canvas, std::string_view text, Vec2 position, const coinop::TextStyle& style) {
  draw_outlined(canvas, text, position, style, {coinop::Color::hex(0x0A1630), pixel});
}

}  // namespace submarine
