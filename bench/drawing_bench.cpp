#include <benchmark/benchmark.h>

#include "draw/renderer.hpp"
#include "platform/window.hpp"

namespace {

// Moving, turning, tinted sprites that take turns among `range(0)` images: game loop, draw list and GL calls.
void sprites_50000(benchmark::State& state) {
  using namespace coinop;
  constexpr Size screen{800, 600};
  struct Sprite {
    Vec2 position;
    Color tint;
    const Image* image;
  };
  Window context = Window::offscreen();
  Renderer renderer;
  const Target target(screen);
  Random random;
  std::vector<Image> images;
  while (std::ssize(images) < state.range(0)) images.emplace_back(Bitmap({16, 16}, colors::white));
  std::vector<Sprite> sprites(50'000);
  for (Sprite& sprite : sprites)
    sprite = {random.point_in({0, 0, 800, 600}), Color::hsv(random.real(), 1, 1), &random.pick(images)};

  DrawList list;
  float angle = 0;
  const auto draw_sprites = [&](const Canvas& canvas) {
    for (Sprite& sprite : sprites) {
      const float x = sprite.position.x < 800 ? sprite.position.x + 1 : 0;
      const float y = sprite.position.y;
      sprite.position.x = x;
      canvas.sprite(*sprite.image, {x, y}, {.origin = Align::center, .angle = angle + y, .tint = sprite.tint});
    }
  };
  while (state.KeepRunning()) {
    angle += 0.01F;
    list.record({.game = screen}, random, [&](const Canvas& canvas) { canvas.draw_to(target, draw_sprites); });
    renderer.render_targets(list);
    context.present();
  }
  state.counters["draw_calls"] = renderer.draw_calls();
}

BENCHMARK(sprites_50000)->ArgName("images")->Arg(1)->Arg(16)->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
