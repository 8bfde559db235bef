#pragma once

#include <string_view>

namespace coinop {

// One line on standard error.
void warn(std::string_view message);

}  // namespace coinop
