#include <benchmark/benchmark.h>
#include <coinop/random.hpp>
#include <coinop/spatial_index.hpp>

namespace {

// Each circle moves, then asks what it overlaps. The world grows with their number, so the crowding stays the same.
void index_move_and_query(benchmark::State& state) {
  struct Ball {
    coinop::Circle circle;
    coinop::Vec2 velocity;
    coinop::Collider collider{};
  };
  const float side = 40 * std::sqrt(static_cast<float>(state.range(0)));
  const coinop::Rect world{0, 0, side, side};
  coinop::Random random;
  coinop::SpatialIndex<int> index({.cell = 32, .wrap = world});
  std::vector<Ball> balls(state.range(0));
  for (Ball& ball : balls) {
    ball = {{random.point_in(world), 6}, coinop::heading(random.angle())};
    ball.collider = index.add(ball.circle, 0);
  }
  while (state.KeepRunning()) {
    for (Ball& ball : balls) {
      ball.circle.center = wrap(ball.circle.center + ball.velocity, world);
      index.move(ball.collider, ball.circle);
      benchmark::DoNotOptimize(index.overlapping(ball.circle));
    }
  }
}

BENCHMARK(index_move_and_query)->Arg(1'000)->Arg(10'000)->Unit(benchmark::kMillisecond);

}  // namespace
