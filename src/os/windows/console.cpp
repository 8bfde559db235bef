#include "os/console.hpp"

#include <io.h>

#include <cstdio>

#include "os/windows/win32.hpp"

namespace coinop::os {
namespace {

// A stream that was redirected to a file or a pipe is open even in a program with no console.
bool is_stream_open(DWORD handle) { return GetFileType(GetStdHandle(handle)) != FILE_TYPE_UNKNOWN; }

void reopen_stream(std::FILE* stream, DWORD handle, const char* device) {
  // The console's handle must be readable too, or it could not be asked whether it is a console.
  if (std::freopen(device, "w+b", stream) == nullptr) return;
  std::setvbuf(stream, nullptr, _IONBF, 0);
  SetStdHandle(handle, reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))));
}

bool repair_streams() {
  const bool has_output = is_stream_open(STD_OUTPUT_HANDLE);
  const bool has_errors = is_stream_open(STD_ERROR_HANDLE);
  if (has_output && has_errors) return true;
  const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
  if (has_console) SetConsoleOutputCP(CP_UTF8);
  const char* device = has_console ? "CONOUT$" : "NUL";
  if (!has_output) reopen_stream(stdout, STD_OUTPUT_HANDLE, device);
  if (!has_errors) reopen_stream(stderr, STD_ERROR_HANDLE, device);
  return has_errors || has_console;
}

}  // namespace

bool open_console() {
  static const bool has_errors = repair_streams();
  return has_errors;
}

}  // namespace coinop::os
