// What the files of this folder share: Windows' own header, and conversions of its strings, handles and errors.
//
// They call only the functions that take UTF-16, so that they work whatever the code page of the process is.
#pragma once

#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "os/non_copyable.hpp"

namespace coinop::os {

// Owns a handle. Windows reports a failure by either of two values, and both become null here.
class Handle : NonCopyable {
 public:
  explicit Handle(HANDLE handle = nullptr) { reset(handle); }
  ~Handle() { reset(); }

  explicit operator bool() const { return handle_ != nullptr; }
  HANDLE get() const { return handle_; }
  HANDLE release();
  // This leaves the thread's last error as it is.
  void reset(HANDLE handle = nullptr);

 private:
  HANDLE handle_ = nullptr;
};

std::wstring to_utf16(std::string_view text);
std::string from_utf16(std::wstring_view text);
// Returns a path as Windows' functions take it, which for a long one is a special form.
std::wstring native_path(const std::string& path);
// Returns an environment variable, or nothing if it is missing or empty.
std::optional<std::string> variable(const wchar_t* name);

// Returns the POSIX error that stands for one of Windows', so that messages read the same on every system.
std::error_code posix_error(DWORD error = GetLastError());

// Opens a file or a folder, and lets others read, write, rename and delete it meanwhile, as POSIX does.
HANDLE open_shared(const std::string& path, DWORD access, DWORD creation = OPEN_EXISTING, DWORD flags = 0);
// While one of these exists, other threads wait in open_shared.
struct OpeningPause : NonCopyable {
  OpeningPause();
  ~OpeningPause();
};
// Gives a handle to the C library, and returns its file descriptor. For no handle, it returns -1 and sets `errno`.
int to_descriptor(HANDLE handle, int flags = 0);
HANDLE handle_of(int descriptor);

// Returns a path in the user's temporary folder.
std::string temporary_path(std::string_view name);
// Returns six random letters and digits.
std::string random_name();

}  // namespace coinop::os
