#include "app/frame_pacer.hpp"

#include <utility>

#include "support/support.hpp"

namespace coinop {
namespace {

std::vector<int> updates_for(FramePacer& pacer, double milliseconds, int frames) {
  std::vector<int> updates(frames);
  for (int& count : updates) count = pacer.advance(milliseconds / 1000).updates;
  return updates;
}

TEST(FramePacer, OneShortFrameNeitherSkipsNorDoublesAnUpdate) {
  FramePacer pacer(60);
  EXPECT_THAT(updates_for(pacer, 16.6, 600), testing::Each(1));
  EXPECT_THAT(updates_for(pacer, 2.6, 1), ElementsAre(1));
  EXPECT_THAT(updates_for(pacer, 16.6, 6000), testing::Each(1));
}

TEST(FramePacer, AJitteryClockStillGivesOneUpdateAFrame) {
  FramePacer pacer(60);
  Random random(1);
  double last_error = 0;
  for (int frame = 0; frame < 6000; ++frame) {
    const double error = random.real(-0.0001F, 0.0001F) * (frame % 50 == 0 ? 40.0 : 1.0);
    ASSERT_EQ(pacer.advance(1 / 59.94 + error - std::exchange(last_error, error)).updates, 1) << frame;
  }
}

TEST(FramePacer, AStallIsNotCaughtUp) {
  FramePacer pacer(60);
  updates_for(pacer, 16.6, 60);
  EXPECT_THAT(updates_for(pacer, 5000, 1), ElementsAre(1));
  EXPECT_THAT(updates_for(pacer, 16.6, 600), testing::Each(1));
}

TEST(FramePacer, MotionIsEvenOnAnyDisplay) {
  for (const int hertz : {30, 50, 60, 75, 120, 144, 165, 240}) {
    FramePacer pacer(hertz);
    int updates = 0;
    for (int frame = 1; frame <= 10 * hertz; ++frame) {
      const FramePacer::Step step = pacer.advance(1.0 / hertz);
      updates += step.updates;
      ASSERT_NEAR(updates - 1 + double{step.progress}, frame * 60.0 / hertz, 1e-4) << hertz << " Hz, frame " << frame;
    }
  }
}

TEST(FramePacer, KeepsRealTimeWhenFramesAreUnevenOrNotAsPromised) {
  for (const auto& pattern : std::vector<std::vector<double>>{{25}, {7}, {10, 30}, {16.67, 16.67, 33.3}}) {
    FramePacer pacer(60);
    int updates = 0;
    double seconds = 0;
    for (std::size_t frame = 0; seconds < 60; ++frame) {
      seconds += pattern[frame % pattern.size()] / 1000;
      updates += pacer.advance(pattern[frame % pattern.size()] / 1000).updates;
    }
    EXPECT_NEAR(updates, 3600, 40) << pattern.front();
  }
}

struct Showing {
  double lost = 0;        // game time that has fallen behind real time, in updates
  double unevenness = 0;  // the most that a frame moved by other than whole refreshes, as a share of one
  int stood_still = 0;    // frames that showed no motion
};

// Two minutes on a display that misses this share of its refreshes, with a clock that is read up to `jitter` late.
Showing show_on(double hertz, float missed, float jitter) {
  FramePacer pacer(static_cast<int>(std::lround(hertz)));
  Random random(1);
  Showing showing;
  int updates = 0;
  double clock = 0;
  double shown = 0;
  for (int refresh = 1; refresh < 120 * hertz; ++refresh) {
    if (random.chance(missed)) continue;
    const double now = refresh / hertz + random.real(0, jitter);
    const FramePacer::Step step = pacer.advance(now - std::exchange(clock, now));
    updates += step.updates;
    const double before = std::exchange(shown, updates - 1 + double{step.progress});
    const double refreshes = (shown - before) * hertz / 60;
    showing.unevenness = std::max(showing.unevenness, std::abs(refreshes - std::round(refreshes)));
    showing.stood_still += refreshes < 0.5 ? 1 : 0;
    showing.lost = now * 60 - shown;
  }
  return showing;
}

TEST(FramePacer, KeepsRealTimeAndEvenMotionWhenRefreshesAreMissed) {
  for (const double hertz : {50.0, 59.94, 60.0, 75.0, 100.0, 119.88, 120.0, 143.86, 144.0, 165.0, 240.0}) {
    for (const float missed : {0.0F, 0.01F, 0.1F}) {
      for (const float jitter : {0.0F, 0.001F}) {
        SCOPED_TRACE(testing::Message() << hertz << " Hz, " << missed << " missed, jitter " << jitter);
        const Showing showing = show_on(hertz, missed, jitter);
        // These two set the game's pace, which is then a thousandth slow.
        const double by_design = hertz == 59.94 || hertz == 119.88 ? 7.2 : 0;
        EXPECT_NEAR(showing.lost, by_design, 4.5);
        EXPECT_LT(showing.unevenness, 0.25);
        EXPECT_EQ(showing.stood_still, 0);
      }
    }
  }
}

TEST(FramePacer, AVerySlowMachinePlaysInSlowMotion) {
  FramePacer pacer(60);
  updates_for(pacer, 400, 10);
  EXPECT_THAT(updates_for(pacer, 400, 10), testing::Each(6));
}

}  // namespace
}  // namespace coinop
