#include "platform/joystick_model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace coinop {

float snapped_axis(float value) {
  if (std::abs(value) < 0.01F) return 0;
  return std::abs(value) > 0.99F ? std::copysign(1.0F, value) : value;
}

std::optional<JoystickModel> JoystickModel::parse(const std::string& text) {
  JoystickModel model;
  std::istringstream words(text);
  words >> model.axes >> model.buttons >> model.hats >> model.vendor >> model.product >> model.version >>
      model.rumbles >> std::ws;
  std::getline(words, model.guid, ',');
  std::getline(words, model.name, ',');
  const auto [fewest, most] = std::minmax({model.axes, model.buttons, model.hats});
  if (!words || fewest < 0 || most > max_controls) return std::nullopt;
  std::getline(words, model.bindings);
  return model;
}

std::string JoystickModel::text() const {
  std::string plain_name = name;
  std::ranges::replace(plain_name, ',', ' ');
  return fmt::format("{} {} {} {} {} {} {:d} {},{},{}", axes, buttons, hats, vendor, product, version, rumbles, guid,
                     plain_name, bindings);
}

}  // namespace coinop
