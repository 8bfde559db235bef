#pragma once

#include <zip.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/unique_c_ptr.hpp"

namespace coinop {

// A zip's checksums and the size of its index, which PhysicsFS neither checks nor shows.
class ZipCheck {
 public:
  static constexpr std::size_t max_name_bytes = 1024;
  static constexpr int max_depth = 64;

  explicit ZipCheck(const std::string& path);
  // The bytes must outlive it.
  explicit ZipCheck(std::span<const char> bytes);

  bool is_open() const { return archive_ != nullptr; }
  // Throws an InputError that names `place`.
  void require_limits(const std::string& place) const;
  // Whether its first name starts with "./" or "/".
  bool has_rooted_names() const;
  // False if it is compressed in a way that PhysicsFS lacks.
  bool can_unpack(const std::string& entry) const;
  // False only if the zip has a checksum for `entry`, and it is not that of `bytes`.
  bool accepts(const std::string& entry, std::string_view bytes) const;

 private:
  void open(zip_source_t* source);
  std::int64_t entry_count() const { return zip_get_num_entries(archive_.get(), 0); }
  bool look_up(const std::string& entry, zip_stat_t& facts) const;

  UniqueCPtr<zip_t, zip_discard> archive_;
};

}  // namespace coinop
