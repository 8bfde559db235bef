// Where Saves keeps its files: in the save store itself, or in a LÖVE game's save folder. A failure of the disk is a
// warning, and the game goes on with the file in memory.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "os/non_copyable.hpp"

namespace coinop {

class SaveBackend : NonCopyable {
 public:
  virtual ~SaveBackend() = default;

  // The result is valid until the next call.
  virtual const std::optional<std::string>& read(const std::string& file) = 0;
  virtual void write(const std::string& file, std::string content) = 0;
  // Renames a damaged file to a name that nothing uses, and warns.
  virtual void set_aside(const std::string& file, const std::string& cause) = 0;
  // Warns, and keeps all later writes to this file in memory.
  virtual void protect(const std::string& file, const std::string& cause) = 0;
  // Returns the name that messages use for the file.
  virtual std::string path_of(const std::string& file) const = 0;

  // Replaces a file without reading it first, which would put its old content in the run's recording. With no content
  // it removes the file, or empties it in a backend that cannot.
  virtual void overwrite(const std::string& file, std::optional<std::string> content) {
    write(file, std::move(content).value_or(""));
  }
  // Whether path_of() gives paths in the player's folder.
  virtual bool is_on_disk() const { return false; }
};

}  // namespace coinop
