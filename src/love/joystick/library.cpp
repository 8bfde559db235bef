#include <algorithm>
#include <limits>

#include "love/joystick/joystick.hpp"
#include "love/libraries.hpp"
#include "platform/joysticks.hpp"

namespace coinop::love {
namespace {

float numbered(const Joystick& joystick, Control::Kind kind, int number) {
  return number < 1 ? 0 : joystick.value(kind, number - 1);
}

Results gamepad_mapping(Call& call, const Joystick& joystick) {
  constexpr std::array kinds{"axis", "button", "hat"};
  const int element = gamepad_element(call, 2, 0, gamepad_element_count, "axis/button");
  const auto binding = std::ranges::find(joystick.bindings, element, &Binding::element);
  if (binding == joystick.bindings.end()) return {};
  const auto [kind, index, directions] = binding->control;
  const char* name = kinds.at(static_cast<std::size_t>(kind));
  return kind == Control::Kind::hat ? call.push(name, index + 1, hat_names.at(directions)) : call.push(name, index + 1);
}

bool set_vibration(Call& call, Joystick& joystick) {
  const auto strength = [](float value) { return value > 0 ? std::min(value, 1.0F) : 0; };
  const float left = strength(call.float32(2, 0));
  const float right = strength(call.float32(3, left));
  const double seconds = call.number(4, -1);
  if (!joystick.is_connected() || !joystick.model.rumbles) return false;
  joystick.vibration = {left, right};
  joystick.vibration_end = seconds >= 0 ? call.game.clock.now() + seconds : std::numeric_limits<double>::infinity();
  if (const Joysticks* real = call.game.environment.outputs.joysticks) {
    real->rumble(joystick.pad, left, right, seconds);
  }
  return true;
}

// Returns the joystick's index in the list that getJoysticks returns.
std::optional<std::ptrdiff_t> connected_index(const JoystickList& joysticks,
                                              const std::shared_ptr<Joystick>& joystick) {
  const auto found = std::ranges::find(joysticks.connected, joystick);
  return found == joysticks.connected.end() ? std::nullopt : std::optional(found - joysticks.connected.begin() + 1);
}

Functions joystick_methods() {
  using enum Control::Kind;
  return {{"isConnected", [](const Joystick& joystick) { return joystick.is_connected(); }},
          {"getConnectedIndex", connected_index},
          {"getName", [](const Joystick& joystick) { return joystick.model.name; }},
          {"getGUID", [](const Joystick& joystick) { return joystick.model.guid; }},
          {"getID",
           [](const Joystick& joystick) {
             return std::pair(joystick.id, joystick.is_connected() ? std::optional(joystick.instance) : std::nullopt);
           }},
          {"getDeviceInfo",
           [](const Joystick& joystick) {
             return std::array{joystick.model.vendor, joystick.model.product, joystick.model.version};
           }},
          {"getAxisCount", [](Joystick& joystick) { return joystick.controls(axis).size(); }},
          {"getButtonCount", [](Joystick& joystick) { return joystick.controls(button).size(); }},
          {"getHatCount", [](Joystick& joystick) { return joystick.controls(hat).size(); }},
          {"getAxis", [](const Joystick& joystick, int number) { return numbered(joystick, axis, number); }},
          {"getAxes", [](Call& call, Joystick& joystick) { return call.push_each(joystick.controls(axis)); }},
          {"getHat", [](const Joystick& joystick,
                        int number) { return hat_names.at(static_cast<int>(numbered(joystick, hat, number))); }},
          {"isDown",
           [](Call& call, const Joystick& joystick) {
             return call.any_of(2, [&](int index) { return numbered(joystick, button, call.integer(index)) != 0; });
           }},
          {"isGamepad", [](const Joystick& joystick) { return !joystick.bindings.empty(); }},
          {"getGamepadAxis",
           [](Call& call, const Joystick& joystick) {
             return joystick.gamepad_value(gamepad_element(call, 2, first_gamepad_axis, gamepad_element_count, "axis"));
           }},
          {"isGamepadDown",
           [](Call& call, const Joystick& joystick) {
             return call.any_of(2, [&](int index) {
               return joystick.gamepad_value(gamepad_element(call, index, 0, first_gamepad_axis, "button")) != 0;
             });
           }},
          {"getGamepadMapping", gamepad_mapping},
          {"getGamepadMappingString",
           [](Call& call, const Joystick& joystick) { return mapping_text(call, joystick.model.guid); }},
          {"isVibrationSupported",
           [](const Joystick& joystick) { return joystick.is_connected() && joystick.model.rumbles; }},
          {"setVibration", set_vibration},
          {"getVibration", [](const Game& game, const Joystick& joystick) {
             return game.clock.now() < joystick.vibration_end ? joystick.vibration : std::array<float, 2>{};
           }}};
}

}  // namespace

const Type Joystick::kind{"Joystick", &Object::kind, joystick_methods};

Library joystick_library() {
  return {"joystick",
          joined({mapping_functions(),
                  {{"getJoysticks", [](const JoystickList& joysticks) { return joysticks.connected; }},
                   {"getJoystickCount", [](const JoystickList& joysticks) { return joysticks.connected.size(); }}}}),
          {&Joystick::kind}};
}

}  // namespace coinop::love
