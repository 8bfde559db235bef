// The licences of all that a packed folder holds, from Debian's records.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "pack/libraries.hpp"

namespace coinop::pack {

// From each package to its files, as a player finds them in the folder.
using Packages = std::map<std::string, std::vector<std::string>>;

// The package that installed each library. One that no package did is missing from the result.
std::map<std::string, std::string> owners_of(const Libraries& libraries);

// Fills `folder` with Coinop's own licences, those of the packages, and a list of them.
void write_licences(const std::filesystem::path& folder, const Packages& packages);

}  // namespace coinop::pack
