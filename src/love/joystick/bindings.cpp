#include "love/joystick/bindings.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "core/strings.hpp"
#include "platform/joystick_model.hpp"

namespace coinop::love {
namespace {

// A sign in front chooses one half of an axis.
Binding::Range take_range(std::string_view& text, Binding::Range full) {
  if (!text.starts_with('+') && !text.starts_with('-')) return full;
  const float end = text.front() == '+' ? 1 : -1;
  text.remove_prefix(1);
  return {0, end};
}

std::optional<Binding> parse_binding(std::string_view name, std::string_view source) {
  Binding binding;
  const Binding::Range half = take_range(name, {-1, 1});
  while (binding.element < gamepad_element_count && mapped_name(binding.element) != name) ++binding.element;
  if (binding.element >= first_gamepad_axis && binding.element < first_gamepad_trigger) binding.output = half;

  binding.input = take_range(source, {-1, 1});
  if (source.ends_with('~')) {
    std::swap(binding.input.from, binding.input.to);
    source.remove_suffix(1);
  }
  if (source.empty() || binding.element == gamepad_element_count) return std::nullopt;
  const std::size_t kind = std::string_view("abh").find(source.front());
  const std::size_t dot = std::min(source.find('.'), source.size());
  const int index = parse_number<int>(source.substr(1, dot - 1)).value_or(-1);
  if (kind == std::string_view::npos || index < 0 || index >= JoystickModel::max_controls) return std::nullopt;
  const int directions = dot < source.size() ? parse_number<int>(source.substr(dot + 1)).value_or(0) : 0;
  binding.control = {static_cast<Control::Kind>(kind), index, directions & 15};
  return binding;
}

}  // namespace

std::string_view mapped_name(int element) {
  if (element < first_gamepad_trigger) return gamepad_elements.at(element);
  return element == first_gamepad_trigger ? "lefttrigger" : "righttrigger";
}

float Binding::value_for(float control_value) const {
  if (control.kind == Control::Kind::button) return control_value != 0 ? output.to : 0;
  if (control.kind == Control::Kind::hat)
    return (static_cast<int>(control_value) & control.directions) != 0 ? output.to : 0;
  const float fraction = (control_value - input.from) / (input.to - input.from);
  if (fraction < 0) return 0;
  const float value = output.from + fraction * (output.to - output.from);
  // The joystick's own axis has been snapped already, but a trigger is that axis on another scale.
  return std::abs(input.to - input.from) == std::abs(output.to - output.from) ? value : snapped_axis(value);
}

std::vector<Binding> parse_bindings(std::string_view text) {
  std::vector<Binding> bindings;
  for (const std::string_view item : split(text, ",")) {
    const std::vector<std::string_view> sides = split(item, ":");
    if (const auto binding = sides.size() == 2 ? parse_binding(sides[0], sides[1]) : std::nullopt) {
      bindings.push_back(*binding);
    }
  }
  return bindings;
}

}  // namespace coinop::love
