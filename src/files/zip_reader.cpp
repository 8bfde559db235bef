// libzip lists a zip as a flat sequence of names. The constructor builds a tree from them, in a map from each path to
// its entry, so that a lookup or a listing never scans the archive.
#include "files/zip_reader.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <fstream>
#include <utility>

#include "coinop/error.hpp"
#include "core/bytes.hpp"
#include "core/strings.hpp"
#include "core/unique_c_ptr.hpp"
#include "files/path.hpp"

namespace coinop {
namespace {

// A fused game is a program with a zip appended, and libzip must be told where the zip starts. The zip's end records
// state their own offset from its start, so the difference from their real offset is the length of the program.
// `tail` is the end of a file of `size` bytes.
std::int64_t zip_start(std::string_view tail, std::int64_t size) {
  constexpr std::size_t locator_bytes = 20;
  constexpr std::size_t zip64_bytes = 56 + locator_bytes;
  const auto field = [tail](std::size_t at) -> std::int64_t {
    return static_cast<std::uint32_t>(number_at(tail, {at + 3, at + 2, at + 1, at}));
  };
  const std::size_t end = tail.rfind("PK\5\6");
  if (end == std::string_view::npos) return 0;
  const bool is_zip64 = end >= zip64_bytes && tail.substr(end - locator_bytes).starts_with("PK\6\7");
  const std::int64_t actual = size - std::ssize(tail.substr(is_zip64 ? end - zip64_bytes : end));
  const std::int64_t stated = is_zip64 ? field(end - locator_bytes + 8) : field(end + 12) + field(end + 16);
  return std::max<std::int64_t>(actual - stated, 0);
}

zip_source_t* source_in_memory(std::string_view bytes) {
  bytes.remove_prefix(zip_start(bytes, std::ssize(bytes)));
  // libzip would take no bytes for an empty archive.
  return bytes.empty() ? nullptr : zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
}

zip_source_t* source_on_disk(const std::string& path) {
  // This covers the records that end a zip, with the longest comment.
  constexpr std::int64_t tail_bytes = 66'000;
  const auto info = os::file_info(path);
  if (!info || info->kind != os::FileKind::file) return nullptr;
  if (std::cmp_greater(info->size, ZipReader::max_bytes))
    throw InputError(fmt::format("{}: larger than {} GiB", path, ZipReader::max_bytes >> 30U));
  std::string tail(std::min(info->size, tail_bytes), '\0');
  std::ifstream(path, std::ios::binary).seekg(-std::ssize(tail), std::ios::end).read(tail.data(), std::ssize(tail));
  return zip_source_file_create(path.c_str(), zip_start(tail, info->size), -1, nullptr);
}

// A zip that was made on Unix has each file's mode in the upper half of its attributes.
bool is_symbolic_link(zip_t* archive, zip_uint64_t index) {
  zip_uint8_t system = 0;
  zip_uint32_t attributes = 0;
  zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
  return (system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X) && (attributes >> 16U & 0170000U) == 0120000U;
}

}  // namespace

ZipReader::ZipReader(std::string name, std::optional<std::string> bytes)
    : name_(std::move(name)), bytes_(std::move(bytes)), archive_(nullptr, zip_discard) {
  zip_source_t* source = bytes_ ? source_in_memory(*bytes_) : source_on_disk(name_);
  archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (!archive_) {
    zip_source_free(source);
    throw InputError(name_ + ": not a folder or a readable zip");
  }
  const std::int64_t count = zip_get_num_entries(archive_.get(), 0);
  if (count > max_entries) throw InputError(fmt::format("{}: holds more than {} files", name_, max_entries));
  for (std::int64_t index = 0; index < count; ++index) add_entry(index);
}

void ZipReader::add_entry(std::uint64_t index) {
  // The index holds the whole path of every folder in a name, so its size grows with the square of a name's length.
  constexpr std::size_t max_name_bytes = 1024;
  constexpr int max_depth = 64;
  zip_stat_t stat{};
  if (zip_stat_index(archive_.get(), index, ZIP_FL_ENC_RAW, &stat) != 0) throw std::bad_alloc();
  std::string_view name = stat.name;
  if (std::ranges::count(name, '/') + std::ranges::count(name, '\\') > max_depth)
    throw InputError(fmt::format("{}: {} is nested more than {} deep", name_, quote(name), max_depth));
  if (name.size() > max_name_bytes)
    throw InputError(fmt::format("{}: {} is longer than {} bytes", name_, quote(name), max_name_bytes));
  // A name keeps its bytes, as it does in LÖVE, with two exceptions. libzip always prefers Info-ZIP's Unicode Path
  // field. And the tar that comes with Windows, whose zips LÖVE cannot read, writes names that start with "./" and are
  // in code page 437, which libzip converts to UTF-8.
  if (name.starts_with("./") || name.starts_with('/')) name = zip_get_name(archive_.get(), index, ZIP_FL_ENC_GUESS);
  const auto path = try_normal_path(name);
  if (!path || path->empty()) return;
  os::FileInfo info{os::FileKind::file, static_cast<std::int64_t>(stat.size), stat.mtime};
  if (is_symbolic_link(archive_.get(), index) && stat.size > 0) info = {os::FileKind::link, 0, stat.mtime};
  const bool is_folder = name.ends_with('/') || name.ends_with('\\');
  // Two spellings of one path, such as "a" and "./a", are not a duplicate. The usual spelling wins.
  if (const auto other = entries_.find(*path);
      other != entries_.end() && other->second.info.kind != os::FileKind::folder &&
      std::string_view(zip_get_name(archive_.get(), other->second.index, ZIP_FL_ENC_RAW)) != stat.name) {
    if (stat.name == *path) other->second = {info, index};
    return;
  }
  Entry& entry = add_path(*path, is_folder ? os::FileKind::folder : info.kind);
  entry.info = is_folder || !entry.children.empty() ? os::FileInfo{os::FileKind::folder, 0, stat.mtime} : info;
  entry.index = index;
}

// Adds the folders above the path too, since a zip need not have entries for them.
ZipReader::Entry& ZipReader::add_path(const std::string& path, os::FileKind kind) {
  const auto [found, is_new] = entries_.try_emplace(path);
  Entry& entry = found->second;
  if (!is_new && entry.info.kind == os::FileKind::folder) return entry;
  if (!is_new)
    throw InputError(fmt::format("{}: not a folder or a readable zip (it holds {} twice)", name_, quote(path)));
  if (kind == os::FileKind::folder && ++folder_count_ > max_entries)
    throw InputError(fmt::format("{}: holds more than {} folders", name_, max_entries));
  const std::size_t slash = path.rfind('/');
  const std::string parent = slash == std::string::npos ? "" : path.substr(0, slash);
  add_path(parent, os::FileKind::folder).children.push_back(path.substr(slash + 1));
  return entry;
}

// As in LÖVE, a link's target is a path from the top of the archive. Returns null for a broken link or a loop.
const ZipReader::Entry* ZipReader::follow_links(const std::string& path) try {
  constexpr int max_links = 40;
  constexpr std::size_t max_target_bytes = 4096;
  auto found = entries_.find(path);
  for (int links = 0; found != entries_.end() && links <= max_links; ++links) {
    if (found->second.info.kind != os::FileKind::link) return &found->second;
    found = entries_.find(normal_path(extract(found->second, max_target_bytes)));
  }
  return nullptr;
} catch (const InputError&) {
  return nullptr;
}

std::optional<os::FileInfo> ZipReader::info(const std::string& path) {
  return follow_links(path) != nullptr ? std::optional(entries_.at(path).info) : std::nullopt;
}

std::vector<std::string> ZipReader::list(const std::string& path) const {
  const auto found = entries_.find(path);
  return found != entries_.end() ? found->second.children : std::vector<std::string>();
}

std::string ZipReader::read(const std::string& path, std::size_t max_file_bytes) {
  const Entry* entry = follow_links(path);
  if (entry == nullptr) throw InputError("not found");
  if (entry->info.kind == os::FileKind::folder) throw InputError("is a folder, not a file");
  return extract(*entry, max_file_bytes);
}

std::string ZipReader::extract(const Entry& entry, std::size_t max_file_bytes) {
  const std::scoped_lock lock(mutex_);
  zip_stat_t stat{};
  zip_stat_index(archive_.get(), entry.index, 0, &stat);
  // libzip may know more methods, but which ones depends on how it was built, and LÖVE knows none of them.
  if (stat.comp_method != ZIP_CM_STORE && stat.comp_method != ZIP_CM_DEFLATE)
    throw InputError("zipped by a method other than Deflate; zip it again");
  if (stat.encryption_method != ZIP_EM_NONE) throw InputError("bad password");
  if (stat.size > max_file_bytes) throw InputError(fmt::format("larger than {} MiB", max_file_bytes >> 20U));
  const UniqueCPtr<zip_file_t, zip_fclose> file(zip_fopen_index(archive_.get(), entry.index, 0));
  std::string bytes(stat.size, '\0');
  if (zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes))
    throw InputError("damaged: it cannot be read to its end");
  // libzip verifies the checksum only when a read meets the end of the entry.
  if (char past_end = 0; zip_fread(file.get(), &past_end, 1) != 0)
    throw InputError("damaged: it does not match the zip's checksum");
  return bytes;
}

}  // namespace coinop
