// The names that Button::named accepts, so that an error message can suggest the nearest.
#pragma once

#include <string_view>
#include <vector>

namespace coinop {

std::vector<std::string_view> button_names();

}  // namespace coinop
