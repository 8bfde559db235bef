// What a game keeps between runs: one versioned JSON file for each name.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "coinop/data.hpp"

namespace coinop {

class SaveStore;

// Names are made of a to z, 0 to 9, "-" and "_".
class Saves {
 public:
  // Starts empty and keeps everything in memory.
  Saves();
  explicit Saves(const std::string& folder);
  explicit Saves(std::shared_ptr<SaveStore> store);

  // Calls `read` with the save and the version that it was stored with, and returns true. Returns false when
  // there is none, or it is newer than `version`, or it is damaged: it does not parse, or one of Data's
  // readers, or Data::fail, refuses a value of it. A damaged save is set aside, and a newer one is never written over.
  bool load(std::string_view name, int version, const std::function<void(const Data&, int stored_version)>& read);
  // Atomic: a crash leaves the old save or the new. If the disk refuses, this warns and the game goes on.
  void store(std::string_view name, int version, const Data& data);

  // The saves of a folder within this one.
  Saves within(std::string_view folder) const;
  // A sentence for the player about each save that could not be used.
  const std::vector<std::string>& notices() const { return notices_; }

 private:
  std::string file_of(std::string_view name) const;
  void notice(std::string sentence);

  std::shared_ptr<SaveStore> store_;
  std::string prefix_;
  std::vector<std::string> notices_;
};

}  // namespace coinop
