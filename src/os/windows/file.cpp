// Windows refuses to rename or delete a file while anything has it open without allowing that. This process always
// allows it (see c_library.cpp), but virus scanners and search indexers open each new file for a moment, so a refusal
// is tried again for a while.
#include "os/file.hpp"

#include <io.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>
#include <vector>

#include "coinop/error.hpp"
#include "os/paths.hpp"
#include "os/windows/win32.hpp"

namespace coinop::os {
namespace {

constexpr DWORD retry_milliseconds = 10;
constexpr int max_retries = 100;

std::optional<FileInfo> describe_file(const std::string& path, DWORD flags) {
  const Handle file(open_shared(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags));
  if (!file) return std::nullopt;
  BY_HANDLE_FILE_INFORMATION found{};
  if (GetFileType(file.get()) != FILE_TYPE_DISK || GetFileInformationByHandle(file.get(), &found) == 0)
    return FileInfo{FileKind::other, 0, 0};

  // Windows counts in ticks of 100 ns since 1601.
  constexpr std::int64_t ticks_per_second = 10'000'000;
  constexpr std::int64_t seconds_before_1970 = 11'644'473'600;
  const auto joined = [](DWORD high, DWORD low) { return static_cast<std::int64_t>(std::uint64_t{high} << 32U | low); };
  const std::int64_t ticks = joined(found.ftLastWriteTime.dwHighDateTime, found.ftLastWriteTime.dwLowDateTime);
  FileInfo info{FileKind::file, joined(found.nFileSizeHigh, found.nFileSizeLow),
                ticks / ticks_per_second - seconds_before_1970, ticks % ticks_per_second * 100,
                static_cast<std::uint64_t>(joined(found.nFileIndexHigh, found.nFileIndexLow))};
  if ((found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) info.kind = FileKind::folder;
  // Symbolic links and junctions stand for another name. Other reparse points, such as OneDrive's files, do not.
  if (FILE_ATTRIBUTE_TAG_INFO tag{};
      flags != 0 && (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
      GetFileInformationByHandleEx(file.get(), FileAttributeTagInfo, &tag, sizeof tag) != 0 &&
      IsReparseTagNameSurrogate(tag.ReparseTag))
    info.kind = FileKind::link;
  if (info.kind != FileKind::file) info.size = 0;
  return info;
}

bool has_attribute(const std::string& path, DWORD attribute) {
  const DWORD attributes = GetFileAttributesW(native_path(path).c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

DWORD result_of(BOOL succeeded) { return succeeded != 0 ? ERROR_SUCCESS : GetLastError(); }

bool may_be_held_open(DWORD error) { return error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION; }

DWORD move_file(const std::string& from, const std::string& to) {
  return result_of(MoveFileExW(native_path(from).c_str(), native_path(to).c_str(), MOVEFILE_REPLACE_EXISTING));
}

// NTFS can replace a file that is open in one step, as POSIX does.
bool replace_open_file(const std::string& from, const std::string& to) {
  constexpr auto rename_with_flags = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);  // FileRenameInfoEx
  constexpr DWORD replaces_as_posix_does = 0x3;
  const Handle file(open_shared(from, DELETE, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT));
  const std::wstring name = native_path(absolute_path(to));
  std::vector<FILE_RENAME_INFO> request(2 + name.size() * sizeof(wchar_t) / sizeof(FILE_RENAME_INFO));
  request[0].Flags = replaces_as_posix_does;
  request[0].FileNameLength = name.size() * sizeof(wchar_t);
  std::memcpy(reinterpret_cast<char*>(request.data()) + offsetof(FILE_RENAME_INFO, FileName), name.c_str(),
              request[0].FileNameLength);
  return file && SetFileInformationByHandle(file.get(), rename_with_flags, request.data(),
                                            request.size() * sizeof(FILE_RENAME_INFO)) != 0;
}

// Other file systems can only move an open file out of the way first. Its name is then free for an instant, in which
// another thread must not find the file missing.
bool replace_in_two_steps(const std::string& from, const std::string& to) {
  const OpeningPause pause;
  const std::string aside = to.substr(0, to.find_last_of("/\\") + 1) + "._coinop-" + random_name() + ".tmp";
  if (move_file(to, aside) != ERROR_SUCCESS) return false;
  const bool is_replaced = move_file(from, to) == ERROR_SUCCESS;
  is_replaced ? DeleteFileW(native_path(aside).c_str()) : move_file(aside, to);
  return is_replaced;
}

std::error_code check_access(const std::string& path, DWORD access) {
  const Handle opened(open_shared(path, access, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS));
  // A file that another program holds may be free by the time that it is written.
  return opened || GetLastError() == ERROR_SHARING_VIOLATION ? std::error_code() : posix_error();
}

std::string write_failure(const std::string& path, const std::error_code& error) {
  return path + ": cannot be written: " + error.message();
}

}  // namespace

void Descriptor::reset(int number) {
  if (const int old = std::exchange(number_, number); old >= 0) _close(old);
}

std::optional<FileInfo> file_info(const std::string& path) { return describe_file(path, 0); }

std::optional<FileInfo> link_info(const std::string& path) { return describe_file(path, FILE_FLAG_OPEN_REPARSE_POINT); }

bool is_spelt_as_on_disk(const std::string& folder, std::string_view path) {
  for (std::size_t start = 0, end = 0; start < path.size(); start = end + 1) {
    end = std::min(path.find('/', start), path.size());
    WIN32_FIND_DATAW entry{};
    HANDLE search = FindFirstFileExW(native_path(folder + "/" + std::string(path.substr(0, end))).c_str(),
                                     FindExInfoBasic, &entry, FindExSearchNameMatch, nullptr, 0);
    // A folder that cannot be listed cannot say.
    if (search == INVALID_HANDLE_VALUE) continue;
    FindClose(search);
    if (from_utf16(entry.cFileName) != path.substr(start, end - start)) return false;
  }
  return true;
}

std::error_code check_writable(const std::string& path) {
  // For a folder, the same right is that of adding a file.
  return check_access(path, FILE_WRITE_DATA);
}

bool can_list(const std::string& folder) { return !check_access(folder, FILE_LIST_DIRECTORY); }

std::error_code rename_file(const std::string& from, const std::string& to) {
  constexpr int retries_in_one_step = 10;
  for (int retries = 0;; ++retries) {
    const DWORD error = move_file(from, to);
    if (!may_be_held_open(error) || retries == max_retries) return posix_error(error);
    if (has_attribute(to, FILE_ATTRIBUTE_DIRECTORY))
      return make_error_code(has_attribute(from, FILE_ATTRIBUTE_DIRECTORY) ? std::errc::directory_not_empty
                                                                           : std::errc::is_a_directory);
    if (has_attribute(to, FILE_ATTRIBUTE_READONLY)) return posix_error(error);
    if (!has_attribute(from, FILE_ATTRIBUTE_DIRECTORY) &&
        (replace_open_file(from, to) ||
         (retries >= retries_in_one_step && error == ERROR_ACCESS_DENIED && replace_in_two_steps(from, to))))
      return {};
    Sleep(retry_milliseconds);
  }
}

std::error_code remove_file(const std::string& path) {
  const auto remove = has_attribute(path, FILE_ATTRIBUTE_DIRECTORY) ? RemoveDirectoryW : DeleteFileW;
  for (int retries = 0;; ++retries) {
    const DWORD error = result_of(remove(native_path(path).c_str()));
    if (error != ERROR_SHARING_VIOLATION || retries == max_retries) return posix_error(error);
    Sleep(retry_milliseconds);
  }
}

void sync_folder(const std::string& folder) {
  if (const Handle opened(open_shared(folder, FILE_WRITE_DATA, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS)); opened)
    FlushFileBuffers(opened.get());
}

// CREATE_ALWAYS would refuse a file that is marked as hidden, so the file is emptied separately.
OutputFile::OutputFile(std::string path, bool keeps_content)
    : path_(std::move(path)), descriptor_(to_descriptor(open_shared(path_, GENERIC_WRITE, OPEN_ALWAYS))) {
  if (descriptor_.number() < 0) throw InputError(write_failure(path_, {errno, std::generic_category()}));
  HANDLE file = handle_of(descriptor_.number());
  if (!keeps_content && size() > 0 && SetEndOfFile(file) == 0) throw InputError(write_failure(path_, posix_error()));
}

void OutputFile::write_at(std::size_t offset, std::string_view bytes) {
  constexpr std::size_t max_piece = 1U << 24U;
  while (!bytes.empty()) {
    OVERLAPPED position{};
    position.Offset = static_cast<DWORD>(offset);
    position.OffsetHigh = static_cast<DWORD>(offset >> 32U);
    DWORD written = 0;
    if (WriteFile(handle_of(descriptor_.number()), bytes.data(), std::min(bytes.size(), max_piece), &written,
                  &position) == 0)
      throw Error(write_failure(path_, posix_error()));
    bytes.remove_prefix(written);
    offset += written;
  }
}

void OutputFile::sync() {
  if (FlushFileBuffers(handle_of(descriptor_.number())) == 0) throw Error(write_failure(path_, posix_error()));
}

std::size_t OutputFile::size() const {
  LARGE_INTEGER size{};
  GetFileSizeEx(handle_of(descriptor_.number()), &size);
  return size.QuadPart;
}

}  // namespace coinop::os
