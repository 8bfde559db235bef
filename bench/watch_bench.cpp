#include <benchmark/benchmark.h>

#include <thread>

#include "devtools/file_watcher.hpp"
#include "draw/renderer.hpp"
#include "files/disk.hpp"
#include "files/temporary_folder.hpp"
#include "love/program/program.hpp"
#include "platform/window.hpp"

namespace {

// From saving main.lua, a minute into play, until the picture of that moment is there again.
void watch_after_a_minute(benchmark::State& state) {
  using namespace coinop;
  constexpr int minute = 60 * updates_per_second;
  const TemporaryFolder folder;
  const std::string source = read_file(WATCH_GAME "/main.lua", 1U << 20U);
  const auto save = [&] { write_file(folder.path("main.lua"), source); };
  save();

  const Window context = Window::offscreen();
  Renderer renderer;
  const RunOptions options{.headless = true, .watch = true};
  Playhead playhead(love::program(folder.path(), options), options, {}, {},
                    {.poll_edit = watch_game({folder.path()}, options)});
  for (int frame = 0; frame < minute; ++frame) {
    if (frame % 20 == 0) playhead.send(Event::tilt(Key::left, frame % 40 == 0 ? 1 : 0));
    playhead.step();
  }
  const std::string before = playhead.runner()->state();

  while (state.KeepRunning()) {
    save();
    while (!playhead.poll_edit()) std::this_thread::sleep_for(std::chrono::duration<float>(Tick::dt));
    playhead.reload();
    playhead.catch_up(std::chrono::minutes(1));
    const Size size = playhead.config().size;
    benchmark::DoNotOptimize(renderer.capture(playhead.runner()->draw({.game = size}), size));
  }
  if (playhead.frame() != minute || playhead.runner()->state() != before) state.SkipWithError("it came back elsewhere");
}
BENCHMARK(watch_after_a_minute)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(5);

}  // namespace
