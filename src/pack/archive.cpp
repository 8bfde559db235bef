#include "pack/archive.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <filesystem>
#include <fstream>

#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/owned.hpp"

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
}

std::string bytes_of(zip_source_t* source) {
  zip_stat_t facts;
  check(zip_source_stat(source, &facts) == 0 && zip_source_open(source) == 0, zip_source_error(source));
  std::string bytes(facts.size, '\0');
  check(zip_source_read(source, bytes.data(), bytes.size()) == std::ssize(bytes), zip_source_error(source));
  return bytes;
}

}  // namespace

std::string archive_of(const Contents& contents) {
  zip_error_t error;
  zip_error_init(&error);
  const Owned<zip_source_t, zip_source_free> memory(zip_source_buffer_create(nullptr, 0, 0, &error));
  Owned<zip_t, zip_discard> zip(zip_open_from_source(memory.get(), ZIP_TRUNCATE, &error));
  check(zip != nullptr, &error);
  zip_source_keep(memory.get());
  for (const Contents::File& file : contents.files) add(zip.get(), file);
  zip_set_archive_comment(zip.get(), archive_comment.data(), archive_comment.size());
  // Closing frees it, unless that fails.
  zip_t* closing = zip.release();
  if (zip_close(closing) != 0) {
    zip.reset(closing);
    check(false, zip_get_error(closing));
  }
  return bytes_of(memory.get());
}

bool is_our_archive(const std::string& path) {
  if (std::error_code missing; !std::filesystem::is_regular_file(path, missing)) return false;
  std::string end(archive_comment.size(), '\0');
  std::ifstream(path, std::ios::binary).seekg(-std::ssize(end), std::ios::end).read(end.data(), std::ssize(end));
  return end == archive_comment;
}

bool is_love_name(std::string_view path) { return lowercase(path).ends_with(".love"); }

}  // namespace coinop::pack
