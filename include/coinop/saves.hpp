/// @file
/// What a game keeps between runs, as one versioned JSON file for each name. See docs/files.md.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "coinop/data.hpp"

namespace coinop {

class SaveBackend;
struct SaveLog;

/// Loads and stores named saves. A game reaches its own as `setup.saves`.
///
/// A name is made of the letters a to z, digits, `-` and `_`. Any other name throws.
class Saves {
 public:
  /// Starts with no saves, and keeps new ones only in memory, as a test needs.
  Saves();
  /// Keeps each save as `NAME.json` in a folder on disk.
  explicit Saves(const std::string& folder);
  /// @private
  /// Uses a store that the framework also reads, to put the saves in recordings.
  explicit Saves(std::shared_ptr<SaveBackend> store);

  /// Calls `read` with a save and the version that it was stored with, and returns true.
  ///
  /// Returns false if there is no such save, if it is newer than `version`, or if it is damaged. A save is damaged if
  /// it does not parse, or if an accessor of Data or Data::fail rejects one of its values inside `read`. A damaged save
  /// is renamed, and a newer one is never overwritten.
  bool load(std::string_view name, int version, const std::function<void(const Data&, int stored_version)>& read);
  /// Writes a save atomically, so a crash leaves either the old save or the new one. If the disk refuses, this warns
  /// and the game continues. Throws for a negative version, and for data that Data::json refuses or that exceeds
  /// Data::max_bytes.
  void store(std::string_view name, int version, const Data& data);

  /// Returns the saves in a subfolder, whose name follows the same rules as a save's.
  Saves within(std::string_view folder) const;
  /// Returns a sentence for the player about each damaged or newer save that this object has come across.
  const std::vector<std::string>& notices() const { return notices_; }

 private:
  friend class SaveAccess;

  bool read_save(std::string_view name, int version, const std::function<void(const Data&, int)>& read);
  std::string file_of(std::string_view name) const;
  void notice(std::string sentence);

  std::shared_ptr<SaveBackend> store_;
  std::shared_ptr<SaveLog> log_;  // set while a round that records itself runs
  std::string prefix_;
  std::vector<std::string> notices_;
};

}  // namespace coinop
