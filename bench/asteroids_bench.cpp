#include <benchmark/benchmark.h>
#include <coinop/session.hpp>

#include "asteroids/asteroids.hpp"

namespace {

// Ten minutes of play, loading included. With `hashed`, each frame is also drawn to a list and hashed.
void asteroids_autoplay(benchmark::State& state, bool hashed) {
  constexpr int frames = 36'000;
  while (state.KeepRunning()) {
    coinop::Session session(asteroids::program());
    while (session.frame() < frames) {
      session.autoplay();
      session.step();
      if (hashed) benchmark::DoNotOptimize(session.hash());
    }
  }
  state.counters["times_real_time"] = {frames * coinop::Tick::dt, benchmark::Counter::kIsIterationInvariantRate};
}

BENCHMARK_CAPTURE(asteroids_autoplay, headless, false)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(asteroids_autoplay, every_frame_hashed, true)->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
