#include "asteroids/controls.hpp"

#include <algorithm>

namespace asteroids {
namespace {

Controls read_controls(coinop::Callback<float(std::string_view)> value,
                       coinop::Callback<bool(std::string_view)> is_down) {
  return {value("turn_right") - value("turn_left"), is_down("thrust"), is_down("fire"), is_down("hyper_jump")};
}

void each_action(const Controls& controls, coinop::Callback<void(std::string_view)> visit) {
  if (controls.turn != 0) visit(controls.turn < 0 ? "turn_left" : "turn_right");
  if (controls.thrust) visit("thrust");
  if (controls.fire) visit("fire");
  if (controls.hyperspace) visit("hyper_jump");
}

// The keys of every share, and then the first player's buttons, which stand for those of any pad.
void each_button(const coinop::Input& input, std::string_view action, coinop::Callback<void(coinop::Button)> visit) {
  for (const coinop::ControlScheme& scheme : input.schemes()) {
    for (const coinop::Button button : std::ranges::find(scheme.actions, action, &coinop::Action::name)->buttons)
      visit(button);
    if (scheme.device == coinop::Device::pad) return;
  }
}

}  // namespace

coinop::Config with_controls(coinop::Config config) {
  using coinop::Key;
  using coinop::Pad;
  config.actions = {{"turn_left", {Key::left, Key::a, Pad::stick_left, Pad::left}},
                    {"turn_right", {Key::right, Key::d, Pad::stick_right, Pad::right}},
                    {"thrust", {Key::up, Key::w, Pad::b, Pad::left_trigger, Pad::up}},
                    {"fire", {Key::x, Key::space, Pad::a, Pad::right_trigger}},
                    {"hyper_jump", {Key::down, Key::s, Pad::x, Pad::right_shoulder}}};
  const auto share = [](Key left, Key right, Key thrust, Key fire, Key hyperspace) {
    return std::vector<coinop::Action>{{"turn_left", {left}},
                                       {"turn_right", {right}},
                                       {"thrust", {thrust}},
                                       {"fire", {fire}},
                                       {"hyper_jump", {hyperspace}}};
  };
  config.players = {.count = 2,
                    .keyboards = {share(Key::left, Key::right, Key::up, Key::space, Key::down),
                                  share(Key::a, Key::d, Key::w, Key::x, Key::s)}};
  return config;
}

Controls controls_of(const coinop::PlayerInput& player) {
  return read_controls([&](std::string_view action) { return player.value(action); },
                       [&](std::string_view action) { return player.down(action); });
}

void hold(coinop::Bot& bot, int player, const Controls& controls) {
  each_action(controls, [&](std::string_view action) { bot.hold(player, action); });
}

Controls controls_of(const coinop::Input& input) {
  return read_controls(
      [&](std::string_view action) {
        float highest = 0;
        each_button(input, action, [&](coinop::Button button) { highest = std::max(highest, input.value(button)); });
        return highest;
      },
      [&](std::string_view action) {
        bool is_down = false;
        each_button(input, action, [&](coinop::Button button) { is_down = is_down || input.down(button); });
        return is_down;
      });
}

void hold(coinop::Bot& bot, const coinop::Input& input, const Controls& controls) {
  each_action(controls, [&](std::string_view action) {
    bool is_first = true;
    each_button(input, action, [&](coinop::Button button) {
      if (is_first) bot.hold(button);
      is_first = false;
    });
  });
}

}  // namespace asteroids
