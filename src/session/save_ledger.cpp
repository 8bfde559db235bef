#include "session/save_ledger.hpp"

#include <algorithm>
#include <utility>

namespace coinop {

SaveLedger::SaveLedger(const FoundSaves& known, Listener listener) : listener_(std::move(listener)) {
  for (const auto& [name, save] : known) note(name, save);
}

void SaveLedger::note(const std::string& name, FoundSave save) {
  const std::scoped_lock lock(mutex_);
  const auto [place, is_new] = found_.try_emplace(name, FoundSave{.facts = save.facts, .seen = Seen::nothing});
  // An entry with neither facts nor content says that there was no such save.
  if (!is_new && !place->second.facts) save.content.reset();
  update(*place, std::move(save.content), save.seen);
}

void SaveLedger::mark_seen(const std::string& name, Seen seen) {
  const std::scoped_lock lock(mutex_);
  if (const auto place = found_.find(name); place != found_.end()) update(*place, std::nullopt, seen);
}

void SaveLedger::update(FoundSaves::value_type& entry, std::optional<std::string> content, Seen seen) {
  auto& [name, known] = entry;
  const bool has_told_facts = known.seen >= Seen::facts;
  const bool has_told_content = known.seen == Seen::content && known.content;
  if (!known.content) known.content = std::move(content);
  known.seen = std::max(known.seen, seen);
  FoundSave news;
  if (!has_told_facts && known.seen >= Seen::facts) news.facts = known.facts;
  if (!has_told_content && known.seen == Seen::content) news.content = known.content;
  if (news.facts || news.content) listener_(name, news);
}

std::optional<FoundSave> SaveLedger::find(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  const auto found = found_.find(name);
  return found == found_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<FileFacts> SaveLedger::facts_of(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  const auto found = found_.find(name);
  return found == found_.end() ? std::nullopt : found->second.facts;
}

bool SaveLedger::has_content(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  const auto found = found_.find(name);
  return found != found_.end() && found->second.content;
}

FoundSaves SaveLedger::all(std::string_view prefix) const {
  const std::scoped_lock lock(mutex_);
  const auto first = found_.lower_bound(std::string(prefix));
  return {first,
          std::find_if(first, found_.end(), [&](const auto& entry) { return !entry.first.starts_with(prefix); })};
}

}  // namespace coinop
