#include "files/temporary_folder.hpp"

#include <filesystem>
#include <mutex>
#include <set>

namespace coinop {
namespace {

struct FolderRegistry {
  std::mutex mutex;
  std::set<const TemporaryFolder*> all;
};

// The registry is never destroyed, because a static TemporaryFolder could outlive it.
FolderRegistry& folder_registry() {
  static auto* const only = new FolderRegistry;
  return *only;
}

}  // namespace

TemporaryFolder::TemporaryFolder() : TemporaryFolder((std::filesystem::temp_directory_path() / "coinop-").string()) {}

TemporaryFolder::TemporaryFolder(const std::string& prefix) : path_(os::make_unique_folder(os::absolute_path(prefix))) {
  const std::scoped_lock lock(folder_registry().mutex);
  folder_registry().all.insert(this);
}

TemporaryFolder::~TemporaryFolder() {
  const std::scoped_lock lock(folder_registry().mutex);
  folder_registry().all.erase(this);
  remove();
}

void TemporaryFolder::remove_every_one() {
  const std::scoped_lock lock(folder_registry().mutex);
  for (const TemporaryFolder* folder : folder_registry().all) folder->remove();
}

void TemporaryFolder::remove() const {
  if (std::error_code ignored; !is_kept_ && owner_ == os::process_id()) std::filesystem::remove_all(path_, ignored);
}

}  // namespace coinop
