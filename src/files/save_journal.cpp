#include "files/save_journal.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "files/disk.hpp"

namespace coinop {

std::string content_to_record(const std::string& path, std::int64_t size) {
  return start_of_file(path, std::min<std::size_t>(size, max_recorded_bytes + 1));
}

void restore_file(const os::FileInfo& info, const std::optional<std::string>& content, const std::string& path,
                  const std::string& original) {
  if (info.kind == os::FileKind::folder) {
    std::filesystem::create_directories(path);
    return;
  }
  const bool is_complete = content && std::ssize(*content) == info.size;
  if (std::error_code missing; is_complete || original.empty() || !std::filesystem::copy_file(original, path, missing))
    write_file(path, content.value_or(""));
  std::filesystem::resize_file(path, info.size);
}

SaveJournal::SaveJournal(const JournalEntries& known, Listener listener) : listener_(std::move(listener)) {
  for (const auto& [name, entry] : known) record(name, entry);
}

void SaveJournal::record(const std::string& name, JournalEntry entry) {
  const std::scoped_lock lock(mutex_);
  const auto [found, is_new] =
      entries_.try_emplace(name, JournalEntry{.info = entry.info, .observed = Observed::nothing});
  // An entry with neither metadata nor content says that there was no such save.
  if (!is_new && !found->second.info) entry.content.reset();
  update(*found, std::move(entry.content), entry.observed);
}

void SaveJournal::mark_observed(const std::string& name, Observed observed) {
  const std::scoped_lock lock(mutex_);
  if (const auto found = entries_.find(name); found != entries_.end()) update(*found, std::nullopt, observed);
}

void SaveJournal::update(JournalEntries::value_type& named, std::optional<std::string> content, Observed observed) {
  auto& [name, known] = named;
  const bool had_metadata = known.observed >= Observed::metadata;
  const bool had_content = known.observed == Observed::content && known.content;
  if (!known.content) known.content = std::move(content);
  known.observed = std::max(known.observed, observed);
  JournalEntry newly_observed;
  if (!had_metadata && known.observed >= Observed::metadata) newly_observed.info = known.info;
  if (!had_content && known.observed == Observed::content) newly_observed.content = known.content;
  if (newly_observed.info || newly_observed.content) listener_(name, newly_observed);
}

std::optional<JournalEntry> SaveJournal::find(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  const auto found = entries_.find(name);
  return found == entries_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<os::FileInfo> SaveJournal::info_of(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  const auto found = entries_.find(name);
  return found == entries_.end() ? std::nullopt : found->second.info;
}

bool SaveJournal::has_content(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  const auto found = entries_.find(name);
  return found != entries_.end() && found->second.content;
}

JournalEntries SaveJournal::all(std::string_view prefix) const {
  const std::scoped_lock lock(mutex_);
  const auto first = entries_.lower_bound(std::string(prefix));
  return {first,
          std::find_if(first, entries_.end(), [&](const auto& entry) { return !entry.first.starts_with(prefix); })};
}

}  // namespace coinop
