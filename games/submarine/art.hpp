// The pictures. All are drawn at twice their size.
#pragma once

#include <coinop/animation.hpp>
#include <coinop/assets.hpp>
#include <coinop/glow.hpp>

#include "submarine/things.hpp"

namespace submarine {

inline constexpr float pixel = 2;

struct Art {
  explicit Art(coinop::Assets& assets);

  coinop::Animation sub, torpedo, squid, shark, swordfish, swordfish_charging, jellyfish, mine, orb, shield;
  coinop::Animation angler_swimming, angler_gaping, lure;
  coinop::Animation pearl, salvo_gift, shield_gift;
  coinop::Animation kelp, grass, anemone, tube_worms, crab, wreck, minnow, turtle, whale;
  coinop::Animation far_ridge, far_reef, seabed, near_rocks;
  coinop::Image life, wake, bubble, puff, glow, lamp;
  coinop::Font font;
};

inline Vec2 place_of(const coinop::Canvas& canvas, const Body& body) {
  return canvas.between(body.before, body.position);
}
// Centred on `position`.
void stamp(const coinop::Canvas& canvas, const coinop::Image& image, Vec2 position, float angle = 0);
// With a dark edge, to be read against any water. The edge would show through faded text.
void write(const coinop::Canvas& canvas, std::string_view text, Vec2 position, const coinop::TextStyle& style);

}  // namespace submarine
