// A game that fails in frame 3 in the way that its argument names. With none, it prints the keys that it is given.
#include <coinop/game.hpp>

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <thread>

namespace {

// The compiler cannot know that these never change, so it keeps the faults that depend on them.
volatile bool goes_deeper = true;
int* volatile nowhere = nullptr;

int recurse(const volatile int* above) {
  const volatile int depth = *above + 1;
  return goes_deeper ? recurse(&depth) + depth : 0;
}

[[gnu::no_sanitize("undefined"), gnu::noinline]] void write_nowhere() { *nowhere = 1; }

void fail(const std::string& way) {
  const int top = 0;
  if (way == "segfault") write_nowhere();
  if (way == "overflow") recurse(&top);
  if (way == "abort") std::abort();
  if (way == "thread") std::thread([] { throw std::runtime_error("lost in a thread"); }).join();
  if (way == "number") throw 42;
  if (way == "error") throw std::runtime_error("the hero fell out of the world");
}

struct Crasher {
  static void update(coinop::Tick& tick) {
    if (tick.input.pressed(coinop::Key::f3)) std::puts("F3");
    if (tick.input.pressed(coinop::Key::escape)) tick.host.quit = true;
    if (tick.frame == 1) std::puts("started");
    std::fflush(stdout);
    if (tick.frame == 3 && !tick.args.empty()) fail(tick.args.front());
  }
  void draw(coinop::Canvas& /*canvas*/) const {}
};

}  // namespace

int main(int argc, char** argv) { return coinop::run<Crasher>(argc, argv, {.title = "Crash Test", .size = {64, 64}}); }
