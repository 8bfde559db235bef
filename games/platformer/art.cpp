#include "platformer/art.hpp"

#include <algorithm>
#include <array>

namespace platformer {
namespace {

using coinop::Animation;
using Frames = std::vector<coinop::Image>;

Frames fox(coinop::Assets& assets, int first, int count = 1) {
  return Animation::cut(assets.image("fox.png"), {32, 28}, first, count);
}
Frames small(coinop::Assets& assets, int first, int count = 1) {
  return Animation::cut(assets.image("things.png"), {25, 25}, first, count);
}
Frames tall(coinop::Assets& assets, int first, int count = 1) {
  return Animation::cut(assets.image("tall.png"), {25, 50}, first, count);
}
Frames owl(coinop::Assets& assets, int first, int count = 1) {
  return Animation::cut(assets.image("owl.png"), {84, 56}, first, count);
}

Frames in_order(const Frames& frames, std::initializer_list<std::size_t> order) {
  Frames result;
  for (const std::size_t index : order) result.push_back(frames.at(index));
  return result;
}

}  // namespace

Art::Art(coinop::Assets& assets)
    : stand{in_order(fox(assets, 0, 4), {0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 3}), 5},
      run{fox(assets, 4, 6), 14},
      push{fox(assets, 10, 4), 10},
      rise{fox(assets, 14)},
      fall{fox(assets, 15)},
      dive{fox(assets, 16)},
      dash{fox(assets, 20)},
      hurt{fox(assets, 17)},
      cheer{fox(assets, 18, 2), 5},
      beetle{small(assets, 0, 4), 8},
      burr{small(assets, 4, 4), 12},
      bat{small(assets, 8, 4), 10},
      coin{small(assets, 12, 6), 9},
      bonus{in_order(small(assets, 22, 4), {0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3}), 10},
      flag{tall(assets, 1, 4), 8},
      door{tall(assets, 5, 3), 5, coinop::Repeat::bounce},
      gem{in_order(small(assets, 39, 4), {0, 0, 0, 0, 1, 2, 3}), 10},
      feather{small(assets, 43, 3), 5, coinop::Repeat::bounce},
      gust{small(assets, 46, 2), 12},
      owl_flying{owl(assets, 0, 4), 9},
      owl_rearing{owl(assets, 4)},
      owl_diving{owl(assets, 5)},
      owl_sweeping{owl(assets, 6)},
      owl_dazed{owl(assets, 7, 2), 4},
      owl_asleep{owl(assets, 9)},
      boxes(small(assets, 18, 3)),
      springs(small(assets, 27, 2)),
      plates(small(assets, 29, 2)),
      lift(small(assets, 33, 3)),
      medals(small(assets, 48, 4)),
      brick(small(assets, 21)[0]),
      spent(small(assets, 26)[0]),
      gate(small(assets, 31)[0]),
      crumble(small(assets, 32)[0]),
      sign(small(assets, 36)[0]),
      gloves(small(assets, 37)[0]),
      heart(small(assets, 38)[0]),
      limp_flag(tall(assets, 0)[0]),
      icicle(small(assets, 52)[0]),
      quill(small(assets, 53)[0]),
      snowball(assets.image("snowball.png")) {}

const Animation& Art::fox_in(Pose pose) const {
  return *std::array{&stand, &run, &push, &rise, &fall, &dive, &dash, &hurt, &cheer}.at(static_cast<std::size_t>(pose));
}

const Animation& Art::enemy(Kind kind) const {
  if (kind == Kind::bat) return bat;
  return kind == Kind::burr ? burr : beetle;
}

coinop::Theme load_theme(coinop::Assets& assets) {
  return {.font = assets.font("pixel.ttf"),
          .text = cream,
          .dim = coinop::Color::hex(0xD5BFD0),
          .accent = coinop::Color::hex(0xFFB35C),
          .warning = gold,
          .panel = ink,
          .move = coinop::Theme::blip(698, 698),
          .accept = coinop::Theme::blip(698, 1397),
          .back = coinop::Theme::blip(523, 349),
          .music = assets.music("stroll.ogg"),
          .logo = coinop::Logo{assets.image("logo.png", {.smooth = false}), {coinop::page_size.x / 2, 82}},
          .boxed_title_menu = true};
}

void draw_label(const coinop::Canvas& canvas, std::string_view text, Vec2 position, const coinop::TextStyle& style) {
  draw_outlined(canvas, text, position, style, {ink, std::min(style.size / 10, 3.0F)});
}

}  // namespace platformer
