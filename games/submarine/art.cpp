#include "submarine/art.hpp"

#include <coinop/theme.hpp>

#include <array>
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

struct Sheet {
  std::string_view name;
  int count = 1;
  float rate = 10;
  coinop::Repeat repeat = coinop::Repeat::loop;
};

// clang-format off
constexpr auto named_sheets = std::to_array<Sheet>({
    {"squid", 8, 11}, {"shark", 8, 13}, {"swordfish", 8, 16}, {"swordfish_charging", 4, 24}, {"goldfish", 8, 10},
    {"puffer", 8, 12}, {"puffer_swollen", 4, 16}, {"seahorse", 8, 8}, {"barracuda", 8, 20},
    {"sea_angel", 8, 14}, {"penguin", 8, 16}, {"nautilus", 8, 8}, {"narwhal", 8, 13}, {"icicle", 8, 8},
    {"ray", 8, 10}, {"hermit", 8, 11}, {"lionfish", 8, 8}, {"moray", 8, 14},
    {"lanternfish", 8, 16}, {"isopod", 8, 12}, {"vampire", 8, 8}, {"viperfish", 8, 16},

    {"crab_swimming", 6, 9}, {"crab_gaping", 4, 10}, {"claw", 4, 9}, {"knuckle"},
    {"kraken_swimming", 6, 7}, {"kraken_gaping", 6, 10}, {"tentacle", 4, 12},
    {"wyrm_swimming", 4, 8}, {"wyrm_gaping", 4, 12}, {"wyrm_coil", 4, 8}, {"geyser", 4, 16},
    {"angler_swimming", 6, 8}, {"angler_gaping", 4, 12, coinop::Repeat::once},

    {"orb", 4, 14}, {"spine", 4, 14}, {"frost", 4, 14}, {"ember", 4, 14},
    {"seeker", 2, 20}, {"depth_charge", 2, 8}, {"harpoon", 2, 20},
    {"pearl", 4, 6}, {"salvo_gift", 2, 4}, {"shield_gift", 2, 4}, {"crate", 2, 4},

    {"far_ridge"}, {"far_reef"}, {"seabed"}, {"near_rocks"}, {"wreck"}, {"kelp", 12, 6}, {"grass", 8, 6},
    {"anemone", 8, 7}, {"tube_worms", 8, 5}, {"crab", 4, 7}, {"minnow", 2, 7}, {"turtle", 8, 6}, {"whale", 8, 3},
    {"ice_ridge"}, {"ice_reef"}, {"ice_bed"}, {"ice_near"}, {"ice_roof"}, {"mammoth"}, {"crystal"},
    {"vent_ridge"}, {"vent_reef"}, {"vent_bed"}, {"dark_near"}, {"idol"}, {"column"}, {"chimney", 6, 10},
    {"trench_ridge"}, {"trench_reef"}, {"trench_bed"}, {"sea_pen", 8, 6}, {"harbour"}, {"boat"},
});
// clang-format on

}  // namespace

Art::Art(coinop::Assets& assets)
    : sub(frames(assets, "sub", 4, 16)),
      torpedo(frames(assets, "torpedo", 2, 20)),
      jellyfish(frames(assets, "jellyfish", 8, 8 / Jellyfish::stroke_seconds)),
      mine(frames(assets, "mine", 2, 2)),
      shield(frames(assets, "shield", 4, 8)),
      lure(frames(assets, "lure", 3, 6, coinop::Repeat::bounce)),
      life(picture(assets, "life")),
      wake(picture(assets, "wake")),
      bubble(picture(assets, "bubble")),
      puff(picture(assets, "puff")),
      glow(assets.image("glow.png", {.smooth = true})),
      lamp(assets.image("lamp.png", {.smooth = true})),
      font(assets.font("sonar.ttf")) {
  for (const Sheet& sheet : named_sheets)
    sheets_.emplace(sheet.name, frames(assets, std::string(sheet.name), sheet.count, sheet.rate, sheet.repeat));
}

void stamp(const coinop::Canvas& canvas, const coinop::Image& image, Vec2 position, float angle, bool is_mirrored) {
  const Vec2 scale{is_mirrored ? -pixel : pixel, pixel};
  canvas.sprite(image, position, {.origin = coinop::Align::center, .angle = angle, .scale = scale});
}

void write(const coinop::Canvas& canvas, std::string_view text, Vec2 position, const coinop::TextStyle& style) {
  draw_outlined(canvas, text, position, style, {coinop::Color::hex(0x0A1630), pixel});
}

}  // namespace submarine
