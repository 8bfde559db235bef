#include "session/save_journal.hpp"

#include <algorithm>
#include <utility>

namespace coinop {

SaveJournal::SaveJournal(const JournalEntries& known, Listener listener) : listener_(std::move(listener)) {
  for (const auto& [name, entry] : known) record(name, entry);
}

void SaveJournal::record(const std::string& name, JournalEntry entry) {
  const std::scoped_lock lock(mutex_);
  const auto [found, is_new] = entries_.try_emplace(name, JournalEntry{.facts = entry.facts, .seen = Seen::nothing});
  // An entry with neither facts nor content says that there was no such save.
  if (!is_new && !found->second.facts) entry.content.reset();
  update(*found, std::move(entry.content), entry.seen);
}

void SaveJournal::mark_seen(const std::string& name, Seen seen) {
  const std::scoped_lock lock(mutex_);
  if (const auto found = entries_.find(name); found != entries_.end()) update(*found, std::nullopt, seen);
}

void SaveJournal::update(JournalEntries::value_type& named, std::optional<std::string> content, Seen seen) {
  auto& [name, known] = named;
  const bool had_seen_facts = known.seen >= Seen::facts;
  const bool had_seen_content = known.seen == Seen::content && known.content;
  if (!known.content) known.content = std::move(content);
  known.seen = std::max(known.seen, seen);
  JournalEntry newly_seen;
  if (!had_seen_facts && known.seen >= Seen::facts) newly_seen.facts = known.facts;
  if (!had_seen_content && known.seen == Seen::content) newly_seen.content = known.content;
  if (newly_seen.facts || newly_seen.content) listener_(name, newly_seen);
}

std::optional<JournalEntry> SaveJournal::find(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  const auto found = entries_.find(name);
  return found == entries_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<FileFacts> SaveJournal::facts_of(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  const auto found = entries_.find(name);
  return found == entries_.end() ? std::nullopt : found->second.facts;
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
