// The pictures. All are drawn at twice their size.
#pragma once

#include <coinop/animation.hpp>
#include <coinop/assets.hpp>
#include <coinop/glow.hpp>

#include <map>
#include <string_view>

#include "submarine/things.hpp"

namespace submarine {

inline constexpr float pixel = 2;

struct Art {
  explicit Art(coinop::Assets& assets);

  // A sheet that a table names, such as a species' or a place's. Throws if there is none.
  const coinop::Animation& named(std::string_view name) const { return sheets_.at(name); }

  coinop::Animation sub, torpedo, jellyfish, mine, shield, lure;
  coinop::Image life, wake, bubble, puff, glow, lamp;
  coinop::Font font;

 private:
  std::map<std::string_view, coinop::Animation> sheets_;
};

inline Vec2 place_of(const coinop::Canvas& canvas, const Body& body) {
  return canvas.between(body.before, body.position);
}
// Centred on `position`.
void stamp(const coinop::Canvas& canvas, const coinop::Image& image, Vec2 position, float angle = 0,
           bool is_mirrored = false);
// With a dark edge, to be read against any water. The edge would show through faded text.
void write(const coinop::Canvas& canvas, std::string_view text, Vec2 position, const coinop::TextStyle& style);

}  // namespace submarine
