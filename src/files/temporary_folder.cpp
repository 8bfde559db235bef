#include "files/temporary_folder.hpp"

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <mutex>
#include <set>

#include "coinop/error.hpp"

namespace coinop {
namespace {

struct LivingFolders {
  std::mutex mutex;
  std::set<const TemporaryFolder*> all;
};

// Never destroyed, as a static object may be one of them.
LivingFolders& living_folders() {
  static auto* const only = new LivingFolders;
  return *only;
}

}  // namespace

TemporaryFolder::TemporaryFolder() : TemporaryFolder(std::filesystem::temp_directory_path() / "coinop-") {}

TemporaryFolder::TemporaryFolder(const std::string& start) : path_(std::filesystem::absolute(start + "XXXXXX")) {
  if (mkdtemp(path_.data()) == nullptr) {
    const std::string cause = std::strerror(errno);
    throw InputError(std::filesystem::path(path_).parent_path().string() + ": cannot be written: " + cause);
  }
  const std::scoped_lock lock(living_folders().mutex);
  living_folders().all.insert(this);
}

TemporaryFolder::~TemporaryFolder() {
  const std::scoped_lock lock(living_folders().mutex);
  living_folders().all.erase(this);
  remove();
}

void TemporaryFolder::remove_every_one() {
  const std::scoped_lock lock(living_folders().mutex);
  for (const TemporaryFolder* folder : living_folders().all) folder->remove();
}

void TemporaryFolder::remove() const {
  if (std::error_code ignored; !is_kept_ && owner_ == getpid()) std::filesystem::remove_all(path_, ignored);
}

}  // namespace coinop
