#pragma once

#include <string_view>
#include <vector>

namespace coinop {

std::vector<std::string_view> button_names();

}  // namespace coinop
