#include "core/log.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace coinop {

void warn(std::string_view message) { std::fputs(fmt::format("warning: {}\n", message).c_str(), stderr); }

}  // namespace coinop
