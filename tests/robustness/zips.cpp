#include "robustness/zips.hpp"

#include <zip.h>

#include <stdexcept>

#include "core/unique_c_ptr.hpp"

namespace coinop {

std::string zip_of(const std::vector<std::pair<std::string, std::string>>& files) {
  const UniqueCPtr<zip_source_t, zip_source_free> whole(zip_source_buffer_create(nullptr, 0, 0, nullptr));
  zip_t* archive = zip_open_from_source(whole.get(), ZIP_TRUNCATE, nullptr);
  zip_source_keep(whole.get());
  for (const auto& [name, content] : files) {
    const auto entry =
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, content.data(), content.size(), 0), 0);
    zip_set_file_compression(archive, entry, content.empty() ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 1);
    zip_file_set_dostime(archive, entry, 0, 33, 0);
  }
  zip_stat_t facts{};
  if (zip_close(archive) != 0 || zip_source_stat(whole.get(), &facts) != 0 || zip_source_open(whole.get()) != 0)
    throw std::runtime_error("cannot make a zip");
  std::string bytes(facts.size, '\0');
  zip_source_read(whole.get(), bytes.data(), bytes.size());
  return bytes;
}

}  // namespace coinop
