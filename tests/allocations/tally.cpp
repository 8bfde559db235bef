#include "allocations/tally.hpp"

#include <dlfcn.h>
#include <execinfo.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <map>
#include <new>
#include <sstream>
#include <utility>

#include "support/support.hpp"

namespace {

using Stack = std::array<void*, 24>;
thread_local std::map<Stack, int>* noted_stacks = nullptr;

[[gnu::always_inline]] inline void* note(void* memory) {
  if (memory == nullptr) throw std::bad_alloc();
  if (auto* stacks = std::exchange(noted_stacks, nullptr)) {
    Stack stack{};
    backtrace(stack.data(), stack.size());
    ++(*stacks)[stack];
    noted_stacks = stacks;
  }
  return memory;
}

// The functions of this program, without their result types or parameters.
class Symbols {
 public:
  Symbols() {
    const auto listed = coinop::TempFolder().run("nm --demangle /proc/" + std::to_string(getpid()) + "/exe");
    std::istringstream lines(listed.out);
    for (std::string line; std::getline(lines, line);) {
      if (line.size() > 19 && line[0] != ' ') names_[std::stoull(line, nullptr, 16)] = line.substr(19);
    }
    if (names_.empty()) throw std::runtime_error("nm failed: " + listed.errors);
    dladdr(reinterpret_cast<void*>(&coinop::tally_allocations), &own_);
  }

  // Empty for the standard library's code, and "library" for any other library's.
  std::string caller_at(void* address) const {
    Dl_info found{};
    if (dladdr(address, &found) == 0) return "";
    if (found.dli_fbase != own_.dli_fbase) {
      const std::string_view file = found.dli_fname;
      const auto is = [file](std::string_view name) { return file.find(name) != std::string_view::npos; };
      return is("libstdc++") || is("libasan") || is("libfmt") ? "" : "library";
    }
    const auto offset = static_cast<char*>(address) - static_cast<char*>(own_.dli_fbase);
    const std::string name = bare(std::prev(names_.upper_bound(offset - 1))->second);
    const bool is_standard = name.starts_with("std::") || name.starts_with("__gnu") || name.starts_with("fmt::");
    return is_standard || name.find("::") == std::string::npos ? "" : name;
  }

 private:
  static std::string bare(std::string_view signature) {
    std::string name;
    int depth = 0;
    for (const char letter : signature) {
      if (letter == '<' || letter == '(' || letter == '[') ++depth;
      if (depth == 0) name += letter;
      if (depth > 0 && (letter == '>' || letter == ')' || letter == ']')) --depth;
    }
    std::istringstream words(name);
    for (std::string word; words >> word;) {
      if (word.find("::") != std::string::npos && !word.starts_with("const")) name = word;
    }
    return name;
  }

  std::map<std::uintptr_t, std::string> names_;
  Dl_info own_{};
};

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) { return note(std::malloc(size)); }
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*quiet*/) noexcept {
  return operator new(size);
}
[[gnu::noinline]] void* operator new(std::size_t size, std::align_val_t alignment) {
  const auto unit = static_cast<std::size_t>(alignment);
  return note(std::aligned_alloc(unit, (size + unit - 1) / unit * unit));
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  std::free(memory);
}

namespace coinop {

Tally tally_allocations(Callback<void()> work) {
  static const Symbols symbols;
  std::map<Stack, int> stacks;
  noted_stacks = &stacks;
  try {
    work();
  } catch (...) {
    noted_stacks = nullptr;
    throw;
  }
  noted_stacks = nullptr;

  Tally tally;
  for (const auto& [stack, count] : stacks) {
    std::vector<std::string> callers;
    for (void* address : stack) {
      if (std::string caller = symbols.caller_at(address); !caller.empty()) callers.push_back(std::move(caller));
    }
    callers.resize(3);
    if (callers[0] == "library") continue;
    const bool is_ours = callers[0].empty() || callers[0].starts_with("coinop::");
    (is_ours ? tally.framework : tally.game) += count;
    if (is_ours)
      tally.culprits += std::to_string(count) + " " + callers[0] + " < " + callers[1] + " < " + callers[2] + "\n";
  }
  return tally;
}

}  // namespace coinop
