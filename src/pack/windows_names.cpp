#include "pack/windows_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "coinop/text.hpp"
#include "core/strings.hpp"

namespace coinop::pack {
namespace {

// `stem` is in upper case. Windows reads the superscript digits of Latin-1 as digits here.
bool is_device_name(std::string_view stem) {
  static constexpr std::array<std::string_view, 6> devices{"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
  if (!stem.starts_with("COM") && !stem.starts_with("LPT")) return std::ranges::count(devices, stem) > 0;
  const std::string_view port = stem.substr(3);
  return (port.size() == 1 && port[0] >= '1' && port[0] <= '9') || port == "¹" || port == "²" || port == "³";
}

}  // namespace

std::string windows_name_problem(std::string_view name) {
  if (!is_utf8(name)) return "Windows needs a name in Unicode, and this one is not UTF-8";
  for (const char byte : name) {
    if (static_cast<unsigned char>(byte) < ' ') return "Windows allows no control character in a name";
    if (std::string_view(R"(<>:"/\|?*)").find(byte) != std::string_view::npos)
      return fmt::format("Windows allows no {} in a name", byte);
  }
  if (name.ends_with('.') || name.ends_with(' '))
    return fmt::format("Windows allows no {} at the end of a name", name.ends_with('.') ? "dot" : "space");
  std::string stem = uppercase(name.substr(0, name.find('.')));
  stem.erase(stem.find_last_not_of(' ') + 1);
  return is_device_name(stem) ? fmt::format("Windows reserves the name {} for a device, with any extension", stem) : "";
}

std::string windows_paths_problem(std::span<const std::string> paths) {
  std::map<std::string, std::string> spellings;  // of each file and folder, by its path in lower case
  for (const std::string& path : paths) {
    std::string so_far;
    for (const std::string_view name : split(path, "/")) {
      so_far.append(so_far.empty() ? "" : "/").append(name);
      if (const std::string problem = windows_name_problem(name); !problem.empty())
        return fmt::format("{}: {}", so_far, problem);
      const std::string& first = spellings.try_emplace(lowercase(so_far), so_far).first->second;
      if (first != so_far)
        return fmt::format("{} and {}: Windows allows no two names that differ only in letter case", first, so_far);
    }
  }
  return {};
}

}  // namespace coinop::pack
