// This file translates the events of EventSet::simple, and those that both sets share. A pad is opened when it is
// plugged in, and waits in `waiting_` until it is given a free port. A pad's number is its index in `ports_` plus 1.
#include "platform/devices.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/log.hpp"
#include "core/strings.hpp"
#include "core/unique_c_ptr.hpp"
#include "platform/desktop.hpp"
#include "platform/guessed_mapping.hpp"
#include "platform/keys.hpp"

namespace coinop {
namespace {

static_assert(static_cast<int>(Pad::right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "Pad follows SDL's order");

constexpr std::int32_t no_instance = -1;

std::optional<Mouse> mouse_button_of(int button) {
  // The list is in the order of SDL's numbers, which start at 1.
  constexpr std::array buttons{Mouse::left, Mouse::middle, Mouse::right, Mouse::back, Mouse::forward};
  return button >= SDL_BUTTON_LEFT && button <= SDL_BUTTON_X2 ? std::optional(buttons.at(button - 1)) : std::nullopt;
}

// Rounds a value, because steps finer than a hand can feel would only make recordings larger.
float quantised(float value, float steps_per_unit) { return std::round(value * steps_per_unit) / steps_per_unit; }

bool is_paste(const SDL_Keysym& key) {
  // Windows reports AltGr as Ctrl with Alt, and that types a character.
  return key_of(key.sym, key.scancode) == Key::v && (key.mod & KMOD_CTRL) != 0 && (key.mod & KMOD_ALT) == 0;
}

}  // namespace

Devices::Devices(EventSet event_set) : event_set_(event_set), controllers_(SDL_INIT_GAMECONTROLLER) {}

Devices::~Devices() {
  for (const Port& port : ports_) unplug(port.instance);
  while (!waiting_.empty()) unplug(waiting_.back());
}

const std::vector<Event>& Devices::poll(const Transform& to_game) {
  events_.clear();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event_set_ != EventSet::raw || !translate_raw(event)) translate(event, to_game);
  }
  return events_;
}

void Devices::request_close() {
  SDL_Event quit{};
  quit.type = SDL_QUIT;
  SDL_PushEvent(&quit);
}

void Devices::translate(const SDL_Event& event, const Transform& to_game) {
  const auto change = [this](Button button, int state) {
    events_.push_back(Event::tilt(button, state == SDL_PRESSED ? 1 : 0));
  };
  switch (event.type) {
    case SDL_QUIT: close_requested_ = true; break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) events_.push_back(Event::blur());
      break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (const auto key = key_of(event.key.keysym.sym, event.key.keysym.scancode); key && event.key.repeat == 0)
        change(*key, event.key.state);
      if (event.type == SDL_KEYDOWN) type(event);
      break;
    case SDL_TEXTEDITING:
      if (!is_utf8(event.edit.text)) break;
      events_.push_back({.kind = Event::Kind::compose,
                         .amount = Size{event.edit.start, event.edit.length}.vec(),
                         .detail = event.edit.text});
      break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: touch(event, to_game); break;
    case SDL_TEXTINPUT:
      for (std::string_view text = event.text.text; !text.empty() && is_utf8(text);) {
        events_.push_back(Event::text(take_code_point(text)));
      }
      break;
    case SDL_MOUSEMOTION: move_mouse(event, to_game); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (const auto button = mouse_button_of(event.button.button)) change(*button, event.button.state);
      break;
    case SDL_MOUSEWHEEL: events_.push_back(Event::wheel({event.wheel.preciseX, event.wheel.preciseY})); break;
    case SDL_DROPFILE: {
      const UniqueCPtr<char, SDL_free> path(event.drop.file);
      if (is_utf8(path.get())) events_.push_back({.kind = Event::Kind::drop, .detail = path.get()});
      break;
    }
    case SDL_DROPTEXT: SDL_free(event.drop.file); break;
    case SDL_JOYDEVICEADDED: plug(event.jdevice.which); break;
    case SDL_JOYDEVICEREMOVED: unplug(event.jdevice.which); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (const int pad = assign_number(event.cbutton.which);
          pad != 0 && event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        change({static_cast<Pad>(event.cbutton.button), pad}, event.cbutton.state);
      }
      break;
    case SDL_CONTROLLERAXISMOTION:
      if (const int pad = assign_number(event.caxis.which); pad != 0) tilt(pad, event.caxis.axis, event.caxis.value);
      break;
    default: break;
  }
}

void Devices::type(const SDL_Event& event) {
  if (pastes_ && is_paste(event.key.keysym)) paste();
  if (!types_with_keys_) return;
  const SDL_Keysym& key = event.key.keysym;
  if (const auto character = typed_character(key.sym, key.scancode, key.mod))
    events_.push_back(Event::text(static_cast<unsigned char>(*character)));
}

// The clipboard arrives as typed text, so that a recording holds it.
void Devices::paste() {
  constexpr int longest_paste = 4096;
  const std::string text = clipboard_text();
  std::string_view rest = is_utf8(text) ? std::string_view(text) : "";
  for (int count = 0; count < longest_paste && !rest.empty(); ++count) {
    const char32_t letter = take_code_point(rest);
    if (letter >= ' ' && (letter <= '~' || !types_with_keys_)) events_.push_back(Event::text(letter));
  }
}

void Devices::touch(const SDL_Event& event, const Transform& to_game) {
  const SDL_TouchFingerEvent& finger = event.tfinger;
  if (SDL_GetTouchDeviceType(finger.touchId) != SDL_TOUCH_DEVICE_DIRECT) return;
  auto slot = std::ranges::find(fingers_, std::optional(finger.fingerId));
  if (slot == fingers_.end()) slot = std::ranges::find(fingers_, std::optional<std::int64_t>());
  if (slot == fingers_.end()) return;
  const bool is_lifted = event.type == SDL_FINGERUP;
  *slot = is_lifted ? std::nullopt : std::optional(finger.fingerId);
  const Vec2 point = to_game * (Vec2{finger.x, finger.y} * window_size(finger.windowID));
  // A LÖVE game's units are the window's points, but one of a C++ game's may be many of them.
  const float steps = event_set_ == EventSet::raw ? 1 : 4;
  events_.push_back(Event::touch(static_cast<int>(slot - fingers_.begin()) + 1,
                                 {quantised(point.x, steps), quantised(point.y, steps)},
                                 is_lifted ? 0 : std::clamp(quantised(finger.pressure, 100), 0.01F, 1.0F)));
}

void Devices::move_mouse(const SDL_Event& event, const Transform& to_game) {
  if (SDL_GetRelativeMouseMode() == SDL_TRUE) {
    if (events_.empty() || events_.back().kind != Event::Kind::motion) events_.push_back(Event::motion({}));
    events_.back().amount += Size{event.motion.xrel, event.motion.yrel}.vec();
    return;
  }
  const Vec2 position = to_game * Size{event.motion.x, event.motion.y}.vec();
  // Of several moves in a row, only the last is kept.
  if (!events_.empty() && events_.back().kind == Event::Kind::mouse) events_.pop_back();
  events_.push_back(Event::mouse({quantised(position.x, 4), quantised(position.y, 4)}));
}

void Devices::plug(int device_index) {
  const std::int32_t instance = SDL_JoystickGetDeviceInstanceID(device_index);
  if (instance == no_instance || pad_of(instance) != 0 || std::ranges::count(waiting_, instance) > 0) return;
  const bool is_guessed = guess_mapping_if_unknown(device_index);
  if (SDL_GameControllerOpen(device_index) == nullptr) return warn(std::string("cannot use a pad: ") + SDL_GetError());
  waiting_.push_back(instance);
  // Some keyboards, mice and lights claim to be joysticks. They must not take a player's number, so a device that SDL
  // does not know waits until it is used.
  if (!is_guessed) assign_number(instance);
}

int Devices::assign_number(std::int32_t instance) {
  if (std::ranges::find(waiting_, instance) == waiting_.end()) return pad_of(instance);
  std::string identity = identity_of(instance);
  const auto port = port_for(ports_, identity);
  if (port != ports_.end()) {
    std::erase(waiting_, instance);
    *port = {.instance = instance, .identity = std::move(identity)};
    events_.push_back(Event::connect(pad_of(instance)));
  }
  return pad_of(instance);
}

void Devices::unplug(std::int32_t instance) {
  const int pad = pad_of(instance);
  if (pad == 0 && std::erase(waiting_, instance) == 0) return;
  SDL_GameControllerClose(SDL_GameControllerFromInstanceID(instance));
  if (pad == 0) return;
  ports_.at(pad - 1).instance = no_instance;
  events_.push_back(Event::disconnect(pad));
}

// Reports an axis as analogue buttons. `direction` counts from Pad::stick_left: each of the four stick axes has two
// directions, negative first, and the two triggers follow them.
void Devices::tilt(int pad, int axis, int position) {
  const auto set = [&](int direction, float value) {
    // The first tenth of the travel is a dead zone. The same test turns the opposite direction's negative value into 0.
    value = value < 0.1F ? 0 : std::min(quantised(value, 50), 1.0F);
    if (std::exchange(ports_.at(pad - 1).tilts.at(direction), value) == value) return;
    events_.push_back(Event::tilt({static_cast<Pad>(static_cast<int>(Pad::stick_left) + direction), pad}, value));
  };
  const float value = static_cast<float>(position) / SDL_JOYSTICK_AXIS_MAX;
  if (axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
    set(2 * axis, -value);
    set(2 * axis + 1, value);
  } else if (axis < SDL_CONTROLLER_AXIS_MAX) {
    // SDL numbers the triggers 4 and 5, and their directions are 8 and 9.
    set(axis + SDL_CONTROLLER_AXIS_TRIGGERLEFT, value);
  }
}

void Devices::rumble(int pad, float low, float high, double seconds) const {
  if (event_set_ == EventSet::raw) return joysticks_.rumble(pad, low, high, seconds);
  rumble_joystick(ports_.at(pad - 1).instance, low, high, seconds);
}

int Devices::pad_of(std::int32_t instance) const {
  const auto port = std::ranges::find(ports_, instance, &Port::instance);
  return instance == no_instance || port == ports_.end() ? 0 : static_cast<int>(port - ports_.begin()) + 1;
}

}  // namespace coinop
