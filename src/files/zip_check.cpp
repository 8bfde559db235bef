#include "files/zip_check.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <fstream>
#include <unordered_set>

#include "coinop/error.hpp"
#include "core/bytes.hpp"
#include "core/strings.hpp"
#include "files/file_tree.hpp"

namespace coinop {
namespace {

// Enough for the records that end a zip, with the longest comment.
constexpr std::int64_t zip_tail_bytes = 66'000;

// A fused game is a program with a zip after it. PhysicsFS finds where that starts, and libzip has to be told.
// `tail` is the end of a file of `size` bytes.
std::int64_t zip_start(std::string_view tail, std::int64_t size) {
  constexpr std::size_t locator_bytes = 20;
  constexpr std::size_t zip64_bytes = 56 + locator_bytes;
  const auto field = [tail](std::size_t at) -> std::int64_t {
    return static_cast<std::uint32_t>(number_at(tail, {at + 3, at + 2, at + 1, at}));
  };
  const std::size_t end = tail.rfind("PK\5\6");
  if (end == std::string_view::npos) return 0;
  // A record lies further on than the zip says it does, by the length of the program.
  const bool is_zip64 = end >= zip64_bytes && tail.substr(end - locator_bytes).starts_with("PK\6\7");
  const std::int64_t place = size - std::ssize(tail.substr(is_zip64 ? end - zip64_bytes : end));
  const std::int64_t stated = is_zip64 ? field(end - locator_bytes + 8) : field(end + 12) + field(end + 16);
  return std::max<std::int64_t>(place - stated, 0);
}

}  // namespace

ZipCheck::ZipCheck(const std::string& path) {
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  const std::int64_t size = file.tellg();
  std::string tail(std::clamp<std::int64_t>(size, 0, zip_tail_bytes), '\0');
  file.seekg(size - std::ssize(tail)).read(tail.data(), std::ssize(tail));
  open(zip_source_file_create(path.c_str(), zip_start(tail, size), -1, nullptr));
}

ZipCheck::ZipCheck(std::span<const char> bytes) {
  bytes = bytes.subspan(zip_start({bytes.data(), bytes.size()}, std::ssize(bytes)));
  open(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr));
}

void ZipCheck::open(zip_source_t* source) {
  archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (!archive_) zip_source_free(source);
}

// PhysicsFS keeps the whole path of each folder that a name passes through, so a few deep names could fill the memory.
void ZipCheck::require_limits(const std::string& place) const {
  constexpr std::int64_t max_entries = FileTree::max_zip_entries;
  if (entry_count() > max_entries) throw InputError(fmt::format("{}: holds more than {} files", place, max_entries));
  std::unordered_set<std::string_view> folders;
  for (std::int64_t entry = 0; entry < entry_count(); ++entry) {
    const char* given = zip_get_name(archive_.get(), entry, ZIP_FL_ENC_RAW);
    const std::string_view name = given != nullptr ? given : "";
    if (std::ranges::count(name, '/') + std::ranges::count(name, '\\') > max_depth)
      throw InputError(fmt::format("{}: {} is nested more than {} deep", place, quote(name), max_depth));
    if (name.size() > max_name_bytes)
      throw InputError(fmt::format("{}: {} is longer than {} bytes", place, quote(name), max_name_bytes));
    for (std::size_t end = name.find_first_of("/\\"); end < name.size(); end = name.find_first_of("/\\", end + 1))
      folders.insert(name.substr(0, end));
    if (std::ssize(folders) > max_entries)
      throw InputError(fmt::format("{}: holds more than {} folders", place, max_entries));
  }
}

bool ZipCheck::has_rooted_names() const {
  const char* first = entry_count() > 0 ? zip_get_name(archive_.get(), 0, 0) : nullptr;
  return first != nullptr && (first[0] == '/' || std::string_view(first).starts_with("./"));
}

bool ZipCheck::look_up(const std::string& entry, zip_stat_t& facts) const {
  if (zip_stat(archive_.get(), entry.c_str(), 0, &facts) == 0) return true;
  // In a name from Windows, libzip changes the letters and PhysicsFS the slashes.
  const auto matches = [](char stored, char wanted) { return stored == wanted || (stored == '\\' && wanted == '/'); };
  for (std::int64_t index = 0; index < entry_count(); ++index) {
    const char* name = zip_get_name(archive_.get(), index, ZIP_FL_ENC_RAW);
    if (name != nullptr && std::ranges::equal(std::string_view(name), entry, matches))
      return zip_stat_index(archive_.get(), index, 0, &facts) == 0;
  }
  return false;
}

bool ZipCheck::can_unpack(const std::string& entry) const {
  zip_stat_t facts{};
  if (!look_up(entry, facts)) return true;
  return facts.comp_method == ZIP_CM_STORE || facts.comp_method == ZIP_CM_DEFLATE;
}

bool ZipCheck::accepts(const std::string& entry, std::string_view bytes) const {
  zip_stat_t facts{};
  if (!look_up(entry, facts)) return true;
  // The entry of a symbolic link holds its own text, not the file that was read through it.
  return facts.size != bytes.size() ||
         facts.crc == crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

}  // namespace coinop
