// Paths that each operating system finds or makes in its own way.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "os/descriptor.hpp"

namespace coinop::os {

// The executable of this process, with every symbolic link resolved.
std::string program_file();
// A path that starts this very program again, even if its file has since been replaced or deleted.
std::string running_program();
std::optional<std::string> home_folder();
// The folder where programs keep the user's data: $XDG_DATA_HOME or ~/.local/share on Linux.
std::optional<std::string> data_folder();

// Creates a folder that only this user can open, named `prefix` and six random characters, and returns its path.
// Throws an InputError.
std::string make_unique_folder(const std::string& prefix);

// Identifies this process among those that are running.
std::int64_t process_id();

// A second path to a folder, which is spelt the same in every run wherever the folder is. The path works in this
// process and in the programs that it starts, for as long as this object lives. On Linux it is /proc/self/fd/777.
class FolderAlias {
 public:
  explicit FolderAlias(const std::string& folder);

  std::string path() const;

 private:
  Descriptor descriptor_;
};

}  // namespace coinop::os
