// Each button has a name, which scripts and saves use and which is the same as LÖVE's, and a label, which menus show.
#include "coinop/buttons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "coinop/text.hpp"
#include "input/button_names.hpp"

namespace coinop {
namespace {

struct ButtonInfo {
  Button button;
  std::string name;
  std::string label;
};

struct NamedButton {
  Button button;
  const char* name;
  const char* label = nullptr;  // null if the label is just the capitalised name
};

// A key that types no character is numbered 128 plus its USB HID usage ID, which is also its SDL scancode.
constexpr Key usage(int number) { return static_cast<Key>(128 + number); }

// The first entry for a button holds its name. Any later entry is an alias.
// clang-format off
constexpr auto named_buttons = std::to_array<NamedButton>({
    {Key::space, "space"}, {Key::enter, "return"}, {Key::escape, "escape", "Esc"}, {Key::tab, "tab"},
    {Key::backspace, "backspace"}, {Key::del, "delete"}, {Key::insert, "insert"},
    {Key::up, "up"}, {Key::down, "down"}, {Key::left, "left"}, {Key::right, "right"},
    {Key::home, "home"}, {Key::end, "end"}, {Key::page_up, "pageup", "Page up"},
    {Key::page_down, "pagedown", "Page down"},
    {Key::left_shift, "lshift", "Left shift"}, {Key::right_shift, "rshift", "Right shift"},
    {Key::left_ctrl, "lctrl", "Left ctrl"}, {Key::right_ctrl, "rctrl", "Right ctrl"},
    {Key::left_alt, "lalt", "Left alt"}, {Key::right_alt, "ralt", "Right alt"},
    {Key::left_super, "lgui", "Left super"}, {Key::right_super, "rgui", "Right super"},
    {Key::caps_lock, "capslock", "Caps lock"}, {Key::num_lock, "numlock", "Num lock"},
    {Key::scroll_lock, "scrolllock", "Scroll lock"}, {Key::print_screen, "printscreen", "Print"}, {Key::pause, "pause"},
    {Key::keypad0, "kp0", "Num 0"}, {Key::keypad_point, "kp.", "Num ."}, {Key::keypad_divide, "kp/", "Num /"},
    {Key::keypad_multiply, "kp*", "Num *"}, {Key::keypad_minus, "kp-", "Num -"}, {Key::keypad_plus, "kp+", "Num +"},
    {Key::keypad_enter, "kpenter", "Num enter"}, {usage(103), "kp=", "Num ="}, {usage(133), "kp,", "Num ,"},
    {usage(101), "application"}, {usage(102), "power"}, {usage(117), "help"}, {usage(118), "menu"},
    {usage(122), "undo"}, {usage(154), "sysreq"}, {usage(156), "clear"}, {usage(180), "currencyunit"},
    {usage(257), "mode"}, {usage(264), "www"}, {usage(265), "mail"}, {usage(266), "calculator"}, {usage(267), "computer"},
    {usage(268), "appsearch"}, {usage(269), "apphome"}, {usage(270), "appback"}, {usage(271), "appforward"},
    {usage(273), "apprefresh"}, {usage(274), "appbookmarks"},
    {Key::enter, "enter"}, {Key::escape, "esc"},

    {Mouse::left, "mouse1", "Left mouse"}, {Mouse::right, "mouse2", "Right mouse"},
    {Mouse::middle, "mouse3", "Middle mouse"}, {Mouse::back, "mouse4", "Mouse 4"},
    {Mouse::forward, "mouse5", "Mouse 5"},

    {Pad::a, "pad:a", "A"}, {Pad::b, "pad:b", "B"}, {Pad::x, "pad:x", "X"}, {Pad::y, "pad:y", "Y"},
    {Pad::back, "pad:back", "Back"}, {Pad::guide, "pad:guide", "Guide"}, {Pad::start, "pad:start", "Start"},
    {Pad::left_stick, "pad:leftstick", "LS"}, {Pad::right_stick, "pad:rightstick", "RS"},
    {Pad::left_shoulder, "pad:leftshoulder", "LB"}, {Pad::right_shoulder, "pad:rightshoulder", "RB"},
    {Pad::left_trigger, "pad:triggerleft", "LT"}, {Pad::right_trigger, "pad:triggerright", "RT"},
    {Pad::up, "pad:dpup", "D-pad up"}, {Pad::down, "pad:dpdown", "D-pad down"},
    {Pad::left, "pad:dpleft", "D-pad left"}, {Pad::right, "pad:dpright", "D-pad right"},
    {Pad::stick_up, "pad:lefty-", "Stick up"}, {Pad::stick_down, "pad:lefty+", "Stick down"},
    {Pad::stick_left, "pad:leftx-", "Stick left"}, {Pad::stick_right, "pad:leftx+", "Stick right"},
    {Pad::right_stick_up, "pad:righty-", "RS up"}, {Pad::right_stick_down, "pad:righty+", "RS down"},
    {Pad::right_stick_left, "pad:rightx-", "RS left"}, {Pad::right_stick_right, "pad:rightx+", "RS right"},
});
// clang-format on

std::vector<ButtonInfo> list_buttons() {
  std::vector<ButtonInfo> buttons;
  const auto add = [&](Button button, const std::string& name, const std::string& label = "") {
    buttons.push_back({button, name, label.empty() ? uppercase(name.substr(0, 1)) + name.substr(1) : label});
  };
  for (const auto& [button, name, label] : named_buttons) add(button, name, label == nullptr ? "" : label);
  for (char c = '!'; c <= '~'; ++c) {
    if (c < 'A' || c > 'Z') add(static_cast<Key>(c), std::string(1, c));
  }
  for (int n = 1; n <= 24; ++n) add(usage(n <= 12 ? 57 + n : 91 + n), fmt::format("f{}", n));
  for (int n = 1; n <= 9; ++n) add(usage(88 + n), fmt::format("kp{}", n), fmt::format("Num {}", n));
  return buttons;
}

const std::vector<ButtonInfo>& button_table() {
  static const std::vector<ButtonInfo> all = list_buttons();
  return all;
}

const ButtonInfo& info_of(Button button) {
  static const ButtonInfo none{};
  button.pad = 0;
  const auto found = std::ranges::find(button_table(), button, &ButtonInfo::button);
  return found == button_table().end() ? none : *found;
}

}  // namespace

std::optional<Button> Button::named(std::string_view name) {
  std::string normalised = lowercase(name);
  std::uint8_t pad = 0;
  if (normalised.starts_with("pad") && normalised.size() > 4 && normalised[3] >= '1' &&
      normalised[3] <= '0' + max_pads) {
    pad = normalised[3] - '0';
    normalised.erase(3, 1);
  }
  const auto found = std::ranges::find(button_table(), normalised, &ButtonInfo::name);
  if (found == button_table().end()) return std::nullopt;
  Button button = found->button;
  button.pad = pad;
  return button;
}

std::string Button::name() const {
  std::string name = info_of(*this).name;
  return pad == 0 || name.empty() ? name : fmt::format("pad{}{}", pad, name.substr(3));
}

const std::string& Button::label() const { return info_of(*this).label; }

std::vector<std::string_view> button_names() {
  std::vector<std::string_view> names;
  for (const ButtonInfo& info : button_table()) names.emplace_back(info.name);
  return names;
}

}  // namespace coinop
