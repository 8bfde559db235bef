#include "runtime/save_ledger.hpp"

#include <utility>

namespace coinop {

SaveLedger::SaveLedger(const FoundSaves& known, Listener listener) : listener_(std::move(listener)) {
  for (const auto& [name, save] : known) note(name, save);
}

void SaveLedger::note(const std::string& name, FoundSave save) {
  const std::scoped_lock lock(mutex_);
  const auto [place, is_new] = found_.try_emplace(name, save);
  if (!is_new) {
    FoundSave& known = place->second;
    if (!known.facts || known.content || !save.content) return;
    known.content = save.content;
    save.facts.reset();
  }
  listener_(name, save);
}

std::optional<FoundSave> SaveLedger::find(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  const auto found = found_.find(name);
  return found == found_.end() ? std::nullopt : std::optional(found->second);
}

FoundSaves SaveLedger::all() const {
  const std::scoped_lock lock(mutex_);
  return found_;
}

}  // namespace coinop
