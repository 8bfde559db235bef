// Between save folders on disk and a run's journal, which knows a folder's files as "NAME/path".
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tuple>

#include "session/save_journal.hpp"

namespace coinop::love {

// Notes every file and folder as not yet seen, without its content.
void survey_saves(const std::string& folder, const std::string& name, SaveJournal& journal);
// A file whose content the journal lacks is copied from `original` or, with none, is all zeros.
void restore_saves(const SaveJournal& journal, const std::string& name, const std::string& folder,
                   const std::string& original);

// Repeats in the player's folder what changes in its copy from now on.
class SaveMirror {
 public:
  SaveMirror(std::string copy, std::string original);

  void hand_on_changes();

 private:
  // A file's number, size and time; all zero for a folder.
  using Stamp = std::tuple<std::uint64_t, std::int64_t, std::int64_t, std::int64_t>;

  std::map<std::string, Stamp> stamps() const;
  void hand_on(const std::string& name, bool is_folder) const;

  std::string copy_;
  std::string original_;
  std::map<std::string, Stamp> known_;
};

}  // namespace coinop::love
