#include "files/save_store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <tuple>
#include <utility>

#include "coinop/data.hpp"
#include "coinop/error.hpp"
#include "core/log.hpp"
#include "files/disk.hpp"
#include "files/path.hpp"
#include "os/paths.hpp"

namespace coinop {
namespace {

namespace fs = std::filesystem;

std::string unused_path(const std::string& wanted) {
  std::string path = wanted;
  std::error_code error;
  for (int copy = 2; fs::exists(path, error); ++copy) path = fmt::format("{}-{}", wanted, copy);
  return path;
}

}  // namespace

SaveStore::SaveStore(FilePolicy policy, const std::string& name)
    : policy_(std::move(policy)),
      files_folder_(policy_.save_dir),
      has_save_dir_(!policy_.save_dir.empty() || (journal_ != nullptr && journal_->find(save_dir_name))) {
  if (files_folder_.empty() && policy_.uses_data_folder) files_folder_ = joined_path(user_data_folder(), name);
  is_game_folder_ = lead_to_same_file(policy_.save_dir, policy_.game_folder);
}

std::string SaveStore::user_data_folder() {
  if (const auto folder = os::data_folder()) return *folder;
  throw InputError("HOME is not set, so there is no place for saves; name one with --save-dir");
}

std::optional<std::string> SaveStore::original(const std::string& name, std::optional<std::string> current) const {
  if (journal_ == nullptr) return current;
  journal_->record(name, {.content = std::move(current)});
  return journal_->find(name).value_or(JournalEntry()).content;
}

const std::optional<std::string>& SaveStore::read(const std::string& file) {
  const auto [found, is_new] = cache_.try_emplace(file);
  CachedFile& cached = found->second;
  if (!is_new) return cached.content;
  // A file that cannot even be looked for may exist, so the read must be tried, and its failure protects the file.
  if (std::error_code error; policy_.has_player_saves() && (fs::exists(path_of(file), error) || error)) {
    try {
      cached.on_disk = read_file(path_of(file), Data::max_bytes);
    } catch (const InputError& unreadable) {
      protect(file, unreadable.what());
    }
  }
  return cached.content = original(file, cached.on_disk);
}

void SaveStore::write(const std::string& file, std::string content) {
  CachedFile& cached = cache_[file];
  const std::string& bytes = cached.content.emplace(std::move(content));
  if (cached.is_protected || !policy_.may_write_saves()) return;
  try {
    std::error_code reported_by_the_write;
    create_directories(fs::path(path_of(file)).parent_path(), reported_by_the_write);
    keep_if_changed(file, cached);
    write_atomically(path_of(file), bytes);
    cached.on_disk = bytes;
    cached.write_failed = false;
  } catch (const Error& error) {
    if (!std::exchange(cached.write_failed, true)) warn(fmt::format("{} was not saved: {}", file, error.what()));
  }
}

void SaveStore::overwrite(const std::string& file, std::optional<std::string> content) {
  CachedFile& cached = cache_[file];
  const bool reaches_disk = !cached.is_protected && policy_.may_write_saves();
  if (content) {
    // What is there now must not be taken for another program's change.
    if (const auto info = reaches_disk ? os::file_info(path_of(file)) : std::nullopt; info && info->size >= 0)
      cached.on_disk = start_of_file(path_of(file), std::min<std::int64_t>(info->size, Data::max_bytes));
    return write(file, std::move(*content));
  }
  cached.content = cached.on_disk = std::nullopt;
  if (reaches_disk) std::ignore = os::remove_file(path_of(file));
}

// Another copy of the game may have saved since this run last read or wrote the file.
void SaveStore::keep_if_changed(const std::string& file, const CachedFile& cached) const {
  if (std::error_code error; !fs::exists(path_of(file), error)) return;
  const std::string found = read_file(path_of(file), Data::max_bytes);
  if (found == cached.on_disk) return;
  const std::string copy = unused_path(path_of(file) + ".other");
  write_atomically(copy, found);
  warn(fmt::format("{} was changed by another program while this game ran; that version is now {}", path_of(file),
                   copy));
}

void SaveStore::set_aside(const std::string& file, const std::string& cause) {
  CachedFile& cached = cache_[file];
  cached.content.reset();
  if (cached.is_protected || !policy_.may_write_saves()) return;
  const std::string aside = unused_path(path_of(file) + ".damaged");
  const std::error_code error = os::rename_file(path_of(file), aside);
  error ? protect(file, cause) : warn(fmt::format("{}; this damaged save is now {}", cause, aside));
}

void SaveStore::protect(const std::string& file, const std::string& cause) {
  if (std::exchange(cache_[file].is_protected, true)) return;
  warn(fmt::format("{}; it is left as it is, and this run's changes to it will not be kept", cause));
}

std::string SaveStore::path_of(const std::string& file) const {
  return os::with_slashes((fs::path(files_folder_) / file).string());
}

}  // namespace coinop
