#include "os/console.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <initializer_list>

namespace coinop::os {
namespace {

bool repair_streams() {
  const bool has_errors = fcntl(STDERR_FILENO, F_GETFD) != -1;
  // The next file to be opened, such as a save, would otherwise get a closed stream's number, and with it all that the
  // game prints. `open` returns the lowest free number, so going upwards fills each gap in turn.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) == -1) open("/dev/null", O_RDWR);
  }
  // Unlike SIG_IGN, a handler is not inherited by the programs that the game starts.
  std::signal(SIGPIPE, [](int /*number*/) {});
  return has_errors;
}

}  // namespace

bool open_console() {
  static const bool has_errors = repair_streams();
  return has_errors;
}

}  // namespace coinop::os
