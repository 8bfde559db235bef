#include "files/save_store.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <utility>

#include "coinop/data.hpp"
#include "coinop/error.hpp"
#include "core/log.hpp"
#include "files/disk.hpp"

namespace coinop {

SaveStore::SaveStore(const Files& files) {
  for (const auto& [file, content] : files) entries_[file].content = content;
}

const std::optional<std::string>& SaveStore::read(const std::string& file) {
  const auto [place, is_new] = entries_.try_emplace(file);
  std::optional<std::string>& content = place->second.content;
  if (!is_new || folder_.empty()) return content;
  std::error_code error;
  if (!std::filesystem::exists(path_of(file), error) && !error) return content;
  try {
    content = read_file(path_of(file), Data::max_bytes);
  } catch (const InputError& unreadable) {
    protect(file, unreadable.what());
  }
  if (content && on_found) on_found(file, *content);
  return content;
}

void SaveStore::write(const std::string& file, std::string content) {
  Entry& entry = entries_[file];
  const std::string& bytes = entry.content.emplace(std::move(content));
  if (folder_.empty() || entry.is_protected) return;
  try {
    std::error_code reported_by_the_write;
    create_directories(std::filesystem::path(path_of(file)).parent_path(), reported_by_the_write);
    write_atomically(path_of(file), bytes);
    entry.write_failed = false;
  } catch (const Error& error) {
    if (!std::exchange(entry.write_failed, true)) warn(fmt::format("{} was not saved: {}", file, error.what()));
  }
}

void SaveStore::set_aside(const std::string& file, const std::string& cause) {
  Entry& entry = entries_[file];
  entry.content.reset();
  if (folder_.empty() || entry.is_protected) return;
  std::error_code error;
  std::string aside = path_of(file) + ".damaged";
  for (int copy = 2; std::filesystem::exists(aside, error); ++copy)
    aside = fmt::format("{}.damaged-{}", path_of(file), copy);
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
