// Gamepad mappings. A joystick has numbered controls: axes, buttons and hats. A gamepad has named elements, such as "a"
// or "leftx". A binding says which control drives an element, and a mapping is a list of bindings in SDL's notation:
// "a:b0,leftx:a0,dpup:h0.1,".
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "love/core/common.hpp"

namespace coinop::love {

// These are LÖVE's names: first the buttons, in the order of Pad, and then the axes.
inline constexpr EnumNames gamepad_elements{
    "gamepad element",
    "a b x y back guide start leftstick rightstick leftshoulder rightshoulder dpup dpdown dpleft dpright "
    "leftx lefty rightx righty triggerleft triggerright"};
inline constexpr int gamepad_element_count = gamepad_elements.all().size();
inline constexpr int first_gamepad_axis = 15;
inline constexpr int first_gamepad_trigger = 19;

// Returns an element's name in SDL's notation.
std::string_view mapped_name(int element);

struct Control {
  enum class Kind : std::uint8_t { axis, button, hat };

  Kind kind = Kind::button;
  int index = 0;
  int directions = 0;  // of a hat: 1 up, 2 right, 4 down, 8 left
};

struct Binding {
  struct Range {
    float from = 0;
    float to = 1;
  };

  // Returns the element's value when the control has this value.
  float value_for(float control_value) const;

  int element = 0;
  Control control{};
  Range input{};
  Range output{};
};

// Skips any item that is not a binding, such as "platform:Linux".
std::vector<Binding> parse_bindings(std::string_view text);

}  // namespace coinop::love
