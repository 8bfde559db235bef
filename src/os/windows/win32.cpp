#include "os/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <cerrno>
#include <random>
#include <utility>

#include "os/paths.hpp"

namespace coinop::os {
namespace {

SRWLOCK opening = SRWLOCK_INIT;

int errno_for(DWORD error) {
  switch (error) {
    case ERROR_SUCCESS: return 0;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_DELETE_PENDING: return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_PRIVILEGE_NOT_HELD: return EACCES;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_DIR_NOT_EMPTY: return ENOTEMPTY;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_NOT_SAME_DEVICE: return EXDEV;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_TOO_MANY_OPEN_FILES: return EMFILE;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY: return ENOMEM;
    case ERROR_BAD_EXE_FORMAT:
    case ERROR_EXE_MACHINE_TYPE_MISMATCH: return ENOEXEC;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA: return EPIPE;
    case ERROR_INVALID_PARAMETER: return EINVAL;
    default: return EIO;
  }
}

}  // namespace

HANDLE Handle::release() { return std::exchange(handle_, nullptr); }

void Handle::reset(HANDLE handle) {
  const DWORD error = GetLastError();
  if (HANDLE old = std::exchange(handle_, handle == INVALID_HANDLE_VALUE ? nullptr : handle)) CloseHandle(old);
  SetLastError(error);
}

std::wstring to_utf16(std::string_view text) {
  // No byte of UTF-8 makes more than one unit of UTF-16.
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string from_utf16(std::wstring_view text) {
  // No unit of UTF-16 makes more than three bytes of UTF-8.
  std::string narrow(3 * text.size(), '\0');
  narrow.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), narrow.data(),
                                    static_cast<int>(narrow.size()), nullptr, nullptr));
  return narrow;
}

std::wstring native_path(const std::string& path) {
  // A folder's path must leave room for a short name within MAX_PATH.
  constexpr std::size_t longest_plain_path = MAX_PATH - 13;
  std::string text = path;
  if (path.size() > longest_plain_path && !path.starts_with("//?/")) {
    text = absolute_path(path);
    text = text.starts_with("//") ? "//?/UNC" + text.substr(1) : "//?/" + text;
  }
  std::ranges::replace(text, '/', '\\');
  return to_utf16(text);
}

std::optional<std::string> variable(const wchar_t* name) {
  std::wstring value(GetEnvironmentVariableW(name, nullptr, 0), L'\0');
  value.resize(GetEnvironmentVariableW(name, value.data(), value.size()));
  return value.empty() ? std::nullopt : std::optional(from_utf16(value));
}

std::error_code posix_error(DWORD error) { return {errno_for(error), std::generic_category()}; }

HANDLE open_shared(const std::string& path, DWORD access, DWORD creation, DWORD flags) {
  const std::wstring name = native_path(path);
  AcquireSRWLockShared(&opening);
  HANDLE file = CreateFileW(name.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                            creation, flags, nullptr);
  const DWORD error = GetLastError();
  ReleaseSRWLockShared(&opening);
  SetLastError(error);
  return file;
}

OpeningPause::OpeningPause() { AcquireSRWLockExclusive(&opening); }

OpeningPause::~OpeningPause() { ReleaseSRWLockExclusive(&opening); }

int to_descriptor(HANDLE handle, int flags) {
  Handle owned(handle);
  if (!owned) {
    errno = posix_error().value();
    return -1;
  }
  const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), flags | _O_BINARY | _O_NOINHERIT);
  if (descriptor >= 0) owned.release();
  return descriptor;
}

HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

std::string temporary_path(std::string_view name) {
  std::wstring folder(GetTempPathW(0, nullptr), L'\0');
  folder.resize(GetTempPathW(folder.size(), folder.data()));
  return with_slashes(from_utf16(folder)).append(name);
}

std::string random_name() {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz0123456789";
  std::random_device random;
  std::string name(6, ' ');
  for (char& letter : name) letter = letters[random() % letters.size()];
  return name;
}

}  // namespace coinop::os
