// While SDL's text input is on, an input method such as IBus takes letter and arrow keys before the game sees them.
#include <SDL.h>

#include "app/window_loop.hpp"
#include "platform/keys.hpp"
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
  Devices devices(WindowPolicy::of(program.config()).event_set());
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

// Has a field for plain text for as long as Tab is held. It reports all the text that reaches it, in the field or not.
struct PlainTypist {
  void update(Tick& tick) {
    if (tick.input.down(Key::tab)) tick.input.plain_text();
    for (const Event& event : tick.events) {
      if (event.kind == Event::Kind::text) heard += static_cast<char>(event.letter);
    }
  }
  void draw(Canvas& /*canvas*/) const {}
  void report(Data& values) const { values.set("heard", heard); }

  std::string heard;
};

TEST(TextInput, PlainTextComesFromTheKeysWhileItIsRead) {
  const Program program = Program::of<PlainTypist>({});
  const RunOptions options{.headless = true};
  Window window = Window::offscreen();
  Devices devices;
  Renderer renderer;
  Playhead playhead(program, options, RunInput::read(options), {});
  WindowLoop loop(window, devices, renderer, nullptr, playhead);
  const auto send_key = [&](SDL_EventType type, SDL_Keycode symbol, bool is_repeat = false) {
    SDL_Event event{};
    event.key.type = type;
    event.key.state = type == SDL_KEYDOWN ? SDL_PRESSED : SDL_RELEASED;
    event.key.repeat = is_repeat ? 1 : 0;
    event.key.keysym.sym = symbol;
    event.key.keysym.scancode = SDL_GetScancodeFromKey(symbol);
    SDL_PushEvent(&event);
    // The loop reads the devices, and later asks the game what it wants. It updates the game only when time has passed.
    loop.step();
    playhead.step();
    loop.step();
    EXPECT_FALSE(has_text_input());
  };
  send_key(SDL_KEYDOWN, SDLK_a);
  send_key(SDL_KEYDOWN, SDLK_TAB);
  send_key(SDL_KEYDOWN, SDLK_b);
  send_key(SDL_KEYDOWN, SDLK_b, true);
  send_key(SDL_KEYUP, SDLK_b);
  playhead.send(Event::press(Key::c));
  playhead.send(Event::text('d'));
  send_key(SDL_KEYUP, SDLK_TAB);
  send_key(SDL_KEYDOWN, SDLK_e);
  EXPECT_EQ(playhead.runner()->session().report()["heard"].text(), "bbd");
}

TEST(TextInput, PlainLettersFollowTheLayoutAndTheModifiers) {
  EXPECT_EQ(typed_character('a', SDL_SCANCODE_Q, 0), 'a');
  EXPECT_EQ(typed_character('z', SDL_SCANCODE_Y, KMOD_LSHIFT), 'Z');
  EXPECT_EQ(typed_character('z', SDL_SCANCODE_Z, KMOD_CAPS), 'Z');
  EXPECT_EQ(typed_character('z', SDL_SCANCODE_Z, KMOD_CAPS | KMOD_RSHIFT), 'z');
  EXPECT_EQ(typed_character(' ', SDL_SCANCODE_SPACE, KMOD_LSHIFT), ' ');
  EXPECT_EQ(typed_character('-', SDL_SCANCODE_SLASH, 0), '-');
  EXPECT_EQ(typed_character('&', SDL_SCANCODE_1, KMOD_LSHIFT), '1');
  EXPECT_EQ(typed_character(';', SDL_SCANCODE_COMMA, KMOD_LSHIFT), '.');
  EXPECT_EQ(typed_character('/', SDL_SCANCODE_SLASH, KMOD_LSHIFT), '?');
  EXPECT_EQ(typed_character(U'\u00DF', SDL_SCANCODE_MINUS, KMOD_LSHIFT), '?');
  EXPECT_EQ(typed_character(SDLK_KP_0, SDL_SCANCODE_KP_0, KMOD_NUM), '0');
  EXPECT_EQ(typed_character(SDLK_KP_MINUS, SDL_SCANCODE_KP_MINUS, 0), '-');

  EXPECT_EQ(typed_character(SDLK_KP_4, SDL_SCANCODE_KP_4, 0), std::nullopt);
  EXPECT_EQ(typed_character(SDLK_KP_ENTER, SDL_SCANCODE_KP_ENTER, KMOD_NUM), std::nullopt);
  EXPECT_EQ(typed_character(SDLK_RETURN, SDL_SCANCODE_RETURN, 0), std::nullopt);
  EXPECT_EQ(typed_character(SDLK_DELETE, SDL_SCANCODE_DELETE, 0), std::nullopt);
  EXPECT_EQ(typed_character('c', SDL_SCANCODE_C, KMOD_LCTRL), std::nullopt);
  EXPECT_EQ(typed_character('.', SDL_SCANCODE_PERIOD, KMOD_LSHIFT), std::nullopt);
  EXPECT_EQ(typed_character(U'\u00F6', SDL_SCANCODE_SEMICOLON, 0), std::nullopt);
}

}  // namespace
}  // namespace coinop
