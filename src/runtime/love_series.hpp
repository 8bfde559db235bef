#pragma once

#include <fmt/core.h>

#include <string>

#include "coinop/error.hpp"
#include "core/strings.hpp"
#include "runtime/options.hpp"

namespace coinop {

// The value of --love-version. A release such as 0.10.2 or 11.4 stands for its series.
inline std::string love_series(const std::string& text) {
  for (const std::string_view series : love_versions) {
    if (text == series || text.starts_with(std::string(series) + ".")) return std::string(series);
  }
  throw InputError(fmt::format("--love-version takes 0.9, 0.10 or 11, not {}", quote(text)));
}

}  // namespace coinop
