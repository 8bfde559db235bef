#include "love/testing/isolation.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "app/stop_signals.hpp"
#include "coinop/error.hpp"

namespace coinop::love {
namespace {

constexpr std::size_t kept_at_each_end = 16U << 10U;
constexpr int poll_milliseconds = 20;

[[noreturn]] void be_the_copy(int output, Callback<void()> work) {
  StopSignals::release();
  dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  // Or a crash would lose what was printed before it.
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  int status = 0;
  try {
    work();
  } catch (const std::exception& error) {
    fmt::print(stderr, "error: {}\n", error.what());
    status = 1;
  }
  std::_Exit(status);
}

class Transcript {
 public:
  // False when nothing more has come.
  bool listen(int pipe, int milliseconds) {
    pollfd waiting{.fd = pipe, .events = POLLIN, .revents = 0};
    std::array<char, kept_at_each_end> block{};
    const ssize_t count = poll(&waiting, 1, milliseconds) > 0 ? read(pipe, block.data(), block.size()) : -1;
    is_closed_ = count == 0;
    if (count <= 0) return false;
    text_.append(block.data(), count);
    if (text_.size() > 2 * kept_at_each_end) {
      const std::size_t excess = text_.size() - 2 * kept_at_each_end;
      text_.erase(kept_at_each_end, excess);
      dropped_ += excess;
    }
    return true;
  }
  bool is_closed() const { return is_closed_; }
  std::string text() const {
    if (dropped_ == 0) return text_;
    return std::string(text_).insert(kept_at_each_end, fmt::format("\n[{} bytes are left out]\n", dropped_));
  }

 private:
  std::string text_;
  std::size_t dropped_ = 0;
  bool is_closed_ = false;
};

}  // namespace

Aftermath run_apart(Callback<void()> work) {
  const auto start = std::chrono::steady_clock::now();
  std::array<int, 2> ends{};
  std::fflush(nullptr);
  const pid_t copy = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (copy < 0) throw Error(fmt::format("cannot start a test: {}", std::strerror(errno)));
  const auto [from_copy, to_us] = ends;
  if (copy == 0) {
    close(from_copy);
    be_the_copy(to_us, work);
  }
  close(to_us);

  // A program that the game started may hold the pipe open, so the end of that is not the sign to wait for.
  Transcript transcript;
  int status = 0;
  while (waitpid(copy, &status, transcript.is_closed() ? 0 : WNOHANG) == 0) {
    if (StopSignals::received() != 0) kill(copy, SIGKILL);
    transcript.listen(from_copy, poll_milliseconds);
  }
  for (int left = fcntl(from_copy, F_GETPIPE_SZ); left > 0 && transcript.listen(from_copy, 0);)
    left -= static_cast<int>(kept_at_each_end);
  close(from_copy);

  return {transcript.text(),
          WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : fmt::format("exit status {}", WEXITSTATUS(status)),
          std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()};
}

}  // namespace coinop::love
