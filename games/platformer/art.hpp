// The pictures, which are drawn at twice their size.
#pragma once

#include <coinop/animation.hpp>
#include <coinop/assets.hpp>
#include <coinop/theme.hpp>

#include <vector>

#include "platformer/course.hpp"
#include "platformer/ghost.hpp"
#include "platformer/kind.hpp"
#include "platformer/rules.hpp"

namespace platformer {

inline constexpr Vec2 art_scale{2, 2};
inline constexpr coinop::Color ink = coinop::Color::hex(0x24142E);
inline constexpr coinop::Color cream = coinop::Color::hex(0xFFEFD2);
inline constexpr coinop::Color frost = coinop::Color::hex(0xDCF3FF);
inline constexpr coinop::Color gold = coinop::Color::hex(0xFFD83D);

struct Art {
  explicit Art(coinop::Assets& assets);

  const coinop::Animation& enemy(Kind kind) const;
  const coinop::Animation& fox_in(Pose pose) const;
  const coinop::Image& medal(Medal which) const { return medals.at(static_cast<std::size_t>(which)); }

  coinop::Animation stand, run, push, rise, fall, dive, dash, hurt, cheer;
  coinop::Animation beetle, burr, bat, coin, bonus, flag, door, gem, feather, gust;
  coinop::Animation owl_flying, owl_rearing, owl_diving, owl_sweeping, owl_dazed, owl_asleep;
  std::vector<coinop::Image> boxes;    // wood, iron, trestle
  std::vector<coinop::Image> springs;  // at rest, stretched
  std::vector<coinop::Image> plates;   // up, down
  std::vector<coinop::Image> lift;     // left, middle, right
  std::vector<coinop::Image> medals;
  coinop::Image brick, spent, gate, crumble, sign, gloves, heart, limp_flag, icicle, quill, snowball;
};

coinop::Theme load_theme(coinop::Assets& assets);
// With a dark edge, to be read against anything.
void draw_label(const coinop::Canvas& canvas, std::string_view text, Vec2 position, const coinop::TextStyle& style);

}  // namespace platformer
