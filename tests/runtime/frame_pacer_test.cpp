#include "runtime/frame_pacer.hpp"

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

TEST(FramePacer, AVerySlowMachinePlaysInSlowMotion) {
  FramePacer pacer(60);
  updates_for(pacer, 400, 10);
  EXPECT_THAT(updates_for(pacer, 400, 10), testing::Each(6));
}

}  // namespace
}  // namespace coinop
