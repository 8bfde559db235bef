#include "input/button_names.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

void next_update(Input& input, std::initializer_list<Event> events = {}) {
  input.next_update();
  for (const Event& event : events) input.apply(event);
}

TEST(Input, PressedAndReleasedLastOneUpdate) {
  Input input;
  next_update(input, {Event::press(Key::a)});
  EXPECT_TRUE(input.pressed(Key::a) && input.down(Key::a) && !input.released(Key::a));
  next_update(input);
  EXPECT_TRUE(!input.pressed(Key::a) && input.down(Key::a));
  next_update(input, {Event::release(Key::a)});
  EXPECT_TRUE(!input.down(Key::a) && input.released(Key::a));
  next_update(input);
  EXPECT_FALSE(input.released(Key::a));
}

TEST(Input, LosingFocusReleasesHeldKeys) {
  Input input;
  next_update(input, {Event::press(Key::a), Event::press(Mouse::left)});
  next_update(input, {Event::blur()});
  EXPECT_TRUE(input.released(Key::a) && input.interrupted());
  EXPECT_FALSE(input.down(Key::a) || input.down(Mouse::left));
}

TEST(Input, AnUnpluggedPadIsReleasedAndItsLateEventsAreIgnored) {
  Input input;
  next_update(input, {Event::connect(1), Event::connect(2), Event::press({Pad::a, 1}), Event::press({Pad::b, 2})});
  EXPECT_TRUE(input.down(Button(Pad::a, 1)) && !input.down(Button(Pad::a, 2)) && input.down(Pad::b));
  next_update(input, {Event::disconnect(1), Event::press({Pad::x, 1})});
  EXPECT_FALSE(input.connected(1) || input.down(Pad::a) || input.down(Pad::x));
  EXPECT_TRUE(input.connected(2) && input.down(Pad::b));
}

TEST(Input, ActionsFollowTheirBindings) {
  Input input({{"jump", {Key::space, Pad::a}}, {"duck", {Key::down}}});
  next_update(input, {Event::press(Key::space), Event::press(Pad::a)});
  next_update(input, {Event::release(Key::space)});
  EXPECT_TRUE(input.down("jump") && !input.released("jump"));
  input.bind("jump", {Key::z});
  EXPECT_FALSE(input.down("jump"));
  EXPECT_EQ(failure([&] { input.down("jmup"); }), R"(error: there is no action "jmup"; use jump or duck)");
}

TEST(Input, SticksHaveADeadZoneAndDoNotChatter) {
  Input input;
  next_update(input, {Event::tilt(Pad::stick_right, 0.15F)});
  EXPECT_EQ(input.direction(), Vec2{});
  next_update(input, {Event::tilt(Pad::stick_right, 0.6F)});
  EXPECT_THAT(input.direction(), near({0.5F, 0}));
  next_update(input, {Event::tilt(Pad::stick_right, 0.45F)});
  EXPECT_TRUE(input.down(Pad::stick_right));
}

TEST(Input, DiagonalsAreNoFaster) {
  Input input;
  next_update(input, {Event::press(Key::left), Event::press(Key::s)});
  EXPECT_THAT(input.direction(), near({-0.7071F, 0.7071F}));
}

TEST(Input, AHeldButtonRepeats) {
  Input input;
  next_update(input, {Event::press(Key::down)});
  std::vector<int> repeats;
  for (int update = 0; update < 36; ++update, next_update(input)) {
    if (input.repeated(Key::down)) repeats.push_back(update);
  }
  EXPECT_THAT(repeats, ElementsAre(0, 22, 28, 34));
}

TEST(Buttons, EveryNameLeadsBackToItsButton) {
  for (const std::string_view name : button_names()) {
    const Button button = must(Button::named(uppercase(name)));
    EXPECT_EQ(Button::named(button.name()), button) << name;
  }
  EXPECT_EQ(Button::named("return"), Button(Key::enter));
  EXPECT_EQ(Button::named("lshift"), Button(Key::left_shift));
  EXPECT_EQ(Button(Pad::stick_left, 2).name(), "pad2:leftx-");
}

}  // namespace
}  // namespace coinop
