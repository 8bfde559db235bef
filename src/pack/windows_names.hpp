// Finds the file names that Windows forbids. A folder with such a name packs without trouble on Linux, and would then
// fail to unpack on the player's machine.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace coinop::pack {

// Returns why one file or folder cannot have this name, as a clause that starts with "Windows", or "" if it can.
std::string windows_name_problem(std::string_view name);

// Checks every name along these paths, and that no two differ only in letter case. Returns the first path at fault with
// the cause, or "" if there is none.
std::string windows_paths_problem(std::span<const std::string> paths);

}  // namespace coinop::pack
