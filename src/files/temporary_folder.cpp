#include "files/temporary_folder.hpp"

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "coinop/error.hpp"

namespace coinop {

TemporaryFolder::TemporaryFolder() : TemporaryFolder(std::filesystem::temp_directory_path() / "coinop-") {}

TemporaryFolder::TemporaryFolder(const std::string& start) : path_(std::filesystem::absolute(start + "XXXXXX")) {
  if (mkdtemp(path_.data()) != nullptr) return;
  const std::string cause = std::strerror(errno);
  throw InputError(std::filesystem::path(path_).parent_path().string() + ": cannot be written: " + cause);
}

TemporaryFolder::~TemporaryFolder() {
  if (std::error_code ignored; !is_kept_) std::filesystem::remove_all(path_, ignored);
}

}  // namespace coinop
