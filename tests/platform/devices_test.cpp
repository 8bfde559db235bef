#include "platform/devices.hpp"

#include <SDL.h>

#include "platform/joystick_model.hpp"
#include "platform/window.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

TEST(Letterbox, CentresTheGameInAnyWindow) {
  EXPECT_EQ(letterbox({800, 600}, {1920, 1080}, false), (Rect{240, 0, 1440, 1080}));
  EXPECT_EQ(letterbox({800, 600}, {400, 1000}, false), (Rect{0, 350, 400, 300}));
  EXPECT_EQ(letterbox({320, 180}, {1000, 600}, true), (Rect{20, 30, 960, 540}));
  EXPECT_EQ(letterbox({320, 180}, {160, 90}, true), (Rect{0, 0, 160, 90}));
}

// SDL's own virtual pad, which goes through the same events as a real one.
SDL_Joystick* plug_virtual_pad() {
  return SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 4, SDL_CONTROLLER_BUTTON_MAX, 0));
}

class DevicesTest : public testing::Test {
 protected:
  void SetUp() override {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    if (SDL_NumJoysticks() > 0) GTEST_SKIP() << "a real pad is plugged in";
  }

  std::vector<Event> poll() { return devices.poll(Transform::scaling({0.5F, 0.5F})); }

  Devices devices;
};

TEST_F(DevicesTest, TwoPadsAreDistinctAndOneCanLeaveWithEventsQueued) {
  SDL_Joystick* first = plug_virtual_pad();
  SDL_Joystick* second = plug_virtual_pad();
  EXPECT_THAT(poll(), ElementsAre(Event::connect(1), Event::connect(2)));
  SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_START, 1);
  SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_LEFTX, -32768);
  EXPECT_THAT(poll(),
              testing::UnorderedElementsAre(Event::press({Pad::start, 2}), Event::tilt({Pad::stick_left, 1}, 1)));

  SDL_Event late{};
  late.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN,
                  .timestamp = 0,
                  .which = SDL_JoystickInstanceID(first),
                  .button = 0,
                  .state = SDL_PRESSED,
                  .padding1 = 0,
                  .padding2 = 0};
  SDL_JoystickDetachVirtual(0);
  SDL_PushEvent(&late);
  const std::vector<Event> events = poll();
  EXPECT_THAT(events, testing::Contains(Event::disconnect(1)));
  EXPECT_THAT(events, Not(testing::Contains(testing::Field(&Event::value, 1))));

  plug_virtual_pad();
  EXPECT_THAT(poll(), ElementsAre(Event::connect(1)));
}

TEST_F(DevicesTest, InFullAPadIsAPlainJoystickThatTellsItsModel) {
  Devices raw(EventSet::raw);
  SDL_Joystick* pad = plug_virtual_pad();
  const JoystickModel model = must(JoystickModel::parse(raw.poll({}).at(0).detail));
  EXPECT_EQ(model.axes, 4);
  EXPECT_THAT(model.bindings, HasSubstr("start:b6"));
  SDL_JoystickSetVirtualButton(pad, 6, 1);
  EXPECT_THAT(raw.poll({}),
              ElementsAre(Event{.kind = Event::Kind::joystick_button, .button = {Pad::a, 1}, .value = 1, .index = 6}));
}

TEST_F(DevicesTest, InFullAnAxisNearItsMiddleOrEndIsThereAndOtherwiseExact) {
  Devices raw(EventSet::raw);
  SDL_Joystick* pad = plug_virtual_pad();
  raw.poll({});
  const std::vector<std::pair<Sint16, float>> readings{
      {16000, 0.48828125F},     {200, 0}, {32500, 1}, {-327, 0}, {-32500, -1}, {328, 328 / 32768.0F},
      {32440, 32440 / 32768.0F}};
  for (const auto& [position, value] : readings) {
    SDL_JoystickSetVirtualAxis(pad, 0, position);
    EXPECT_THAT(raw.poll({}), ElementsAre(testing::Field(&Event::value, value))) << position;
  }
}

class UnknownStick : public DevicesTest {
 protected:
  SDL_Joystick* plug_stick() {
    SDL_Joystick* stick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_ARCADE_STICK, 3, 10, 1));
    warning = warnings([this] { EXPECT_THAT(poll(), IsEmpty()); });
    return stick;
  }

  std::string warning;
};

TEST_F(UnknownStick, IsNamedAndPlaysAsAPad) {
  SDL_Joystick* stick = plug_stick();
  EXPECT_THAT(warning, HasSubstr("\"Virtual Arcade Stick\""));
  SDL_JoystickSetVirtualButton(stick, 0, 1);
  EXPECT_THAT(poll(), ElementsAre(Event::connect(1), Event::press({Pad::a, 1})));
  SDL_JoystickSetVirtualAxis(stick, 1, 32767);
  SDL_JoystickSetVirtualAxis(stick, 2, -32768);
  SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_LEFT);
  SDL_JoystickSetVirtualButton(stick, 9, 1);
  EXPECT_THAT(poll(), testing::UnorderedElementsAre(Event::press({Pad::stick_down, 1}), Event::press({Pad::left, 1}),
                                                    Event::press({Pad::start, 1})));
  SDL_JoystickDetachVirtual(0);
  EXPECT_THAT(poll(), testing::Contains(Event::disconnect(1)));
}

TEST_F(UnknownStick, TakesNoPlayersNumberUntilItIsUsed) {
  plug_stick();
  SDL_JoystickDetachVirtual(0);
  EXPECT_THAT(poll(), IsEmpty());
  SDL_Joystick* stick = plug_stick();
  EXPECT_EQ(warning, "");
  plug_virtual_pad();
  EXPECT_THAT(poll(), ElementsAre(Event::connect(1)));
  SDL_JoystickSetVirtualAxis(stick, 0, -32768);
  EXPECT_THAT(poll(), ElementsAre(Event::connect(2), Event::press({Pad::stick_left, 2})));
}

TEST_F(DevicesTest, APadBeyondTheLastNumberJoinsOnceOneIsFree) {
  SDL_Joystick* last = nullptr;
  for (int count = 0; count <= max_pads; ++count) last = plug_virtual_pad();
  EXPECT_EQ(poll().size(), std::size_t{max_pads});
  SDL_JoystickDetachVirtual(2);
  EXPECT_THAT(poll(), ElementsAre(Event::disconnect(3)));
  SDL_JoystickSetVirtualButton(last, SDL_CONTROLLER_BUTTON_A, 1);
  EXPECT_THAT(poll(), ElementsAre(Event::connect(3), Event::press({Pad::a, 3})));
}

TEST_F(DevicesTest, TranslatesKeysTheMouseAndFocus) {
  const auto push_key = [](SDL_Keycode symbol, SDL_Scancode place, Uint8 repeat) {
    SDL_Event event{};
    event.key.type = SDL_KEYDOWN;
    event.key.state = SDL_PRESSED;
    event.key.repeat = repeat;
    event.key.keysym.sym = symbol;
    event.key.keysym.scancode = place;
    SDL_PushEvent(&event);
  };
  push_key(SDLK_LEFT, SDL_SCANCODE_LEFT, 0);
  push_key(SDLK_LEFT, SDL_SCANCODE_LEFT, 1);
  push_key(U'ч', SDL_SCANCODE_X, 0);
  SDL_Event event{};
  event.motion.type = SDL_MOUSEMOTION;
  event.motion.x = 100;
  event.motion.y = 61;
  SDL_PushEvent(&event);
  event.window.type = SDL_WINDOWEVENT;
  event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
  SDL_PushEvent(&event);
  EXPECT_THAT(poll(),
              ElementsAre(Event::press(Key::left), Event::press(Key::x), Event::mouse({50, 30.5F}), Event::blur()));
}

}  // namespace
}  // namespace coinop
