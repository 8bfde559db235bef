#include "files/disk.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <set>

#include "coinop/error.hpp"
#include "core/unique_c_ptr.hpp"

namespace coinop {
namespace {

std::string cannot(std::string_view verb, std::string_view path) {
  return fmt::format("{}: cannot be {}: {}", path, verb, std::strerror(errno));
}

std::string parent_of(const std::string& path) { return std::filesystem::absolute(path).parent_path(); }

// Renaming over a link or a device would replace it, not write to it. A link may lead to a file that is not there yet.
std::string real_file(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code error;
  const auto status = fs::status(path, error);
  if (status.type() == fs::file_type::none) throw InputError(path + ": cannot be written: " + error.message());
  if (exists(status) && !is_regular_file(status))
    throw InputError(fmt::format("{}: cannot be written: not an ordinary file", path));
  // Nor would a rename mind that the file is read-only.
  if (exists(status) && access(path.c_str(), W_OK) != 0) throw InputError(cannot("written", path));
  fs::path file = path;
  while (fs::is_symlink(file, error)) file = file.parent_path() / fs::read_symlink(file);
  return file;
}

// FileTree leaves a name that starts with "._" out of its listings.
constexpr std::string_view hidden_start = "._coinop-";

// A process that is killed as it writes leaves its hidden file behind. No living one waits a day.
void remove_abandoned_files(const std::string& folder) {
  static std::mutex mutex;
  static std::set<std::string> swept;
  if (const std::scoped_lock lock(mutex); !swept.insert(folder).second) return;
  const auto yesterday = std::filesystem::file_time_type::clock::now() - std::chrono::days(1);
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename();
    if (name.starts_with(hidden_start) && name.ends_with(".tmp") && entry.last_write_time(ignored) < yesterday)
      unlink(entry.path().c_str());
  }
}

std::string hidden_name_beside(const std::string& path) {
  static std::atomic<int> count = 0;
  return fmt::format("{}/{}{}-{}.tmp", parent_of(path), hidden_start, getpid(), ++count);
}

void close_stream(std::FILE* file) { std::fclose(file); }

}  // namespace

std::string read_file(const std::string& path, std::size_t max_bytes) {
  const UniqueCPtr<std::FILE, close_stream> file(std::fopen(path.c_str(), "rbe"));
  if (!file) throw InputError(cannot("read", path));
  std::string bytes;
  std::array<char, 1U << 16U> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    if (bytes.size() + count > max_bytes)
      throw InputError(fmt::format("{}: larger than {} MiB", path, max_bytes >> 20U));
    bytes.append(block.data(), count);
  }
  if (std::ferror(file.get()) != 0) throw InputError(cannot("read", path));
  return bytes;
}

std::string start_of_file(const std::string& path, std::size_t size) {
  std::string bytes(size, '\0');
  bytes.resize(std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size)).gcount());
  return bytes;
}

void write_atomically(const std::string& path, std::string_view bytes) {
  Replacement file(path);
  file.write_at(0, bytes);
  file.commit();
}

void require_writable(const std::string& path) {
  if (access((parent_of(real_file(path)) + "/").c_str(), W_OK) != 0) throw InputError(cannot("written", path));
}

OutputFile::OutputFile(std::string path, bool keeps_content)
    : path_(std::move(path)),
      descriptor_(open(path_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | (keeps_content ? 0 : O_TRUNC), 0666)) {
  if (descriptor_.number() < 0) throw InputError(cannot("written", path_));
}

void OutputFile::write_at(std::size_t offset, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = pwrite(descriptor_.number(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) throw Error(cannot("written", path_));
    bytes.remove_prefix(written);
    offset += written;
  }
}

void OutputFile::sync() {
  if (fsync(descriptor_.number()) != 0) throw Error(cannot("written", path_));
}

std::size_t OutputFile::size() const { return std::max<off_t>(lseek(descriptor_.number(), 0, SEEK_END), 0); }

Replacement::Replacement(const std::string& goal) : Replacement(Resolved{real_file(goal)}) {}

Replacement::Replacement(const Resolved& resolved) : Replacement(resolved.goal, hidden_name_beside(resolved.goal)) {}

Replacement::Replacement(std::string goal, std::string temporary)
    : OutputFile(temporary), goal_(std::move(goal)), temporary_(std::move(temporary)) {
  if (struct stat old{}; stat(goal_.c_str(), &old) == 0) fchmod(descriptor(), old.st_mode & ACCESSPERMS);
  remove_abandoned_files(parent_of(goal_));
}

Replacement::~Replacement() {
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void Replacement::commit(bool syncs) {
  if (temporary_.empty()) return;
  if (syncs) sync();
  if (std::rename(temporary_.c_str(), goal_.c_str()) != 0) throw Error(cannot("replaced", goal_));
  temporary_.clear();
  if (!syncs) return;
  // The rename itself lasts only once its folder is synced.
  const Descriptor folder(open(parent_of(goal_).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  fsync(folder.number());
}

std::string user_data_folder() {
  if (const char* data = std::getenv("XDG_DATA_HOME"); data != nullptr && data[0] == '/') return data;
  if (const char* home = std::getenv("HOME"); home != nullptr && home[0] != '\0')
    return home + std::string("/.local/share");
  throw InputError("HOME is not set, so there is no place for saves; name one with --save-dir");
}

bool is_in_user_data_folder(const std::string& path) try {
  const auto real = [](const std::string& place) { return weakly_canonical(std::filesystem::absolute(place)); };
  return real(path).string().starts_with((real(user_data_folder()) / "").string());
} catch (const std::exception&) {
  return false;
}

}  // namespace coinop
