#include "files/disk.hpp"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <set>
#include <tuple>
#include <utility>

#include "coinop/error.hpp"
#include "core/unique_c_ptr.hpp"
#include "files/path.hpp"
#include "os/paths.hpp"
#include "os/runtime.hpp"

namespace coinop {
namespace {

namespace fs = std::filesystem;

std::string parent_of(const std::string& path) { return parent_folder(os::absolute_path(path)); }

void require_no_write_error(const std::string& path, const std::error_code& error) {
  if (error) throw InputError(path + ": cannot be written: " + error.message());
}

// A rename would replace a link, a device or a read-only file instead of writing to it. So this follows links, also to
// a file that does not exist yet, and refuses the other two.
std::string file_to_replace(const std::string& path) {
  if (!os::is_allowed_name(file_name(path)))
    throw InputError(fmt::format("{}: cannot be written: {} does not allow the name", path, os::system_name()));
  std::error_code error;
  const auto status = fs::status(path, error);
  if (status.type() == fs::file_type::none) require_no_write_error(path, error);
  if (exists(status) && !is_regular_file(status)) throw InputError(path + ": cannot be written: not an ordinary file");
  if (exists(status)) require_no_write_error(path, os::check_writable(path));
  if (!is_link(path)) return path;
  fs::path file = path;
  while (fs::is_symlink(file, error)) file = file.parent_path() / fs::read_symlink(file);
  return resolved_path(file.string());
}

// FileTree leaves a name that starts with "._" out of its listings.
constexpr std::string_view hidden_prefix = "._coinop-";

// A process that is killed as it writes leaves its hidden file behind. No write takes a day, so older files can go.
void remove_abandoned_files(const std::string& folder) {
  static std::mutex mutex;
  static std::set<std::string> swept;
  if (const std::scoped_lock lock(mutex); !swept.insert(folder).second) return;
  const auto yesterday = fs::file_time_type::clock::now() - std::chrono::days(1);
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with(hidden_prefix) && name.ends_with(".tmp") && entry.last_write_time(ignored) < yesterday)
      fs::remove(entry.path(), ignored);
  }
}

std::string hidden_name_beside(const std::string& path) {
  static std::atomic<int> count = 0;
  return fmt::format("{}/{}{}-{}.tmp", parent_of(path), hidden_prefix, os::process_id(), ++count);
}

void close_stream(std::FILE* file) { std::fclose(file); }

}  // namespace

std::string resolved_path(const std::string& path) {
  if (auto real = os::real_path(path)) return std::move(*real);
  throw InputError(path + ": " + std::strerror(errno));
}

// The paths are resolved first, because MinGW's `equivalent` finds no folder whose path ends in a slash.
bool lead_to_same_file(const std::string& a, const std::string& b) {
  std::error_code missing;
  return fs::equivalent(os::real_path(a).value_or(""), os::real_path(b).value_or(""), missing);
}

bool is_link(const std::string& path) {
  const auto info = os::link_info(path);
  return info && info->kind == os::FileKind::link;
}

std::string read_file(const std::string& path, std::size_t max_bytes) {
  const UniqueCPtr<std::FILE, close_stream> file(std::fopen(path.c_str(), "rbe"));
  std::string bytes;
  std::array<char, 1U << 16U> block{};
  while (const std::size_t count = file ? std::fread(block.data(), 1, block.size(), file.get()) : 0) {
    if (bytes.size() + count > max_bytes)
      throw InputError(fmt::format("{}: larger than {} MiB", path, max_bytes >> 20U));
    bytes.append(block.data(), count);
  }
  if (!file || std::ferror(file.get()) != 0) throw InputError(path + ": cannot be read: " + std::strerror(errno));
  return bytes;
}

std::string start_of_file(const std::string& path, std::size_t size) {
  std::string bytes(size, '\0');
  bytes.resize(std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size)).gcount());
  return bytes;
}

void write_file(const std::string& path, std::string_view bytes) { os::OutputFile(path).write_at(0, bytes); }

void write_atomically(const std::string& path, std::string_view bytes) {
  Replacement file(path);
  file.write_at(0, bytes);
  file.commit();
}

void require_writable(const std::string& path) {
  require_no_write_error(path, os::check_writable(parent_of(file_to_replace(path)) + "/"));
}

Replacement::Replacement(const std::string& target) : Replacement(Resolved{file_to_replace(target)}) {}

Replacement::Replacement(Resolved resolved)
    : OutputFile(hidden_name_beside(resolved.target)), target_(std::move(resolved.target)) {
  std::error_code ignored;
  if (const auto old = fs::status(target_, ignored); exists(old))
    fs::permissions(path(), old.permissions() & fs::perms::all, ignored);
  remove_abandoned_files(parent_of(target_));
}

Replacement::~Replacement() {
  if (!is_committed_) std::ignore = os::remove_file(path());
}

void Replacement::commit(bool syncs) {
  if (is_committed_) return;
  if (syncs) sync();
  if (const std::error_code error = os::rename_file(path(), target_))
    throw Error(target_ + ": cannot be replaced: " + error.message());
  is_committed_ = true;
  if (syncs) os::sync_folder(parent_of(target_));
}

}  // namespace coinop
