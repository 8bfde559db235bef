#include "os/runtime.hpp"

#include <cxxabi.h>

#include <cstdlib>
#include <memory>

#include "os/windows/win32.hpp"

namespace coinop::os {

const char* system_name() { return "Windows"; }

// A console understands escape codes once it has been asked to.
bool is_terminal(std::FILE* stream) {
  if (_fileno(stream) < 0) return false;
  HANDLE console = handle_of(_fileno(stream));
  DWORD mode = 0;
  return GetConsoleMode(console, &mode) != 0 && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

// This changes both the C library's copy of the environment and the system's. An empty value removes the variable.
void set_variable(const char* name, const char* value) {
  _wputenv((to_utf16(name) + L"=" + to_utf16(value == nullptr ? "" : value)).c_str());
}

std::string type_name(const std::type_info& type) {
  const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr),
                                                    std::free);
  return name ? name.get() : type.name();
}

}  // namespace coinop::os
