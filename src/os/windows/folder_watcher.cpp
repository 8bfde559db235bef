// Finds changes by listing each folder ten times a second, and comparing the listing with the one before.
//
// Windows can report changes itself, but only through a handle that stays open, and a folder cannot be renamed while
// there is a handle to anything in it. That would get in the way of the user's editor and of git. Listings also work on
// network drives and in WSL's folders, and each costs one call to the system for dozens of files.
#include "os/folder_watcher.hpp"

#include <chrono>
#include <map>
#include <utility>
#include <vector>

#include "os/windows/win32.hpp"

namespace coinop::os {

struct Listed {
  bool is_folder = false;
  std::uint64_t size = 0;
  std::uint64_t time = 0;

  bool operator==(const Listed&) const = default;
};

namespace {

using Listing = std::map<std::wstring, Listed>;
using Changes = std::vector<std::pair<FolderChange, std::filesystem::path>>;

std::optional<Listing> listing_of(const std::filesystem::path& folder) {
  const auto joined = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; };
  WIN32_FIND_DATAW entry{};
  HANDLE search = FindFirstFileExW(native_path(from_utf16((folder / "*").native())).c_str(), FindExInfoBasic, &entry,
                                   FindExSearchNameMatch, nullptr, FIND_FIRST_EX_LARGE_FETCH);
  if (search == INVALID_HANDLE_VALUE) return std::nullopt;
  Listing listing;
  do {
    // A folder's own time changes with its content, which has its own listing.
    listing[entry.cFileName] =
        (entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0
            ? Listed{.is_folder = true}
            : Listed{false, joined(entry.nFileSizeHigh, entry.nFileSizeLow),
                     joined(entry.ftLastWriteTime.dwHighDateTime, entry.ftLastWriteTime.dwLowDateTime)};
  } while (FindNextFileW(search, &entry) != 0);
  FindClose(search);
  listing.erase(L".");
  listing.erase(L"..");
  return listing;
}

void compare_listings(const std::filesystem::path& folder, const Listing& before, const Listing& now,
                      Changes& changes) {
  for (const auto& [name, entry] : before) {
    if (!now.contains(name)) changes.emplace_back(FolderChange::changed, folder / name);
  }
  for (const auto& [name, entry] : now) {
    if (const auto old = before.find(name); old == before.end() || old->second != entry)
      changes.emplace_back(entry.is_folder ? FolderChange::created : FolderChange::changed, folder / name);
  }
}

}  // namespace

struct FolderWatcher::Impl {
  using Clock = std::chrono::steady_clock;

  std::map<std::filesystem::path, std::map<std::wstring, Listed>> folders;
  decltype(folders)::iterator next = folders.end();  // in the current round
  Clock::time_point last_round{};
  Clock::time_point last_change{};
};

FolderWatcher::FolderWatcher() : impl_(std::make_unique<Impl>()) {}

FolderWatcher::~FolderWatcher() = default;

bool FolderWatcher::add(const std::filesystem::path& folder) {
  auto listing = listing_of(folder);
  if (listing) impl_->folders.try_emplace(folder, std::move(*listing));
  return listing.has_value();
}

void FolderWatcher::poll(const std::function<void(FolderChange, const std::filesystem::path&)>& on_change) {
  using namespace std::chrono_literals;
  Impl& self = *impl_;
  const auto start = Impl::Clock::now();
  if (self.next == self.folders.end()) {
    // After a change, each call looks again, so that the rest of a burst of changes comes without a pause.
    if (start - self.last_round < 100ms && start - self.last_change > 200ms) return;
    self.last_round = start;
    self.next = self.folders.begin();
  }
  // A large tree takes several calls, so that no frame is late.
  Changes changes;
  for (; self.next != self.folders.end() && Impl::Clock::now() - start < 2ms; ++self.next) {
    auto& [folder, before] = *self.next;
    Listing now = listing_of(folder).value_or(Listing());
    compare_listings(folder, before, now, changes);
    before = std::move(now);
  }
  if (!changes.empty()) self.last_change = start;
  for (const auto& [change, path] : changes) on_change(change, path);
}

}  // namespace coinop::os
