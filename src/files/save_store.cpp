#include "files/save_store.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "coinop/data.hpp"
#include "coinop/error.hpp"
#include "core/log.hpp"
#include "files/disk.hpp"

namespace coinop {

namespace {

std::string unused_path(const std::string& wanted) {
  std::string path = wanted;
  std::error_code error;
  for (int copy = 2; std::filesystem::exists(path, error); ++copy) path = fmt::format("{}-{}", wanted, copy);
  return path;
}

}  // namespace

void SaveStore::assume(const std::string& file, std::optional<std::string> content) {
  Entry& entry = entries_[file];
  if (!folder_.empty()) read_disk(file, entry);
  entry.content = std::move(content);
}

const std::optional<std::string>& SaveStore::read(const std::string& file) {
  const auto [place, is_new] = entries_.try_emplace(file);
  Entry& entry = place->second;
  if (!is_new || folder_.empty()) return entry.content;
  read_disk(file, entry);
  entry.content = entry.on_disk;
  if (on_first_read) on_first_read(file, entry.content);
  return entry.content;
}

void SaveStore::read_disk(const std::string& file, Entry& entry) {
  if (std::error_code error; !std::filesystem::exists(path_of(file), error) && !error) return;
  try {
    entry.on_disk = read_file(path_of(file), Data::max_bytes);
  } catch (const InputError& unreadable) {
    protect(file, unreadable.what());
  }
}

void SaveStore::write(const std::string& file, std::string content) {
  Entry& entry = entries_[file];
  const std::string& bytes = entry.content.emplace(std::move(content));
  if (folder_.empty() || entry.is_protected || spares_disk) return;
  try {
    std::error_code reported_by_the_write;
    create_directories(std::filesystem::path(path_of(file)).parent_path(), reported_by_the_write);
    keep_if_changed(file, entry);
    write_atomically(path_of(file), bytes);
    entry.on_disk = bytes;
    entry.write_failed = false;
  } catch (const Error& error) {
    if (!std::exchange(entry.write_failed, true)) warn(fmt::format("{} was not saved: {}", file, error.what()));
  }
}

void SaveStore::keep_if_changed(const std::string& file, const Entry& entry) const {
  if (std::error_code error; !std::filesystem::exists(path_of(file), error)) return;
  const std::string found = read_file(path_of(file), Data::max_bytes);
  if (found == entry.on_disk) return;
  const std::string copy = unused_path(path_of(file) + ".other");
  write_atomically(copy, found);
  warn(fmt::format("{} was changed by another program while this game ran; that version is now {}", path_of(file),
                   copy));
}

void SaveStore::set_aside(const std::string& file, const std::string& cause) {
  Entry& entry = entries_[file];
  entry.content.reset();
  if (folder_.empty() || entry.is_protected || spares_disk) return;
  std::error_code error;
  const std::string aside = unused_path(path_of(file) + ".damaged");
  std::filesystem::rename(path_of(file), aside, error);
  if (error) {
    protect(file, cause);
  } else {
    warn(fmt::format("{}; this damaged save is now {}", cause, aside));
  }
}

void SaveStore::protect(const std::string& file, const std::string& cause) {
  if (std::exchange(entries_[file].is_protected, true)) return;
  warn(fmt::format("{}; it is left as it is, and this run's changes to it will not be kept", cause));
}

std::string SaveStore::path_of(const std::string& file) const { return std::filesystem::path(folder_) / file; }

}  // namespace coinop
