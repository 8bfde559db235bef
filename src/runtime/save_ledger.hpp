#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "files/file_tree.hpp"

namespace coinop {

// A file or folder of the player's saves, as it was before the run.
struct FoundSave {
  std::optional<FileFacts> facts{};  // if it is there, and the game can ask for them
  std::optional<std::string> content{};
};

using FoundSaves = std::map<std::string, FoundSave>;

// The saves that a run started with, as far as it has looked. Any thread may use it.
class SaveLedger {
 public:
  using Listener = std::function<void(const std::string& name, const FoundSave& news)>;

  // The listener hears of `known` first.
  SaveLedger(const FoundSaves& known, Listener listener);

  // Adds what is not known yet: the first look at a save is the one that counts.
  void note(const std::string& name, FoundSave save);
  std::optional<FoundSave> find(const std::string& name) const;
  FoundSaves all() const;

 private:
  mutable std::mutex mutex_;
  FoundSaves found_;
  Listener listener_;
};

}  // namespace coinop
