// Windows has no alternate stack, and after a stack overflow the crashed thread has room for only a few calls. So that
// thread merely wakes two others, which have waited since the start. The first walks its stack, and the second runs the
// handlers. A damaged stack may crash the first, which then costs only the rest of the backtrace.
#include "os/crash.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>

#include "os/fixed_text.hpp"
#include "os/windows/win32.hpp"

namespace coinop::os {
namespace {

constexpr int deepest_backtrace = 48;
constexpr std::string_view messenger_command = "player --show-crash ";
constexpr UINT abort_status = 3;  // as the C library's abort gives

// UTF-16 text, converted without the heap. It is empty if the text does not fit.
class FixedWideText {
 public:
  explicit FixedWideText(std::string_view text) {
    const int room = static_cast<int>(units_.size()) - 1;
    units_.at(MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), units_.data(), room)) = 0;
  }

  wchar_t* c_str() { return units_.data(); }

 private:
  std::array<wchar_t, 8192> units_{};
};

// A thread that runs one function when it is asked to. Creating it only then would need the loader's lock and the heap.
class StandbyThread {
 public:
  void start(void (*job)()) {
    job_ = job;
    wake_ = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    done_ = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    CloseHandle(CreateThread(nullptr, 1U << 18U, wait_for_crash, this, 0, nullptr));
  }
  void run(DWORD most_milliseconds) const { SignalObjectAndWait(wake_, done_, most_milliseconds, FALSE); }

 private:
  static DWORD WINAPI wait_for_crash(void* self) {
    const auto& thread = *static_cast<StandbyThread*>(self);
    if (WaitForSingleObject(thread.wake_, INFINITE) == WAIT_OBJECT_0) thread.job_();
    SetEvent(thread.done_);
    return 0;
  }

  void (*job_)() = nullptr;
  HANDLE wake_ = nullptr;
  HANDLE done_ = nullptr;
};

std::array<std::atomic<CrashHandler>, 4> crash_handlers{};
std::atomic<bool> is_crash_being_handled = false;
StandbyThread backtrace_thread;
StandbyThread handler_thread;
CONTEXT crash_context;
std::optional<DWORD> crash_code;  // an abort has none
FixedText<deepest_backtrace * 96> crash_backtrace;

void add_stack_frame(DWORD64 address) {
  MEMORY_BASIC_INFORMATION memory{};
  VirtualQuery(reinterpret_cast<void*>(address), &memory, sizeof memory);
  std::array<wchar_t, 1024> path{};
  crash_backtrace.add("  ");
  // Code that was made at run time has no module, and is shown by its whole address.
  if (memory.Type == MEM_IMAGE &&
      GetModuleFileNameW(static_cast<HMODULE>(memory.AllocationBase), path.data(), path.size() - 1) != 0) {
    const wchar_t* name = path.data() + (std::wstring_view(path.data()).rfind(L'\\') + 1);
    std::array<char, 3 * MAX_PATH> bytes{};
    WideCharToMultiByte(CP_UTF8, 0, name, -1, bytes.data(), bytes.size() - 1, nullptr, nullptr);
    crash_backtrace.add(bytes.data()).add("+");
    address -= reinterpret_cast<DWORD64>(memory.AllocationBase);
  }
  crash_backtrace.add_hex(address).add("\n");
}

// A leaf function has no unwind data, and its return address is on top of the stack.
void leave_leaf_function(CONTEXT& context) {
  context.Rip = *reinterpret_cast<const DWORD64*>(context.Rsp);
  context.Rsp += sizeof(DWORD64);
}

void walk_crashed_stack() {
  CONTEXT& context = crash_context;
  for (int depth = 0; depth < deepest_backtrace && (depth == 0 || context.Rip != 0); ++depth) {
    add_stack_frame(context.Rip);
    DWORD64 base = 0;
    if (RUNTIME_FUNCTION* function = RtlLookupFunctionEntry(context.Rip, &base, nullptr)) {
      void* handler_data = nullptr;
      DWORD64 frame = 0;
      RtlVirtualUnwind(UNW_FLAG_NHANDLER, base, context.Rip, function, &context, &handler_data, &frame, nullptr);
    } else if (depth == 0) {
      leave_leaf_function(context);
    } else {
      return;
    }
  }
}

std::string_view name_of_exception(DWORD code) {
  switch (code) {
    case EXCEPTION_ACCESS_VIOLATION: return "invalid memory access";
    case EXCEPTION_STACK_OVERFLOW: return "stack overflow";
    case EXCEPTION_INT_DIVIDE_BY_ZERO: return "division by zero";
    case EXCEPTION_ILLEGAL_INSTRUCTION: return "illegal instruction";
    case EXCEPTION_IN_PAGE_ERROR: return "a page could not be read from the disk";
    case EXCEPTION_BREAKPOINT: return "trap";
    default: return "system error";
  }
}

void run_crash_handlers() {
  FixedText<127> cause;
  if (crash_code) {
    cause.add(name_of_exception(*crash_code)).add(" (exception ").add_hex(*crash_code).add(")");
  } else {
    cause.add("abort (SIGABRT)");
  }
  for (const CrashHandler handler : crash_handlers) {
    if (handler != nullptr) handler({cause.view(), crash_backtrace.view()});
  }
}

// The first thread to crash ends the process, so any other waits for that.
void claim_crash() {
  if (is_crash_being_handled.exchange(true)) Sleep(INFINITE);
}

// Ending the process here also keeps Windows from showing a dialogue of its own beside the game's.
void report_and_end() {
  backtrace_thread.run(2'000);
  handler_thread.run(10'000);
  TerminateProcess(GetCurrentProcess(), crash_code.value_or(abort_status));
}

LONG WINAPI on_unhandled_exception(EXCEPTION_POINTERS* exception) {
  // GCC throws by raising an exception whose code ends in "GCC". If nothing catches it, the raising call must return,
  // so that std::terminate is called.
  constexpr DWORD gcc_code = 0x20474343;
  const EXCEPTION_RECORD& record = *exception->ExceptionRecord;
  if ((record.ExceptionCode & 0xF0FFFFFF) == gcc_code && (record.ExceptionFlags & EXCEPTION_NONCONTINUABLE) == 0)
    return EXCEPTION_CONTINUE_EXECUTION;
  claim_crash();
  crash_context = *exception->ContextRecord;
  crash_code = record.ExceptionCode;
  report_and_end();
  return EXCEPTION_EXECUTE_HANDLER;
}

// Whether the search for a handler would meet code that was made at run time, such as LuaJIT's, before any handler.
// That code has no unwind data, so the search would lose its way there, and Windows would end the process in silence.
// The copy of the context is large, and must stay out of the frame that handles an overflow.
[[gnu::noinline]] bool is_under_generated_code(const CONTEXT& fault) {
  CONTEXT context = fault;
  for (int depth = 0; depth < deepest_backtrace; ++depth) {
    DWORD64 base = 0;
    if (RUNTIME_FUNCTION* function = RtlLookupFunctionEntry(context.Rip, &base, nullptr)) {
      void* data = nullptr;
      DWORD64 frame = 0;
      if (RtlVirtualUnwind(UNW_FLAG_EHANDLER, base, context.Rip, function, &context, &data, &frame, nullptr) != nullptr)
        return false;
      continue;
    }
    MEMORY_BASIC_INFORMATION memory{};
    VirtualQuery(reinterpret_cast<void*>(context.Rip), &memory, sizeof memory);
    if (memory.Type == MEM_PRIVATE) return (memory.Protect & (PAGE_EXECUTE_READ | PAGE_EXECUTE_READWRITE)) != 0;
    if (depth > 0) return false;
    leave_leaf_function(context);
  }
  return false;
}

// A vectored handler is called before the search for a handler, so it takes the faults that the search cannot deliver.
// An overflow may leave too little stack for the search, as it does under Wine. Other faults must be left alone,
// because drivers cause and handle their own.
LONG WINAPI on_any_exception(EXCEPTION_POINTERS* exception) {
  const DWORD code = exception->ExceptionRecord->ExceptionCode;
  if (code == EXCEPTION_STACK_OVERFLOW) return on_unhandled_exception(exception);
  if (code == EXCEPTION_ACCESS_VIOLATION && is_under_generated_code(*exception->ContextRecord))
    return on_unhandled_exception(exception);
  return EXCEPTION_CONTINUE_SEARCH;
}

void on_abort(int /*signal*/) {
  claim_crash();
  RtlCaptureContext(&crash_context);
  report_and_end();
}

void catch_crashes() {
  backtrace_thread.start(walk_crashed_stack);
  handler_thread.start(run_crash_handlers);
  // After an overflow, Windows itself needs some stack to deliver the exception.
  ULONG spare_stack = 1U << 16U;
  SetThreadStackGuarantee(&spare_stack);
  AddVectoredExceptionHandler(TRUE, on_any_exception);
  SetUnhandledExceptionFilter(on_unhandled_exception);
  // In a program with no console, abort and assert would first show a dialogue of the C library's.
  _set_error_mode(_OUT_TO_STDERR);
  std::signal(SIGABRT, on_abort);
}

template <class Function>
Function* ntdll_function(const char* name) {
  return reinterpret_cast<Function*>(reinterpret_cast<void*>(GetProcAddress(GetModuleHandleW(L"ntdll.dll"), name)));
}

}  // namespace

void set_crash_handler(CrashHandler handler) {
  if (crash_handlers.front() == nullptr) catch_crashes();
  for (std::atomic<CrashHandler>& slot : crash_handlers) {
    if (slot == nullptr) slot = handler;
    if (slot == handler) return;
  }
}

void crash_quietly() { SetErrorMode(GetErrorMode() | SEM_NOGPFAULTERRORBOX); }

bool write_crash_file(const char* path, const char* earlier_path, Pieces text) {
  const std::string_view whole = path;
  for (std::size_t end = 1; end < whole.size(); ++end) {
    if (whole[end] == '/' || whole[end] == '\\') CreateDirectoryW(FixedWideText(whole.substr(0, end)).c_str(), nullptr);
  }
  FixedWideText name(path);
  MoveFileExW(name.c_str(), FixedWideText(earlier_path).c_str(), MOVEFILE_REPLACE_EXISTING);
  HANDLE file =
      CreateFileW(name.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) return false;
  const bool was_written = std::ranges::all_of(text, [&](std::string_view piece) {
    DWORD count = 0;
    return piece.empty() || WriteFile(file, piece.data(), static_cast<DWORD>(piece.size()), &count, nullptr) != 0;
  });
  CloseHandle(file);
  return was_written;
}

// messenger_text takes the rest of the command line as it is, so the text needs no quoting.
void start_messenger(Pieces text) {
  FixedText<8000> command;
  command.add(messenger_command);
  for (const std::string_view piece : text) command.add(piece);
  std::array<wchar_t, 4096> program{};
  GetModuleFileNameW(nullptr, program.data(), program.size() - 1);
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  PROCESS_INFORMATION process{};
  if (CreateProcessW(program.data(), FixedWideText(command.view()).c_str(), nullptr, nullptr, FALSE, DETACHED_PROCESS,
                     nullptr, nullptr, &startup, &process) == 0)
    return;
  // Otherwise the box may open behind other windows.
  AllowSetForegroundWindow(process.dwProcessId);
  CloseHandle(process.hThread);
  CloseHandle(process.hProcess);
}

std::optional<std::string> messenger_text() {
  const std::string command = from_utf16(GetCommandLineW());
  if (!command.starts_with(messenger_command)) return std::nullopt;
  return command.substr(messenger_command.size());
}

std::string system_description() {
  // GetVersionEx reports no later version than the program's manifest names.
  OSVERSIONINFOW version{};
  version.dwOSVersionInfoSize = sizeof version;
  if (const auto get_version = ntdll_function<LONG WINAPI(OSVERSIONINFOW*)>("RtlGetVersion")) get_version(&version);
  std::string text = "Windows " + std::to_string(version.dwMajorVersion) + "." +
                     std::to_string(version.dwMinorVersion) + " build " + std::to_string(version.dwBuildNumber);
  if (const auto wine_version = ntdll_function<const char*()>("wine_get_version"))
    text += std::string(" (Wine ") + wine_version() + ")";
  return text + ", x86_64";
}

}  // namespace coinop::os
