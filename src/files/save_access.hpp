// What saved runs need of a game's Saves beyond their public interface: files that are not JSON, and a log of the saves
// that one round has read, from which that round can be started again.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "coinop/saves.hpp"

namespace coinop {

bool is_save_name(std::string_view name);
// Returns the file in which the run of this name is stored. Throws unless a save could have the name.
std::string stored_run_file(std::string_view name);

struct SaveLog {
  // Only a file's first use counts, because a later read may show the round's own write. A write has no content.
  void note(const std::string& file, const std::optional<std::string>& content);

  std::string prefix{};  // of the round's Saves, which the names in `found` lack
  std::map<std::string, std::optional<std::string>> found{};
  std::shared_ptr<SaveLog> outer{};  // that of a round within which this one is played
};

// Each `file` is a path under the folder of the Saves. The caller makes sure that it stays there.
class SaveAccess {
 public:
  static std::optional<std::string> read(Saves& saves, const std::string& file);
  static void write(Saves& saves, const std::string& file, std::string content);
  static void erase(Saves& saves, const std::string& file);
  // Returns nothing if the saves are only in memory.
  static std::optional<std::string> path_on_disk(const Saves& saves, const std::string& file);

  static std::shared_ptr<SaveLog> new_log(const Saves& saves);
  // Returns the log that was in use.
  static std::shared_ptr<SaveLog> use_log(Saves& saves, std::shared_ptr<SaveLog> log);
};

}  // namespace coinop
