#include <algorithm>
#include <functional>
#include <limits>
#include <set>

#include "kit/stage.hpp"
#include "support/pictures.hpp"

namespace coinop {
namespace {

constexpr Color pure_red{255, 0, 0, 255};
constexpr Color pure_green{0, 255, 0, 255};
constexpr Color pure_blue{0, 0, 255, 255};

class PostPasses : public testing::Test {
 protected:
  using Passes = std::initializer_list<post::Pass>;
  static constexpr Size size{96, 64};

  // A white bar from top to bottom, from x = 40 to 56.
  static constexpr auto bar = [](const Canvas& canvas) { canvas.rect({40, 0, 16, 64}, {.fill = colors::white}); };
  static constexpr auto white = [](const Canvas& canvas) { canvas.fill(colors::white); };

  Bitmap shot(Passes passes, const std::function<void(Canvas&)>& scene = bar, int zoom = 1) {
    const Size window{size.width * zoom, size.height * zoom};
    return renderer.capture({.game = size, .viewport = Rect::at({}, window.vec())}, window,
                            [&](const Canvas& canvas) { chain.draw(canvas, passes, scene); });
  }
  // How far the middle of the bar has moved along each row.
  static std::vector<int> slips(const Bitmap& picture) {
    std::vector<int> found;
    for (int y = 0; y < size.height; ++y) {
      int sum = 0;
      int count = 0;
      for (int x = 0; x < size.width; ++x) {
        if (picture.at(x, y).g < 128) continue;
        sum += x - 47;
        ++count;
      }
      found.push_back(count == 0 ? 0 : sum / count);
    }
    return found;
  }

  Stage stage;
  TestRenderer renderer;
  PostChain chain{stage.tick};
  Shader invert{
      "uniform float strength;\n"
      "vec4 pixel(vec4 color, vec2 uv) { return vec4(mix(texel(uv).rgb, 1.0 - texel(uv).rgb, strength), 1.0); }",
      "invert"};
};

TEST_F(PostPasses, OfNoStrengthLeaveThePictureAndUseNoTarget) {
  const Bitmap picture =
      shot({post::ColorSplit{}, post::Glitch{}, post::Scanlines{}, post::Glow{}, post::Custom{invert}});
  EXPECT_EQ(renderer.draw_calls(), 1);
  EXPECT_EQ(picture.at(39, 9), colors::black);
  EXPECT_EQ(picture.at(40, 9), colors::white);
}

TEST_F(PostPasses, AColourSplitMovesRedOneWayAndBlueTheOtherOnAnyDisplay) {
  for (const int zoom : {1, 3, 2, 4, 1}) {
    const Bitmap picture = shot({post::ColorSplit{{10, 0}}}, bar, zoom);
    std::vector<Color> seen;
    for (const int x : {29, 30, 39, 40, 46, 50, 56, 65, 66}) seen.push_back(picture.at(x * zoom, 9));
    EXPECT_THAT(seen, ElementsAre(colors::black, pure_blue, pure_blue, Color{0, 255, 255, 255}, pure_green,
                                  Color{255, 255, 0, 255}, pure_red, pure_red, colors::black));
  }
}

TEST_F(PostPasses, AColourSplitCountsYDownwards) {
  const Bitmap picture = shot({post::ColorSplit{{0, 5}}},
                              [](const Canvas& canvas) { canvas.rect({0, 10, 96, 2}, {.fill = colors::white}); });
  EXPECT_EQ(picture.at(9, 5), pure_blue);
  EXPECT_EQ(picture.at(9, 10), pure_green);
  EXPECT_EQ(picture.at(9, 15), pure_red);
}

TEST_F(PostPasses, NoneDarkensTheEdgesOfTheScreen) {
  const Bitmap picture = shot({post::ColorSplit{{9, 9}}, post::Glitch{.amount = 1, .band = 4}}, white);
  EXPECT_EQ(picture, Bitmap(size, colors::white));
}

TEST_F(PostPasses, AGlitchSlipsSomeRowsWithinItsReachAsItsSeedSays) {
  const auto glitched = [&](float amount, std::uint32_t seed) {
    return shot({post::Glitch{.amount = amount, .seed = seed, .reach = 20, .band = 4}});
  };
  std::set<std::vector<int>> patterns;
  std::ptrdiff_t still_when_strong = 0;
  std::ptrdiff_t still_when_weak = 0;
  for (const std::uint32_t seed : {1U, 2U, 3U, 0x10001U, 0xFFFFFFFFU}) {
    const std::vector<int> moved = slips(glitched(1, seed));
    EXPECT_THAT(moved, testing::Each(testing::AllOf(testing::Ge(-20), testing::Le(20))));
    patterns.insert(moved);
    still_when_strong += std::ranges::count(moved, 0);
    still_when_weak += std::ranges::count(slips(glitched(0.2F, seed)), 0);
  }
  EXPECT_EQ(patterns.size(), 5U);
  EXPECT_GT(still_when_strong, 0);
  EXPECT_GT(still_when_weak, still_when_strong);
  EXPECT_EQ(glitched(1, 7), glitched(1, 7));
}

TEST_F(PostPasses, ScanlinesDarkenTheLowerHalfOfEachLine) {
  for (const int zoom : {1, 3}) {
    const Bitmap picture = shot({post::Scanlines{.strength = 0.5F, .spacing = 4}}, white, zoom);
    for (int y = 0; y < size.height * zoom; ++y) EXPECT_NEAR(picture.at(0, y).g, y / zoom % 4 < 2 ? 255 : 128, 1) << y;
  }
}

TEST_F(PostPasses, ScanlinesTooFineForTheDisplayBecomeAnEvenShade) {
  const Bitmap picture = shot({post::Scanlines{.strength = 1, .spacing = 1.1F}}, white);
  for (int y = 0; y < size.height; ++y) EXPECT_NEAR(picture.at(0, y).g, 128, 1) << y;
}

TEST_F(PostPasses, AVignetteDarkensOnlyTowardsTheCorners) {
  const Bitmap picture = shot({post::Scanlines{.vignette = 0.5F}}, white);
  EXPECT_EQ(picture.at(48, 32), colors::white);
  EXPECT_NEAR(picture.at(0, 0).g, 128, 2);
  EXPECT_NEAR(picture.at(95, 63).g, 128, 2);
}

TEST_F(PostPasses, AGlowSpreadsOnlyFromWhatIsBright) {
  const Bitmap picture = shot({post::Glow{.strength = 1, .radius = 8, .threshold = 0.5F}}, [](const Canvas& canvas) {
    canvas.rect({16, 0, 8, 20}, {.fill = pure_red});
    canvas.rect({64, 0, 8, 20}, {.fill = Color{100, 100, 100, 255}});
  });
  EXPECT_GT(picture.at(25, 8).r, 40);
  EXPECT_GT(picture.at(25, 8).r, picture.at(28, 8).r);
  EXPECT_NEAR(picture.at(14, 8).r, picture.at(25, 8).r, 2);
  EXPECT_EQ(picture.at(25, 8).g, 0);
  EXPECT_EQ(picture.at(36, 8), colors::black);
  EXPECT_EQ(picture.at(20, 55), colors::black);
  EXPECT_EQ(picture.at(73, 8), colors::black);
}

TEST_F(PostPasses, RunInTheirOrder) {
  const post::Scanlines lines{.strength = 1};
  const post::Custom inverse{invert, 1};
  EXPECT_EQ(shot({lines, inverse}, white).at(9, 1), colors::white);
  EXPECT_EQ(shot({inverse, lines}, white).at(9, 1), colors::black);
  EXPECT_EQ(shot({inverse, post::ColorSplit{}, inverse, inverse, inverse}), shot({}));
}

TEST_F(PostPasses, KeepTheDisplaysOwnDetailAndTheScenesLayers) {
  const auto scene = [](const Canvas& canvas) {
    canvas.layer(1).circle({30, 30}, 9.3F, {.fill = colors::gold});
    canvas.rect(canvas.screen().grown(-20), {.fill = colors::blue});
  };
  const Bitmap plain = shot({}, scene, 3);
  EXPECT_EQ(plain.at(90, 90), colors::gold);
  EXPECT_EQ(shot({post::Custom{invert, 1}, post::Custom{invert, 1}}, scene, 3), plain);
}

TEST_F(PostPasses, OneChainServesTwoViewsInAnyLayers) {
  const auto view = [&](const Canvas& canvas, float x, Color color) {
    chain.draw(canvas.inset(size.vec(), {x, 0, 48, 32}), {post::ColorSplit{{1, 0}}},
               [color](const Canvas& scene) { scene.fill(color); });
  };
  for (int frame = 0; frame < 2; ++frame) {
    const Bitmap picture = renderer.capture(size, [&](const Canvas& canvas) {
      view(canvas.layer(1), 0, pure_red);
      view(canvas, 48, pure_green);
    });
    EXPECT_EQ(picture.at(24, 16), pure_red);
    EXPECT_EQ(picture.at(72, 16), pure_green);
  }
}

TEST_F(PostPasses, AChainMayBeDrawnWithinItself) {
  const auto inner = [&](const Canvas& canvas) { chain.draw(canvas, {post::ColorSplit{{4, 0}}}, bar); };
  EXPECT_EQ(shot({post::ColorSplit{{6, 0}}}, inner), shot({post::ColorSplit{{10, 0}}}));
}

TEST_F(PostPasses, AFrameHashesAlikeWhateverWasDrawnBefore) {
  const auto hash = [&](float offset) {
    DrawList list;
    list.record({.game = size}, Random(), [&](const Canvas& canvas) {
      chain.draw(canvas, {post::Glow{.strength = 1}, post::ColorSplit{{offset, 0}}}, bar);
    });
    return list.hash();
  };
  const std::uint64_t first = hash(1);
  for (const int zoom : {1, 2, 3, 4}) shot({post::Glow{.strength = 1}}, bar, zoom);
  EXPECT_EQ(hash(1), first);
  EXPECT_NE(hash(2), first);
}

TEST_F(PostPasses, RefuseNumbersThatMakeNoSense) {
  const auto refusal = [&](const post::Pass& pass) { return failure([&] { shot({pass}); }); };
  const float wild = std::numeric_limits<float>::quiet_NaN();
  EXPECT_EQ(refusal(post::ColorSplit{{wild, 0}}), "error: a colour split's offset must be a finite number, not nan");
  EXPECT_EQ(refusal(post::Glitch{.band = 0}), "error: a glitch's band must be more than 0, not 0");
  EXPECT_THAT(refusal(post::Scanlines{.spacing = -1}), HasSubstr("spacing must be more than 0"));
  EXPECT_THAT(refusal(post::Glow{.strength = wild}), HasSubstr("a glow's strength"));
  EXPECT_THAT(refusal(post::Custom{Shader("vec4 pixel(vec4 color, vec2 uv) { return color; }", "flat"), 1}),
              HasSubstr(R"(flat: there is no uniform "strength")"));
}

TEST_F(PostPasses, TurningDistortionOffLeavesOutDistortionsAlone) {
  const post::Scanlines lines{.strength = 0.5F};
  const post::Custom blink{.shader = invert, .strength = 1, .flashes = true};
  const Bitmap calm = shot({lines, blink});
  const std::vector<post::Pass> distortions{post::ColorSplit{{4, 0}}, post::Glitch{.amount = 1, .band = 4},
                                            post::Custom{.shader = invert, .strength = 1, .distorts = true}};
  for (const post::Pass& pass : distortions) EXPECT_NE(shot({pass, lines, blink}), calm);
  Settings(stage.tick).set({.distortion = false});
  for (const post::Pass& pass : distortions) EXPECT_EQ(shot({pass, lines, blink}), calm);
}

TEST_F(PostPasses, TurningFlashesOffLeavesOutFlashesAlone) {
  const post::ColorSplit split{{4, 0}};
  const post::Custom blink{.shader = invert, .strength = 1, .flashes = true};
  const auto flashed = [&] {
    Flash flash;
    flash.fire(colors::white, 1);
    stage.update(flash);
    return shot({split}, [&](const Canvas& canvas) {
      bar(canvas);
      flash.draw(canvas);
    });
  };
  const Bitmap calm = shot({split});
  EXPECT_NE(shot({split, blink}), calm);
  EXPECT_NE(flashed(), calm);
  Settings(stage.tick).set({.flashes = false});
  EXPECT_EQ(shot({split, blink}), calm);
  EXPECT_EQ(flashed(), calm);
}

// A game that is only its settings screen.
struct EffectSettings {
  Setup& setup;
  Theme theme{};
  Settings settings{setup};
  SettingsScreen screen{theme, settings, setup.input};

  void update(Tick& tick) { screen.update(tick); }
  void draw(Canvas& canvas) const { screen.draw(canvas); }
  void report(Data& values) const {
    values.set("flashes", setup.host.flashes);
    values.set("distortion", setup.host.distortion);
  }
};

TEST(PostSettings, OfferJustTheEffectsThatTheGameHasAndKeepTheChoice) {
  for (const bool flashes : {false, true}) {
    const TempFolder folder;
    const Program program = Program::of<EffectSettings>({.flashes = flashes, .distortion = !flashes});
    Driver driver(program, {.saves = Saves(folder.path())});
    driver.tap({Key::down, Key::down, Key::down, Key::right});
    for (const Data& values : {driver.report(), Driver(program, {.saves = Saves(folder.path())}).report()}) {
      EXPECT_EQ(values["flashes"].boolean(), !flashes);
      EXPECT_EQ(values["distortion"].boolean(), flashes);
    }
  }
}

}  // namespace
}  // namespace coinop
