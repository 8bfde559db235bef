#pragma once

#include <string>
#include <utility>
#include <vector>

namespace coinop {

// Of names and contents, deflated. Unlike the zip command, it takes names that no disk could hold.
std::string zip_of(const std::vector<std::pair<std::string, std::string>>& files);

}  // namespace coinop
