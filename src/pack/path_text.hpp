// Converts a std::filesystem::path to the form in which the rest of Coinop takes paths.
#pragma once

#include <filesystem>
#include <string>

#include "os/paths.hpp"

namespace coinop::pack {

// generic_string() would turn the two slashes at the start of a Windows network path into one.
inline std::string text_of(const std::filesystem::path& path) { return os::with_slashes(path.string()); }

}  // namespace coinop::pack
