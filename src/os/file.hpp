// The operations on files that the C++ standard library lacks: writing at an offset with no buffer, flushing to the
// disk, replacing a file that is open, checking permissions, and reading a file's metadata in one call.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "os/descriptor.hpp"

namespace coinop::os {

enum class FileKind : std::uint8_t { file, folder, link, other };

struct FileInfo {
  FileKind kind = FileKind::folder;
  std::int64_t size = -1;        // below 0 if unknown
  std::int64_t modified = -1;    // seconds since 1970; below 0 if unknown
  std::int64_t nanoseconds = 0;  // past `modified`
  std::uint64_t id = 0;          // the inode number, which changes when another file is renamed over this one

  bool operator==(const FileInfo&) const = default;
};

// Both return nothing for a missing file, and give a folder or a link the size 0. `file_info` follows a symbolic link,
// and `link_info` describes the link itself.
std::optional<FileInfo> file_info(const std::string& path);
std::optional<FileInfo> link_info(const std::string& path);

// Whether `path`, an existing path within `folder`, has the letter case that it has on disk. Windows also finds a file
// by any other case, and by a short name such as "PROGRA~1".
bool is_spelt_as_on_disk(const std::string& folder, std::string_view path);

// Returns the reason why the user may not write to an existing file or folder, or no error if they may.
std::error_code check_writable(const std::string& path);
// Whether the user may list a folder and open the files in it.
bool can_list(const std::string& folder);

// Renames a file or a folder in one step, over any file that has the new name, even if that file is open.
std::error_code rename_file(const std::string& from, const std::string& to);
// Removes a file, a link or an empty folder.
std::error_code remove_file(const std::string& path);

// Makes the renames in a folder survive a crash of the machine, where the file system allows that.
void sync_folder(const std::string& folder);

// An open file that is written in place. A failure throws an Error that names the file.
class OutputFile {
 public:
  // Creates the file, or empties it unless `keeps_content` is set. Throws an InputError.
  explicit OutputFile(std::string path, bool keeps_content = false);

  // Writes are not buffered, so the bytes survive a crash of this process.
  void write_at(std::size_t offset, std::string_view bytes);
  // Waits until the bytes are on the disk, so that they survive a crash of the machine too.
  void sync();
  std::size_t size() const;
  const std::string& path() const { return path_; }

 private:
  std::string path_;
  Descriptor descriptor_;
};

}  // namespace coinop::os
