#include "os/glob.hpp"

#include <fnmatch.h>

namespace coinop::os {

bool matches_glob(const std::string& pattern, const std::string& name, bool crosses_folders) {
  return fnmatch(pattern.c_str(), name.c_str(), FNM_CASEFOLD | (crosses_folders ? 0 : FNM_PATHNAME)) == 0;
}

}  // namespace coinop::os
