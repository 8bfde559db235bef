#include "pack/archive.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <fstream>

#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/unique_c_ptr.hpp"
#include "files/disk.hpp"
#include "files/zip_reader.hpp"
#include "pack/path_text.hpp"

namespace coinop::pack {
namespace {

// A zip's comment is the last thing in its file.
constexpr std::string_view archive_comment = "Made by coinop pack";
constexpr zip_uint16_t first_of_january_1980 = (1U << 5U) | 1U;

void check(bool is_done, zip_error_t* error) {
  if (!is_done) throw Error(fmt::format("the archive cannot be made: {}", zip_error_strerror(error)));
}

void add(zip_t* zip, const Contents::File& file) {
  zip_source_t* bytes = zip_source_buffer(zip, file.bytes.data(), file.bytes.size(), 0);
  const zip_int64_t index = zip_file_add(zip, file.name.c_str(), bytes, ZIP_FL_ENC_GUESS);
  if (index < 0) zip_source_free(bytes);
  check(index >= 0 && zip_file_set_dostime(zip, index, 0, first_of_january_1980, 0) == 0, zip_get_error(zip));
  // The upper half holds a Unix mode. libzip's default mode would let anyone on the player's machine change the file.
  const zip_uint32_t mode = file.is_executable ? 0100755U : 0100644U;
  check(zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, mode << 16U) == 0, zip_get_error(zip));
}

std::string bytes_of(zip_source_t* source) {
  zip_stat_t stat;
  check(zip_source_stat(source, &stat) == 0 && zip_source_open(source) == 0, zip_source_error(source));
  std::string bytes(stat.size, '\0');
  check(zip_source_read(source, bytes.data(), bytes.size()) == std::ssize(bytes), zip_source_error(source));
  return bytes;
}

}  // namespace

std::string archive_of(const Contents& contents) {
  zip_error_t error;
  zip_error_init(&error);
  const UniqueCPtr<zip_source_t, zip_source_free> memory(zip_source_buffer_create(nullptr, 0, 0, &error));
  UniqueCPtr<zip_t, zip_discard> zip(zip_open_from_source(memory.get(), ZIP_TRUNCATE, &error));
  check(zip != nullptr, &error);
  zip_source_keep(memory.get());
  for (const Contents::File& file : contents.files) add(zip.get(), file);
  zip_set_archive_comment(zip.get(), archive_comment.data(), archive_comment.size());
  // zip_close frees the archive only if it succeeds.
  zip_t* closing = zip.release();
  if (zip_close(closing) != 0) {
    zip.reset(closing);
    check(false, zip_get_error(closing));
  }
  return bytes_of(memory.get());
}

std::string archive_of_folder(const std::filesystem::path& folder, const std::string& program) {
  Contents contents;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_directory()) continue;
    const std::string name = text_of(entry.path().lexically_relative(folder));
    contents.files.push_back({name, read_file(text_of(entry.path()), ZipReader::max_bytes), name == program});
  }
  std::ranges::sort(contents.files, {}, &Contents::File::name);
  return archive_of(contents);
}

bool is_our_archive(const std::string& path) {
  if (std::error_code missing; !std::filesystem::is_regular_file(path, missing)) return false;
  std::string end(archive_comment.size(), '\0');
  std::ifstream(path, std::ios::binary).seekg(-std::ssize(end), std::ios::end).read(end.data(), std::ssize(end));
  return end == archive_comment;
}

// Zip programs keep an archive's comment, but they give the files that they add their real dates.
bool was_added_to(const std::string& path) {
  constexpr std::time_t start_of_1981 = 347'155'200;
  const UniqueCPtr<zip_t, zip_discard> zip(zip_open(path.c_str(), ZIP_RDONLY, nullptr));
  if (!zip) return true;
  zip_stat_t stat;
  for (zip_uint64_t index = 0; zip_stat_index(zip.get(), index, 0, &stat) == 0; ++index) {
    if (stat.mtime >= start_of_1981) return true;
  }
  return false;
}

bool is_zip_name(std::string_view path) { return lowercase(path).ends_with(".zip"); }

bool is_love_name(std::string_view path) { return lowercase(path).ends_with(".love"); }

}  // namespace coinop::pack
