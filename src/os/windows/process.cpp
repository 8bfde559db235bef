// Starts a child with CreateProcessW, and reads its output from a pipe. The child inherits only its three standard
// handles. wait() polls, so that it can pass on output and consult `should_kill` while the child runs.
#include "os/process.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cwchar>
#include <system_error>

#include "os/file.hpp"
#include "os/paths.hpp"
#include "os/windows/win32.hpp"

namespace coinop::os {
namespace {

constexpr DWORD poll_milliseconds = 10;
constexpr DWORD pipe_bytes = 1U << 20U;

// CreateProcessW's own search would begin in the working folder, which may be a stranger's game. Only an ".exe" is
// accepted, because a batch file would pass its arguments through a shell.
std::string find_program(const std::string& name) {
  const bool has_extension = name.size() > 4 && _stricmp(name.c_str() + name.size() - 4, ".exe") == 0;
  const std::string file = has_extension ? name : name + ".exe";
  if (name.find_first_of("/\\") != std::string::npos) return file;
  std::string folders = variable(L"PATH").value_or("");
  std::erase(folders, '"');
  for (std::size_t start = 0, end = 0; start < folders.size(); start = end + 1) {
    end = std::min(folders.find(';', start), folders.size());
    std::string path = folders.substr(start, end - start) + "/" + file;
    if (const auto info = end > start ? file_info(path) : std::nullopt; info && info->kind == FileKind::file)
      return path;
  }
  throw std::system_error(make_error_code(std::errc::no_such_file_or_directory));
}

// A child gets one line, which its C library splits. There a backslash is an escape only in a run that ends at a quote.
std::string quoted_argument(const std::string& argument) {
  if (!argument.empty() && argument.find_first_of(" \t\n\v\"") == std::string::npos) return argument;
  std::string quoted = "\"";
  std::size_t backslashes = 0;
  for (const char byte : argument) {
    if (byte == '"') quoted.append(backslashes + 1, '\\');
    backslashes = byte == '\\' ? backslashes + 1 : 0;
    quoted += byte;
  }
  return quoted.append(backslashes, '\\') + '"';
}

// Windows wants the variables sorted, and ignores the case of their names.
std::wstring environment_block(const std::map<std::string, std::string>& variables) {
  const auto is_before = [](const std::wstring& a, const std::wstring& b) {
    return CompareStringOrdinal(a.c_str(), -1, b.c_str(), -1, TRUE) == CSTR_LESS_THAN;
  };
  std::map<std::wstring, std::wstring, decltype(is_before)> all;
  wchar_t* inherited = GetEnvironmentStringsW();
  for (const wchar_t* at = inherited; *at != L'\0'; at += std::wcslen(at) + 1) {
    // The name may itself start with "=".
    if (const wchar_t* sign = std::wcschr(at + 1, L'=')) all[{at, sign}] = sign + 1;
  }
  FreeEnvironmentStringsW(inherited);
  for (const auto& [name, value] : variables) all[to_utf16(name)] = to_utf16(value);
  std::wstring block;
  for (const auto& [name, value] : all) block.append(name).append(L"=").append(value).push_back(L'\0');
  return block + L'\0';
}

void make_pipe(Handle& reading_end, Handle& writing_end) {
  std::array<HANDLE, 2> ends{};
  if (CreatePipe(ends.data(), &ends[1], nullptr, pipe_bytes) == 0) throw std::system_error(posix_error());
  reading_end.reset(ends[0]);
  writing_end.reset(ends[1]);
}

// Returns the handle of a new process. `streams` are its standard input, output and error.
HANDLE start_process(const Process::Options& options, std::vector<HANDLE> streams) {
  const std::wstring program = native_path(find_program(options.command.front()));
  std::wstring line = L"\"" + program + L"\"";
  for (const std::string& argument : std::span(options.command).subspan(1))
    line += L" " + to_utf16(quoted_argument(argument));
  std::wstring environment = environment_block(options.variables);

  STARTUPINFOEXW startup{};
  startup.StartupInfo.cb = sizeof startup;
  startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  startup.StartupInfo.hStdInput = streams[0];
  startup.StartupInfo.hStdOutput = streams[1];
  startup.StartupInfo.hStdError = streams[2];
  // The list of handles to inherit must name each only once.
  if (streams[2] == streams[1]) streams.pop_back();
  for (HANDLE stream : streams) SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<std::byte> attributes(size);
  startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
  InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
  UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                            streams.size() * sizeof(HANDLE), nullptr, nullptr);

  DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT;
  // A console sends no Ctrl+C to a process in a group of its own.
  if (options.ignores_ctrl_c) flags |= CREATE_NEW_PROCESS_GROUP;
  // The child of a process that has no console would open one.
  if (GetConsoleCP() == 0) flags |= CREATE_NO_WINDOW;
  PROCESS_INFORMATION started{};
  const BOOL succeeded = CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, flags, environment.data(),
                                        nullptr, &startup.StartupInfo, &started);
  const std::error_code error = posix_error();
  DeleteProcThreadAttributeList(startup.lpAttributeList);
  if (succeeded == 0) throw std::system_error(error);
  CloseHandle(started.hThread);
  return started.hProcess;
}

// Passes on all that is in the pipe at this moment. Returns false if it is empty.
bool drain(HANDLE pipe, const std::function<void(std::string_view)>& on_output) {
  DWORD size = 0;
  if (PeekNamedPipe(pipe, nullptr, 0, nullptr, &size, nullptr) == 0 || size == 0) return false;
  std::string bytes(size, '\0');
  if (ReadFile(pipe, bytes.data(), size, &size, nullptr) == 0) return false;
  on_output(std::string_view(bytes).substr(0, size));
  return true;
}

// A process that crashes ends with the code of its exception. The numbers and names of the signals are Linux's.
ExitStatus status_from(DWORD code) {
  switch (code) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_STACK_OVERFLOW: return {.signal = 11, .signal_name = "Segmentation fault"};
    case EXCEPTION_ILLEGAL_INSTRUCTION: return {.signal = 4, .signal_name = "Illegal instruction"};
    case EXCEPTION_INT_DIVIDE_BY_ZERO: return {.signal = 8, .signal_name = "Floating point exception"};
    case STATUS_CONTROL_C_EXIT: return {.signal = 2, .signal_name = "Interrupt"};
    default: break;
  }
  if (code >> 28U == 0xC) return {.signal = 6, .signal_name = fmt::format("Exception 0x{:08X}", code)};
  return {.code = static_cast<int>(code)};
}

}  // namespace

struct Process::Impl {
  Handle input;
  Handle output;
  Handle process;
};

// A scratch file has a path of its own here, so `shared_files` need not be inherited.
Process::Process(const Options& options) : impl_(std::make_unique<Impl>()) {
  Handle child_input;
  Handle child_output;
  make_pipe(child_input, impl_->input);
  make_pipe(impl_->output, child_output);
  if (!options.has_input) impl_->input.reset();
  const Handle errors(options.error_file == nullptr ? nullptr : open_shared(options.error_file->path(), GENERIC_WRITE));
  impl_->process.reset(
      start_process(options, {child_input.get(), child_output.get(), errors ? errors.get() : child_output.get()}));
}

Process::~Process() {
  if (impl_->process) wait([](std::string_view /*output*/) {}, [] { return true; });
}

bool Process::write(std::span<const std::byte> bytes) {
  for (DWORD written = 0; !bytes.empty(); bytes = bytes.subspan(written)) {
    if (WriteFile(impl_->input.get(), bytes.data(), std::min<std::size_t>(bytes.size(), pipe_bytes), &written,
                  nullptr) == 0)
      return false;
  }
  return true;
}

ExitStatus Process::wait(const std::function<void(std::string_view)>& on_output,
                         const std::function<bool()>& should_kill) {
  impl_->input.reset();
  bool was_killed = false;
  // A program that the child has started may hold the pipe open, so the end of the pipe is not the thing to wait for.
  for (DWORD pause = 0; WaitForSingleObject(impl_->process.get(), pause) == WAIT_TIMEOUT;) {
    if (!was_killed && should_kill && should_kill()) was_killed = TerminateProcess(impl_->process.get(), 1) != 0;
    pause = drain(impl_->output.get(), on_output) ? 0 : poll_milliseconds;
  }
  DWORD code = 0;
  GetExitCodeProcess(impl_->process.get(), &code);
  impl_->process.reset();
  drain(impl_->output.get(), on_output);
  return was_killed ? ExitStatus{.signal = 9, .signal_name = "Killed"} : status_from(code);
}

void restart_as(const std::string& program) {
  std::fflush(nullptr);
  std::wstring line = GetCommandLineW();
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  PROCESS_INFORMATION started{};
  if (CreateProcessW(native_path(program).c_str(), line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                     &started) == 0)
    throw std::system_error(posix_error());
  // Ctrl+C is now for the other process to answer.
  SetConsoleCtrlHandler(nullptr, TRUE);
  WaitForSingleObject(started.hProcess, INFINITE);
  DWORD code = 1;
  GetExitCodeProcess(started.hProcess, &code);
  std::_Exit(static_cast<int>(code));
}

}  // namespace coinop::os
