// Reads a zip, on disk or in memory, as a tree of files.
//
// libzip parses the archive, decompresses its entries and verifies their checksums, but it knows only a flat list of
// names. This class adds an index of the folders that those names imply, the limits that keep a small zip from filling
// the memory, and symbolic links. A libzip handle is not thread-safe, so threads take turns at reading.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "os/file.hpp"

struct zip;

namespace coinop {

// A `path` has "/" between its components, and is empty for the top folder.
class ZipReader {
 public:
  static constexpr std::uint64_t max_bytes = 4ULL << 30U;
  static constexpr std::int64_t max_entries = 100'000;

  // Opens the file `name`, or reads `bytes` if they are given. Throws an InputError that starts with `name`.
  ZipReader(std::string name, std::optional<std::string> bytes);

  // A symbolic link is described as a link, and a broken one counts as missing.
  std::optional<os::FileInfo> info(const std::string& path);
  // The names are in no particular order.
  std::vector<std::string> list(const std::string& path) const;
  // Follows symbolic links. Throws an InputError that gives only the cause.
  std::string read(const std::string& path, std::size_t max_file_bytes);

 private:
  struct Entry {
    os::FileInfo info{os::FileKind::folder, 0, 0};
    std::uint64_t index = 0;  // in libzip's list
    std::vector<std::string> children{};
  };

  void add_entry(std::uint64_t index);
  Entry& add_path(const std::string& path, os::FileKind kind);
  const Entry* follow_links(const std::string& path);
  std::string extract(const Entry& entry, std::size_t max_file_bytes);

  const std::string name_;
  const std::optional<std::string> bytes_;
  std::mutex mutex_;  // guards archive_
  std::unique_ptr<zip, void (*)(zip*)> archive_;
  std::unordered_map<std::string, Entry> entries_{{"", {}}};  // by path
  std::int64_t folder_count_ = 0;
};

}  // namespace coinop
