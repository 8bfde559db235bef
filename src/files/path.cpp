#include "files/path.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "coinop/error.hpp"
#include "core/strings.hpp"

namespace coinop {

std::vector<std::string> steps_of(std::string_view name) {
  constexpr std::size_t max_name_bytes = 4096;
  if (name.size() > max_name_bytes) throw InputError(fmt::format("{} is too long for a file's name", quote(name)));
  std::vector<std::string> steps;
  // The system would stop at a zero byte, so the checks must too.
  for (std::string_view rest = name.substr(0, name.find('\0')); !rest.empty();) {
    const std::string_view step = rest.substr(0, rest.find_first_of("/\\"));
    rest.remove_prefix(std::min(rest.size(), step.size() + 1));
    if (step == "..") {
      if (steps.empty()) throw InputError(fmt::format("{} leads out of its folder", quote(name)));
      steps.pop_back();
    } else if (!step.empty() && step != ".") {
      steps.emplace_back(step);
    }
  }
  return steps;
}

std::string path_of_steps(std::span<const std::string> steps) {
  std::string path;
  for (const std::string& step : steps) path += path.empty() ? step : "/" + step;
  return path;
}

}  // namespace coinop
