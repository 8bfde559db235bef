// Works on paths as text, without looking at the disk. A path that a game gives is relative to the top of a folder or a
// zip, may use "/" or "\", and must not lead outside.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace coinop {

// Splits a game's path, and resolves "." and "..". Throws an InputError if the path leads out of its folder.
std::vector<std::string> steps_of(std::string_view name);
// Puts "/" between the components.
std::string path_of_steps(std::span<const std::string> steps);

// Either part may be empty.
inline std::string joined_path(const std::string& folder, const std::string& name) {
  return folder.empty() || name.empty() ? folder + name : folder + "/" + name;
}

}  // namespace coinop
