#pragma once

#include <zip.h>

#include <string>
#include <string_view>

#include "core/owned.hpp"

namespace coinop {

// A zip's checksums, which PhysicsFS neither checks nor shows.
class ZipCheck {
 public:
  explicit ZipCheck(const std::string& path) : archive_(zip_open(path.c_str(), ZIP_RDONLY, nullptr)) {}

  // False only if the zip has a checksum for `entry`, and it is not that of `bytes`.
  bool accepts(const std::string& entry, std::string_view bytes) const;

 private:
  Owned<zip_t, zip_discard> archive_;
};

}  // namespace coinop
