// While SDL's text input is on, an input method such as IBus takes letter and arrow keys before the game sees them.
#include "runtime/window_loop.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

// Has a text field for as long as Tab is held.
struct Typist {
  void update(Tick& tick) {
    if (tick.input.down(Key::tab)) name += tick.input.text();
  }
  void draw(Canvas& /*canvas*/) const {}

  std::string name;
};

struct TypistsLauncher {
  static void update(Tick& tick) { tick.host.launch = Program::of<Typist>({}); }
  void draw(Canvas& /*canvas*/) const {}
};

// Whether text input is on at the start, with Tab held, and once Tab has been let go.
std::vector<bool> text_input_in(const Program& program, RunOptions options = {}) {
  options.headless = true;  // so that no real saves are opened
  Window window = Window::offscreen();
  Devices devices(program.config().owns_window);
  Renderer renderer;
  Playhead playhead(program, options, RunInput::read(options), {});
  WindowLoop loop(window, devices, renderer, nullptr, playhead);
  std::vector<bool> states{has_text_input()};
  playhead.step();
  for (const Event& event : {Event::press(Key::tab), Event::release(Key::tab)}) {
    playhead.send(event);
    playhead.step();
    loop.step();
    states.push_back(has_text_input());
  }
  return states;
}

TEST(TextInput, IsOnOnlyWhileTheGameReadsText) {
  EXPECT_THAT(text_input_in(Program::of<Typist>({})), ElementsAre(false, true, false));
}

TEST(TextInput, FollowsAGameThatAnotherHasLaunched) {
  EXPECT_THAT(text_input_in(Program::of<TypistsLauncher>({})), ElementsAre(false, true, false));
}

TEST(TextInput, IsLeftToAGameThatOwnsItsWindow) {
  EXPECT_THAT(text_input_in(Program::of<Typist>({.owns_window = true})), ElementsAre(true, true, true));
}

TEST(TextInput, IsOffInAReplayWhoseKeysSteerIt) {
  const TempFolder home;
  const Program program = Program::of<Typist>({});
  {
    Playhead recorded(program, {.headless = true, .frames = 100, .record = home.path("run.rec")}, {}, {});
    recorded.send(Event::press(Key::tab));
    while (!recorded.is_done()) recorded.step();
    recorded.runner()->finish();
  }
  EXPECT_THAT(text_input_in(program, {.replay = home.path("run.rec")}), ElementsAre(false, false, false));
}

}  // namespace
}  // namespace coinop
