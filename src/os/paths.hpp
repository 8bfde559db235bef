// Paths that each operating system finds, makes or spells in its own way. On every system, a path is UTF-8 and has "/"
// between its names, as in "C:/Games/pong" and "//server/share/pong" on Windows.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "os/descriptor.hpp"

namespace coinop::os {

// Converts a path as the user or the system spells it. On Windows, that turns each backslash into "/".
std::string with_slashes(std::string path);
// Whether a path does not depend on the working folder. On Windows, that includes "/name" and "C:name".
bool is_rooted(std::string_view path);
// Resolves "." and ".." without looking at the disk. A slash at the end stays.
std::string lexically_normal(const std::string& path);
// Puts the working folder before a path that is not rooted.
std::string absolute_path(const std::string& path);
// Returns an absolute path with no links in it and no slash at its end. The file need not exist. Returns nothing if the
// path cannot be followed, and sets `errno`.
std::optional<std::string> real_path(const std::string& path);
// Whether this system can give an ordinary file or folder the name, which has no "/" in it. Windows forbids some
// characters, the names of devices such as "NUL", and a dot or a space at the end.
bool is_allowed_name(std::string_view name);

// The executable of this process, with every symbolic link resolved.
std::string program_file();
// A path that starts this very program again, even if its file has since been replaced or deleted.
std::string running_program();
std::optional<std::string> home_folder();
// The folder where programs keep the user's data: $XDG_DATA_HOME or ~/.local/share on Linux, and %APPDATA% on
// Windows.
std::optional<std::string> data_folder();
// The folder where the user's browser puts what it downloads. It need not exist.
std::optional<std::string> downloads_folder();

// Creates a folder that only this user can open, named `prefix` and six random characters, and returns its path.
// Throws an InputError.
std::string make_unique_folder(const std::string& prefix);

// Identifies this process among those that are running.
std::int64_t process_id();

// A second path to a folder, /proc/self/fd/777, which is spelt the same in every run wherever the folder is.
class FolderAlias {
 public:
  explicit FolderAlias(const std::string& folder);

  // Whether the system follows the path, in this process and in the programs that it starts, for as long as this object
  // lives. Windows does not, so there the caller must put the folder in the path's place.
  static bool is_followed();

  std::string path() const;

 private:
  Descriptor descriptor_;
};

}  // namespace coinop::os
