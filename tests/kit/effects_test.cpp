#include "kit/stage.hpp"

namespace coinop {
namespace {

class EffectsTest : public testing::Test {
 protected:
  template <class Effect>
  static std::vector<Record> drawn(const Effect& effect) {
    return Stage::draw([&](const Canvas& canvas) { effect.draw(canvas); });
  }

  Stage stage;
};

TEST_F(EffectsTest, AShakeFollowsTheSettingAndDiesAway) {
  for (const float strength : {0.0F, 0.5F, 1.0F}) {
    stage.tick.host.shake = strength;
    Shake shake(10);
    shake.add(5);
    stage.update(shake);
    EXPECT_NEAR(length(shake.offset()), 10 * strength, 1e-3);
    stage.update(shake, 61);
    EXPECT_EQ(shake.offset(), Vec2{});
  }
}

TEST_F(EffectsTest, BlowsAddUpAndLeaveTheGamesRandomNumbersAlone) {
  const Random before = stage.tick.random;
  Shake shake(100);
  for (const float blow : {0.2F, NAN, 0.3F}) shake.add(blow);
  stage.update(shake);
  EXPECT_NEAR(length(shake.offset()), 25, 1e-3);
  EXPECT_TRUE(stage.tick.random == before);
}

TEST_F(EffectsTest, AShakeOfAGivenReachFadesEvenlyOverItsTimeAndFollowsTheSetting) {
  for (const float strength : {0.0F, 0.5F, 1.0F}) {
    stage.tick.host.shake = strength;
    Shake shake(1);
    shake.add(6, 0.4F);
    for (int left = 24; left >= 0; --left) {
      stage.update(shake);
      ASSERT_NEAR(length(shake.offset()), strength * 6 * static_cast<float>(left) / 24, 1e-3) << left;
    }
    stage.update(shake);
    EXPECT_EQ(shake.offset(), Vec2{});
  }
}

TEST_F(EffectsTest, OfSeveralShakesTheFarthestReachAndLatestEndCountAndBadOnesDoNot) {
  Shake shake;
  shake.add(8, 0.1F);
  shake.add(2, 1);
  for (const float bad : {0.0F, -1.0F, NAN, INFINITY}) {
    shake.add(bad, 9);
    shake.add(99, bad);
  }
  stage.update(shake);
  EXPECT_NEAR(length(shake.offset()), 8, 1e-3);
  stage.update(shake, 30);
  EXPECT_NEAR(length(shake.offset()), 4, 1e-3);
}

TEST_F(EffectsTest, SlowMotionEasesBackToExactlyNormal) {
  SlowMotion time;
  EXPECT_EQ(time.dt(), Tick::dt);
  time.slow(0.2F, 1);
  EXPECT_EQ(time.dt(), Tick::dt * 0.2F);
  std::vector<float> rates;
  for (int update = 0; update < 90; ++update) {
    stage.update(time);
    rates.push_back(time.rate());
  }
  EXPECT_TRUE(std::ranges::is_sorted(rates));
  EXPECT_NEAR(rates.at(29), 0.6F, 1e-3);
  EXPECT_EQ(rates.at(59), 1);
  EXPECT_EQ(rates.back(), 1);
}

TEST_F(EffectsTest, SlowMotionMayStopTimeButNotReverseIt) {
  SlowMotion time;
  time.slow(0.5F, 0);
  EXPECT_EQ(time.rate(), 1);
  time.slow(0, 0.1F);
  for (const float rate : {-1.0F, NAN, INFINITY})
    EXPECT_THAT(failure([&] { time.slow(rate, 1); }), HasSubstr("time cannot run"));
  EXPECT_EQ(time.dt(), 0);
  stage.update(time, 7);
  EXPECT_EQ(time.rate(), 1);
}

TEST_F(EffectsTest, AFlashFillsTheScreenAndFadesInExactlyItsTime) {
  Flash flash;
  flash.fire({200, 0, 0}, 4 * Tick::dt);
  stage.update(flash);
  const Record first = drawn(flash).at(0);
  EXPECT_THAT(first.points, ElementsAre(Vec2{}, Vec2{320, 0}, Vec2{0, 180}, Vec2{320, 180}));
  EXPECT_EQ(first.color, (Color{200, 0, 0}));
  for (const float strength : {0.75F, 0.5F, 0.25F}) {
    stage.update(flash);
    EXPECT_NEAR(flash.strength(), strength, 1e-5);
    EXPECT_NEAR(drawn(flash).at(0).color.a, 255 * strength, 1);
  }
  stage.update(flash);
  EXPECT_THAT(drawn(flash), IsEmpty());
}

TEST_F(EffectsTest, AGlowReachesItsRadiusWhateverTheSizeOfItsPictureAndAddsItsLight) {
  const Image spot(Bitmap({8, 8}));
  DrawList list;
  list.record({.game = {320, 180}}, Random(),
              [&](const Canvas& canvas) { draw_glow(canvas, spot, {100, 50}, 20, colors::gold); });
  const auto& run = list.runs().front();
  const Record glow = list.records(run).front();
  EXPECT_THAT(glow.points, ElementsAre(Vec2{80, 30}, Vec2{120, 30}, Vec2{80, 70}, Vec2{120, 70}));
  EXPECT_EQ(glow.color, colors::gold);
  EXPECT_EQ(list.state(run.state).pipeline.blend, canvas_blends[static_cast<int>(Blend::add)]);
}

TEST_F(EffectsTest, APlayerWhoHasTurnedFlashesOffSeesNone) {
  stage.tick.host.flashes = false;
  Flash flash;
  flash.fire(colors::white, 1);
  EXPECT_THAT(drawn(flash), IsEmpty());
  stage.update(flash);
  EXPECT_THAT(drawn(flash), IsEmpty());
}

}  // namespace
}  // namespace coinop
