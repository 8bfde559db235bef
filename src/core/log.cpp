#include "core/log.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

namespace coinop {

void warn(std::string_view message) { std::fputs(fmt::format("warning: {}\n", message).c_str(), stderr); }

QuietLibraries::QuietLibraries() : original_(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  if (original_ >= 0) dup2(nowhere, STDERR_FILENO);
  close(nowhere);
}

QuietLibraries::~QuietLibraries() {
  dup2(original_, STDERR_FILENO);
  close(original_);
}

}  // namespace coinop
