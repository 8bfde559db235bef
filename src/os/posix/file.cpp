#include "os/file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <utility>

#include "coinop/error.hpp"

namespace coinop::os {
namespace {

std::optional<FileInfo> stat_file(const std::string& path, int flags) {
  struct stat status{};
  if (fstatat(AT_FDCWD, path.c_str(), &status, flags) != 0) return std::nullopt;
  FileInfo info{FileKind::other, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_ino};
  if (S_ISREG(status.st_mode)) info.kind = FileKind::file;
  if (S_ISDIR(status.st_mode)) info.kind = FileKind::folder;
  if (S_ISLNK(status.st_mode)) info.kind = FileKind::link;
  if (info.kind == FileKind::folder || info.kind == FileKind::link) info.size = 0;
  return info;
}

std::string write_failure(const std::string& path) { return path + ": cannot be written: " + std::strerror(errno); }

}  // namespace

void Descriptor::reset(int number) {
  if (const int old = std::exchange(number_, number); old >= 0) close(old);
}

std::optional<FileInfo> file_info(const std::string& path) { return stat_file(path, 0); }

std::optional<FileInfo> link_info(const std::string& path) { return stat_file(path, AT_SYMLINK_NOFOLLOW); }

bool is_spelt_as_on_disk(const std::string& /*folder*/, std::string_view /*path*/) { return true; }

std::error_code check_writable(const std::string& path) {
  return {access(path.c_str(), W_OK) == 0 ? 0 : errno, std::generic_category()};
}

bool can_list(const std::string& folder) { return access(folder.c_str(), R_OK | X_OK) == 0; }

std::error_code rename_file(const std::string& from, const std::string& to) {
  return {std::rename(from.c_str(), to.c_str()) == 0 ? 0 : errno, std::generic_category()};
}

std::error_code remove_file(const std::string& path) {
  return {std::remove(path.c_str()) == 0 ? 0 : errno, std::generic_category()};
}

void sync_folder(const std::string& folder) {
  fsync(Descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)).number());
}

OutputFile::OutputFile(std::string path, bool keeps_content)
    : path_(std::move(path)),
      descriptor_(open(path_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | (keeps_content ? 0 : O_TRUNC), 0666)) {
  if (descriptor_.number() < 0) throw InputError(write_failure(path_));
}

void OutputFile::write_at(std::size_t offset, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = pwrite(descriptor_.number(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) throw Error(write_failure(path_));
    bytes.remove_prefix(written);
    offset += written;
  }
}

void OutputFile::sync() {
  if (fsync(descriptor_.number()) != 0) throw Error(write_failure(path_));
}

std::size_t OutputFile::size() const { return std::max<off_t>(lseek(descriptor_.number(), 0, SEEK_END), 0); }

}  // namespace coinop::os
