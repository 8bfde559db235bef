#pragma once

#include <cstdlib>

#include "allocations/tally.hpp"
#include "audio/speaker.hpp"
#include "draw/renderer.hpp"
#include "platform/window.hpp"
#include "support/support.hpp"

namespace coinop {

// Runs whole frames: input, update, sound, drawing and the GL calls.
class Rig {
  static Window context_that_draws_nothing() {
    setenv("GALLIUM_NOOP", "1", 1);
    return Window::offscreen();
  }

  Window context_ = context_that_draws_nothing();
  Renderer renderer_;
  DrawList list_;
  std::unique_ptr<Speaker> speaker_ = Speaker::loopback();
  std::vector<float> samples_ = std::vector<float>(2 * Speaker::loopback_rate / updates_per_second);

 public:
  explicit Rig(const Program& game) : driver(game, {.speaker = speaker_.get()}) {}

  void frame(bool is_drawn = true) {
    session.step();
    speaker_->render(samples_);
    if (!is_drawn) return;
    const Size size = session.config().size;
    list_.record({.game = size}, Random(), [this](const Canvas& canvas) { session.draw(canvas); });
    renderer_.render(list_, size);
  }
  void run(int frames) {
    while (frames-- > 0) frame();
  }
  // The bot plays, and few frames are drawn.
  void skim(int frames) {
    while (frames-- > 0) {
      session.autoplay();
      frame(frames % 30 == 0);
    }
  }

  Driver driver;
  Session& session = driver.session();
};

// bench/run prints these.
inline void record_for_bench(const std::string& work, int frames, int frames_without, const Tally& tally) {
  testing::Test::RecordProperty("work", work);
  testing::Test::RecordProperty("frames", frames);
  testing::Test::RecordProperty("frames_without", frames_without);
  testing::Test::RecordProperty("framework", tally.framework);
  testing::Test::RecordProperty("game", tally.game);
}

}  // namespace coinop
