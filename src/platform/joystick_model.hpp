// Describes a model of joystick. A connect event carries the description as text, so that a replay needs no such
// device.
#pragma once

#include <optional>
#include <string>

namespace coinop {

// Few sticks rest at exactly 0 or reach exactly 1. As in LÖVE, an axis within 0.01 of either counts as being there.
float snapped_axis(float value);

struct JoystickModel {
  static constexpr int max_controls = 256;  // of each kind

  static std::optional<JoystickModel> parse(const std::string& text);
  // Returns the seven numbers and then an SDL gamepad mapping: "6 11 1 1118 654 276 1 GUID,Name,a:b0,b:b1,".
  std::string text() const;

  int axes = 0;
  int buttons = 0;
  int hats = 0;
  int vendor = 0;
  int product = 0;
  int version = 0;
  bool rumbles = false;
  std::string guid{};
  std::string name{};
  std::string bindings{};  // empty unless it is a known gamepad
};

}  // namespace coinop
