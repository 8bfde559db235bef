#include "kit/stage.hpp"

namespace coinop {
namespace {

class Rebinding : public testing::Test {
 protected:
  Rebinding() {
    input.bind("p1_jump", {Button(Pad::a, 1), Key::w});
    input.bind("p2_jump", {Button(Pad::a, 2), Key::up});
    input.bind("p2_fire", {Button(Pad::x, 2)});
    input.bind("map", {Pad::back});
    input.bind("p2_duck", {Key::down});
  }

  // As a save names them.
  std::string bound(std::string_view action) const {
    std::string names;
    for (const Button button : input.buttons(action)) names += (names.empty() ? "" : " ") + button.name();
    return names;
  }

  // Chooses a row of the keys screen, and presses a button for it.
  void press_on_screen(int row, Button button) {
    const Theme theme;
    KeysScreen screen(theme, settings, input);
    std::vector<Button> taps(row, Key::down);
    taps.insert(taps.end(), {Key::enter, button});
    for (const Button tapped : taps) {
      input.next_update();
      input.apply(Event::press(tapped));
      input.apply(Event::release(tapped));
      screen.update(stage.tick);
    }
  }

  Stage stage;
  Input& input = stage.tick.input;
  Settings settings{stage.tick};
};

TEST_F(Rebinding, KeepsThePadsNumberAndSavesIt) {
  settings.rebind("p2_jump", Button(Pad::y, 2));
  EXPECT_EQ(bound("p2_jump"), "pad2:y up");
  EXPECT_THAT(Settings(stage.tick).values().keys.at("p2_jump"), ElementsAre(Button(Pad::y, 2), Key::up));
  input.apply(Event::press({Pad::y, 1}));
  EXPECT_FALSE(input.down("p2_jump"));
}

TEST_F(Rebinding, TwoPlayersCanHaveTheSameButtonEachOnTheirOwnPad) {
  settings.rebind("p1_jump", Button(Pad::x, 1));
  EXPECT_EQ(bound("p2_fire"), "pad2:x");
  settings.rebind("p2_jump", Button(Pad::x, 2));
  EXPECT_EQ(bound("p1_jump"), "pad1:x w");
  EXPECT_EQ(bound("p2_fire"), "pad2:a");
}

TEST_F(Rebinding, LeavesAnActionsButtonsOnOtherPads) {
  input.bind("p2_fire", {Button(Pad::x, 2), Button(Pad::x, 3)});
  settings.rebind("p2_fire", Button(Pad::right_trigger, 3));
  EXPECT_EQ(bound("p2_fire"), "pad3:triggerright pad2:x");
}

TEST_F(Rebinding, AButtonOfAnyPadIsTakenFromEveryPlayer) {
  settings.rebind("map", Pad::a);
  EXPECT_EQ(bound("p1_jump"), "pad1:back w");
  EXPECT_EQ(bound("p2_jump"), "pad2:back up");
}

TEST_F(Rebinding, OnePlayerTakesAButtonOfAnyPadFromTheirOwnPadAlone) {
  settings.rebind("p2_fire", Button(Pad::back, 2));
  EXPECT_EQ(bound("map"), "pad2:x pad1:back pad3:back pad4:back pad5:back pad6:back pad7:back pad8:back");
  EXPECT_EQ(button_labels(input.buttons("map"), true), "Back / Pad 2: X");
}

TEST_F(Rebinding, TheKeysScreenLeavesEachActionOnItsOwnPad) {
  press_on_screen(1, Button(Pad::y, 2));
  EXPECT_EQ(bound("p2_jump"), "pad2:y up");
  press_on_screen(2, Button(Pad::b, 1));
  EXPECT_EQ(bound("p2_fire"), "pad2:b");
  press_on_screen(3, Button(Pad::guide, 2));
  EXPECT_EQ(bound("map"), "pad:guide");
  press_on_screen(4, Button(Pad::right_stick_down, 2));
  EXPECT_EQ(bound("p2_duck"), "pad2:righty+ down");
}

TEST_F(Rebinding, TheKeysScreenMendsASaveThatHasLostThePadsNumber) {
  settings.set({.keys = {{"p2_jump", {Pad::y}}}});
  press_on_screen(1, Button(Pad::y, 2));
  EXPECT_EQ(bound("p2_jump"), "pad2:y");
}

TEST_F(Rebinding, AKeyThatCouldNotBeSavedIsRefused) {
  const auto volume_up = static_cast<Key>(128 + 128);
  press_on_screen(0, volume_up);
  EXPECT_THAT(failure([&] { settings.rebind("p1_jump", volume_up); }), HasSubstr("a button that has no name"));
  EXPECT_THAT(failure([&] { settings.rebind("p1_jump", Button(Pad::a, 9)); }), HasSubstr("a button that has no name"));
  EXPECT_EQ(bound("p1_jump"), "pad1:a w");
}

TEST(ButtonLabels, NameANumberedPadOnce) {
  const std::vector<Button> buttons{{Pad::up, 2}, Key::w, {Pad::stick_up, 2}};
  EXPECT_EQ(button_labels(buttons, true), "Pad 2: D-pad up / Stick up");
  EXPECT_EQ(button_labels(buttons, false), "W");
}

}  // namespace
}  // namespace coinop
