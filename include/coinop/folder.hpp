// A read-only tree of files, from a folder or a zip.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace coinop {

// Names use "/" or "\". A name in the wrong letter case is found, with one warning. A zip made of a folder
// reads like that folder.
class Folder {
 public:
  static constexpr std::size_t max_file_bytes = 512U << 20U;

  // Throws an InputError if `path` is neither a folder nor a zip.
  explicit Folder(const std::string& path);

  bool contains(std::string_view name) const;
  // Throws an InputError that names the file. One larger than `max_bytes` is refused unread.
  std::string read(std::string_view name, std::size_t max_bytes = max_file_bytes) const;
  // The names in a folder, sorted by byte.
  std::vector<std::string> list(std::string_view folder = "") const;
  // Where a file is, for messages.
  std::string describe(std::string_view name) const;

 private:
  class Mount;
  std::string path_;
  std::shared_ptr<Mount> mount_;
};

}  // namespace coinop
