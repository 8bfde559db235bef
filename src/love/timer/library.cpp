#include <algorithm>
#include <atomic>
#include <cmath>
#include <utility>

#include "love/libraries.hpp"
#include "love/thread/threads.hpp"

namespace coinop::love {
namespace {

// The length of the last frame, and the averages that LÖVE computes about once a second. Any thread may read them.
class Timer : public Module {
 public:
  explicit Timer(Game& game) : clock_(game.clock) {}

  double step() {
    if (!clock_.is_on_main_thread()) return delta;
    delta = clock_.lap();
    seconds_ += delta;
    ++steps_;
    if (seconds_ > 1) {
      frames_per_second = static_cast<int>(std::lround(steps_ / seconds_));
      average_delta = std::exchange(seconds_, 0) / std::exchange(steps_, 0);
    }
    return delta;
  }

  std::atomic<double> delta = 0;
  std::atomic<double> average_delta = 0;
  std::atomic<int> frames_per_second = 0;

 private:
  GameClock& clock_;
  // These two count from when the averages were last computed.
  double seconds_ = 0;
  int steps_ = 0;
};

void sleep_for(Game& game, Threads& threads, double seconds) {
  constexpr double longest_sleep = 1e6;
  if (!threads.scheduler.sleep(seconds)) game.clock.sleep(seconds > 0 ? std::min(seconds, longest_sleep) : 0);
}

}  // namespace

Library timer_library() {
  return {"timer",
          {fast("getTime", [](Game& game) { return game.clock.read(); }),
           {"step", [](Timer& timer) { return timer.step(); }},
           {"sleep", sleep_for},
           fast("getDelta", [](const Timer& timer) { return timer.delta.load(); }),
           {"getAverageDelta", [](const Timer& timer) { return timer.average_delta.load(); }},
           {"getFPS", [](const Timer& timer) { return timer.frames_per_second.load(); }}}};
}

}  // namespace coinop::love
