#include "files/zip_names.hpp"

#include <zip.h>

#include <string_view>

#include "coinop/error.hpp"
#include "core/unique_c_ptr.hpp"

namespace coinop {
namespace {

bool make_name_plain(zip_t* archive, zip_uint64_t entry) {
  const char* whole = zip_get_name(archive, entry, 0);
  if (whole == nullptr) return false;
  std::string_view name = whole;
  while (name.starts_with("./") || name.starts_with('/')) name.remove_prefix(1);
  return (name.empty() ? zip_delete(archive, entry) : zip_file_rename(archive, entry, std::string(name).c_str(), 0)) ==
         0;
}

}  // namespace

std::string with_plain_names(const std::string& zip, const std::string& place) {
  const auto require = [&](bool holds) {
    if (!holds) throw InputError(place + R"(: its names start with "./" or "/", and it cannot be read without that)");
  };
  // libzip gets a copy of its own. When it can keep the start of a buffer, it frees that even if it was only lent.
  const UniqueCPtr<zip_source_t, zip_source_free> source(zip_source_buffer_create(nullptr, 0, 0, nullptr));
  require(zip_source_begin_write(source.get()) == 0 &&
          zip_source_write(source.get(), zip.data(), zip.size()) == std::ssize(zip) &&
          zip_source_commit_write(source.get()) == 0);
  UniqueCPtr<zip_t, zip_discard> archive(zip_open_from_source(source.get(), 0, nullptr));
  require(archive != nullptr);
  zip_source_keep(source.get());
  for (zip_int64_t entry = 0; entry < zip_get_num_entries(archive.get(), 0); ++entry)
    require(make_name_plain(archive.get(), entry));
  // Closing writes it back into the source, and frees it only if that succeeds.
  zip_t* closing = archive.release();
  if (zip_close(closing) != 0) archive.reset(closing);
  zip_stat_t facts{};
  require(!archive && zip_source_stat(source.get(), &facts) == 0 && zip_source_open(source.get()) == 0);
  std::string plain(facts.size, '\0');
  require(zip_source_read(source.get(), plain.data(), plain.size()) == std::ssize(plain));
  return plain;
}

}  // namespace coinop
