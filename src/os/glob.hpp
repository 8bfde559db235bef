// Matches names against shell patterns, which may hold "*", "?" and "[a-z]". Letter case is ignored.
#pragma once

#include <string>

namespace coinop::os {

// A wildcard matches "/" only if `crosses_folders` is set.
bool matches_glob(const std::string& pattern, const std::string& name, bool crosses_folders = true);

}  // namespace coinop::os
