#include "devtools/fuzz/status_line.hpp"

#include <utility>

#include "core/print.hpp"
#include "os/runtime.hpp"

namespace coinop {

void StatusLine::show(std::string_view text) {
  constexpr std::chrono::seconds log_interval{3};
  const auto now = std::chrono::steady_clock::now();
  if (os::is_terminal(stderr)) {
    print_to(stderr, "\r{}\033[K", text);
    is_on_screen_ = true;
  } else if (now - last_logged_ >= log_interval) {
    print_to(stderr, "{}\n", text);
    last_logged_ = now;
  }
}

void StatusLine::erase() {
  if (std::exchange(is_on_screen_, false)) print_to(stderr, "\r\033[K");
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace coinop
