#include "devtools/hot/swapper.hpp"

#include <utility>

#include "coinop/text.hpp"
#include "os/file.hpp"
#include "os/paths.hpp"

namespace coinop {

ChangedFiles::ChangedFiles(std::set<std::filesystem::path> files) : files_(std::move(files)) {
  for (const std::filesystem::path& file : files_) names_.insert(lowercase(file.filename().string()));
}

bool ChangedFiles::contains(const std::string& path) const {
  if (os::file_info(path)) return files_.contains(os::real_path(path).value_or(""));
  return names_.contains(lowercase(path.substr(path.find_last_of("/\\") + 1)));
}

}  // namespace coinop
