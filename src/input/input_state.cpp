#include "input/input_state.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace coinop {
namespace {

// No real input has a longer list, or a point that is farther off.
constexpr std::size_t longest_state_list = 512;
constexpr float farthest_state_point = 1e6F;

std::span<const Data> short_list(const Data& list) {
  const auto items = list.kind() == Data::Kind::table ? list.fields() : list.items();
  if (items.size() > longest_state_list) list.fail("is too long");
  return items;
}

const Data& item_at(const Data& list, std::size_t index) {
  if (index >= list.items().size()) list.fail("is too short");
  return list.items()[index];
}

// A double holds a float exactly, so no digits are lost on the way.
Data point_data(Vec2 point) { return Data::list({double{point.x}, double{point.y}}); }

Vec2 point_from(const Data& point) {
  const auto side = [&](std::size_t index) {
    return item_at(point, index).number(-farthest_state_point, farthest_state_point);
  };
  return {side(0), side(1)};
}

Button button_from(const Data& name) {
  const auto button = Button::named(name.text());
  if (!button) name.fail("is not the name of a key or button");
  return *button;
}

Data button_names_data(std::span<const Button> buttons) {
  Data names = Data::list();
  for (const Button button : buttons) {
    if (!button.name().empty()) names.add(button.name());
  }
  return names;
}

std::vector<Button> buttons_from(const Data& names) {
  std::vector<Button> buttons;
  for (const Data& name : short_list(names)) buttons.push_back(button_from(name));
  return buttons;
}

Data actions_data(std::span<const Action> actions) {
  Data table = Data::table();
  for (const Action& action : actions) table.set(action.name, button_names_data(action.buttons));
  return table;
}

Data finger_data(const Finger& finger) {
  return Data::list({finger.id, point_data(finger.position), point_data(finger.start), point_data(finger.motion),
                     double{finger.pressure}, finger.pressed, finger.released});
}

Finger finger_from(const Data& row) {
  return {item_at(row, 0).integer(1, max_fingers),
          point_from(item_at(row, 1)),
          point_from(item_at(row, 2)),
          point_from(item_at(row, 3)),
          item_at(row, 4).number(0, 1),
          item_at(row, 5).boolean(),
          item_at(row, 6).boolean()};
}

// A letter is a number, and a key is a name.
Data keystrokes_data(std::span<const Keystroke> keystrokes, bool with_text) {
  Data list = Data::list();
  for (const Keystroke& stroke : keystrokes.first(std::min(keystrokes.size(), longest_state_list))) {
    if (stroke.letter != 0 && with_text) list.add(static_cast<std::int64_t>(stroke.letter));
    if (stroke.letter == 0 && !Button(stroke.key).name().empty()) list.add(Button(stroke.key).name());
  }
  return list;
}

Keystroke keystroke_from(const Data& stroke) {
  if (stroke.kind() == Data::Kind::text) return {.key = static_cast<Key>(button_from(stroke).code)};
  return {.letter = static_cast<char32_t>(stroke.integer(1, 0x10FFFF))};
}

}  // namespace

bool InputState::same_devices(const Input& a, const Input& b) {
  const auto contact = [](const Input::Contact& c) {
    return std::tie(c.button, c.value, c.updates_held, c.held, c.pressed, c.released, c.repeats, c.is_repeat_due);
  };
  const auto slot = [](const Input::Slot& s) { return std::tie(s.keyboard, s.pad, s.has_joined, s.just_joined); };
  const auto finger = [](const Finger& f) {
    return std::tie(f.id, f.position, f.start, f.motion, f.pressure, f.pressed, f.released);
  };
  const auto rest = [](const Input& i) {
    return std::tie(i.presses_, i.ports_, i.text_, i.composition_, i.mouse_, i.mouse_motion_, i.wheel_, i.last_pad_,
                    i.last_device_, i.mouse_moved_, i.interrupted_, i.is_editing_text_);
  };
  // The keystrokes follow from the presses and the text.
  return rest(a) == rest(b) && std::ranges::equal(a.contacts_, b.contacts_, {}, contact, contact) &&
         std::ranges::equal(a.slots_, b.slots_, {}, slot, slot) &&
         std::ranges::equal(a.fingers_, b.fingers_, {}, finger, finger);
}

Data InputState::save_devices(const Input& input, bool with_text) {
  Data contacts = Data::list();
  for (const Input::Contact& c : input.contacts_) {
    if (c.button.name().empty()) continue;
    contacts.add(Data::list(
        {c.button.name(), double{c.value}, c.updates_held, c.held, c.pressed, c.released, c.repeats, c.is_repeat_due}));
  }
  Data ports = Data::list();
  for (const Input::Port port : input.ports_) ports.add(static_cast<int>(port));
  Data players = Data::list();
  for (const Input::Slot& s : input.slots_) players.add(Data::list({s.keyboard, s.pad, s.has_joined, s.just_joined}));
  Data fingers = Data::list();
  for (const Finger& finger : input.fingers_) fingers.add(finger_data(finger));
  return Data::table(
      {{"buttons", contacts},
       {"presses", button_names_data(input.presses_)},
       {"pads", ports},
       {"players", players},
       {"fingers", fingers},
       {"keystrokes", keystrokes_data(input.keystrokes_, with_text)},
       {"text", with_text ? Data::list({input.text_, input.composition_}) : Data::list({"", ""})},
       {"mouse", Data::list({point_data(input.mouse_), point_data(input.mouse_motion_), point_data(input.wheel_)})},
       {"last", Data::list({static_cast<int>(input.last_device_), input.last_pad_})},
       {"flags", Data::list({input.mouse_moved_, input.interrupted_, input.is_editing_text_})}});
}

void InputState::restore_devices(Input& input, const Data& saved) {
  input.contacts_.clear();
  for (const Data& row : short_list(saved["buttons"])) {
    const auto flag = [&row](std::size_t index) { return item_at(row, index).boolean(); };
    input.contacts_.push_back({button_from(item_at(row, 0)), item_at(row, 1).number(0, 1),
                               item_at(row, 2).integer(0, 1'000'000'000), flag(3), flag(4), flag(5), flag(6), flag(7)});
  }
  input.presses_ = buttons_from(saved["presses"]);
  for (std::size_t pad = 0; pad < input.ports_.size(); ++pad)
    input.ports_.at(pad) = static_cast<Input::Port>(item_at(saved["pads"], pad).integer(0, 2));
  const int shares = static_cast<int>(input.schemes_.size() - input.slots_.size());
  const std::span<const Data> players = saved["players"].items();
  for (std::size_t player = 0; player < std::min(players.size(), input.slots_.size()); ++player) {
    const Data& row = players[player];
    input.slots_[player] = {item_at(row, 0).integer(0, shares), item_at(row, 1).integer(0, max_pads),
                            item_at(row, 2).boolean(), item_at(row, 3).boolean()};
  }
  input.fingers_.clear();
  for (const Data& row : short_list(saved["fingers"])) input.fingers_.push_back(finger_from(row));
  input.keystrokes_.clear();
  for (const Data& stroke : short_list(saved["keystrokes"])) input.keystrokes_.push_back(keystroke_from(stroke));
  input.text_ = item_at(saved["text"], 0).text();
  input.composition_ = item_at(saved["text"], 1).text();
  input.mouse_ = point_from(item_at(saved["mouse"], 0));
  input.mouse_motion_ = point_from(item_at(saved["mouse"], 1));
  input.wheel_ = point_from(item_at(saved["mouse"], 2));
  input.last_device_ = static_cast<Device>(item_at(saved["last"], 0).integer(0, 2));
  input.last_pad_ = item_at(saved["last"], 1).integer(0, max_pads);
  input.mouse_moved_ = item_at(saved["flags"], 0).boolean();
  input.interrupted_ = item_at(saved["flags"], 1).boolean();
  input.is_editing_text_ = item_at(saved["flags"], 2).boolean();
}

bool InputState::same_bindings(const Input& a, const Input& b) {
  return a.actions_ == b.actions_ && a.schemes_ == b.schemes_;
}

Data InputState::save_bindings(const Input& input) {
  Data table = Data::table({{"actions", actions_data(input.actions_)}});
  for (const ControlScheme& scheme : input.schemes_) table.set(scheme.name(), actions_data(scheme.actions));
  return table;
}

void InputState::restore_bindings(Input& input, const Data& saved) {
  for (const Data& action : short_list(saved["actions"])) input.bind(action.key(), buttons_from(action));
  if (input.actions_.size() > longest_state_list) saved.fail("has too many actions");
  std::vector<ControlScheme> schemes = input.schemes_;
  for (ControlScheme& scheme : schemes) {
    const Data* actions = saved.find(scheme.name());
    for (Action& action : scheme.actions) {
      if (const Data* names = actions == nullptr ? nullptr : actions->find(action.name))
        action.buttons = buttons_from(*names);
    }
  }
  // If a newer default clashes with the run's keys, the run plays on with the defaults, and says where it differs.
  std::ignore = input.set_schemes(std::move(schemes));
}

}  // namespace coinop
