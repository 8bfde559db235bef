// Collects the licences of everything in a packed folder, from the records of Debian's package manager.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "pack/libraries.hpp"

namespace coinop::pack {

// Maps each Debian package to the paths of its files in the packed folder.
using Packages = std::map<std::string, std::vector<std::string>>;

// Maps each library to the package that installed it, and omits a library that came from no package.
std::map<std::string, std::string> owners_of(const Libraries& libraries);

// Fills `folder` with Coinop's own licences, those of the packages, and a list of them.
void write_licences(const std::filesystem::path& folder, const Packages& packages);

}  // namespace coinop::pack
