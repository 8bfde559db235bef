#include "os/folder_watcher.hpp"

#include <fmt/format.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <map>

#include "coinop/error.hpp"
#include "os/descriptor.hpp"

namespace coinop::os {
namespace {

FolderChange change_of(std::uint32_t mask) {
  if ((mask & IN_CREATE) != 0) return FolderChange::created;
  return (mask & IN_MOVED_TO) != 0 ? FolderChange::moved_in : FolderChange::changed;
}

}  // namespace

struct FolderWatcher::Impl {
  Descriptor inotify{inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
  std::map<int, std::filesystem::path> folders;  // by watch descriptor
};

FolderWatcher::FolderWatcher() : impl_(std::make_unique<Impl>()) {
  if (impl_->inotify.number() < 0) throw Error(fmt::format("--watch cannot start inotify: {}", std::strerror(errno)));
}

FolderWatcher::~FolderWatcher() = default;

bool FolderWatcher::add(const std::filesystem::path& folder) {
  const int watch = inotify_add_watch(impl_->inotify.number(), folder.c_str(),
                                      IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ONLYDIR);
  if (watch < 0 && errno == ENOSPC) throw Error(folder.string() + " is not watched: raise fs.inotify.max_user_watches");
  if (watch >= 0) impl_->folders[watch] = folder;
  return watch >= 0;
}

void FolderWatcher::poll(const std::function<void(FolderChange, const std::filesystem::path&)>& on_change) {
  alignas(inotify_event) std::array<char, 4096> bytes{};
  for (ssize_t size = 0; (size = read(impl_->inotify.number(), bytes.data(), bytes.size())) > 0;) {
    for (const char* at = bytes.data(); at < bytes.data() + size;) {
      const auto& event = *reinterpret_cast<const inotify_event*>(at);
      at += sizeof event + event.len;
      if ((event.mask & IN_Q_OVERFLOW) != 0) on_change(FolderChange::overflow, {});
      if (const auto folder = impl_->folders.find(event.wd); folder != impl_->folders.end() && event.len > 0)
        on_change(change_of(event.mask), folder->second / static_cast<const char*>(event.name));
    }
  }
}

}  // namespace coinop::os
