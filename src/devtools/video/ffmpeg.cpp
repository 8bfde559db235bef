#include "devtools/video/ffmpeg.hpp"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <vector>

#include "coinop/error.hpp"
#include "core/strings.hpp"

namespace coinop {

Ffmpeg::Ffmpeg(const std::string& arguments, std::initializer_list<const ScratchFile*> files) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw Error(fmt::format("cannot start ffmpeg: {}", std::strerror(errno)));
  socket_.reset(ends.front());
  const os::Descriptor far_end(ends.back());

  std::string line = "ffmpeg -nostdin -loglevel error -y " + arguments;
  std::vector<char*> words{line.data()};
  for (char& letter : line) {
    if (letter != ' ') continue;
    letter = '\0';
    words.push_back(&letter + 1);
  }
  words.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, far_end.number(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, far_end.number(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, complaints_.number(), STDERR_FILENO);
  // Onto itself, which keeps it open in the child.
  for (const ScratchFile* file : files) posix_spawn_file_actions_adddup2(&actions, file->number(), file->number());
  // In a process group of its own, it does not hear the Ctrl+C that closes the game, and so can finish the video.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int failure = posix_spawnp(&process_, words.front(), &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (failure == ENOENT)
    throw InputError("--video needs the program ffmpeg, which is not on the PATH; on Debian: sudo apt install ffmpeg");
  if (failure != 0) throw InputError(fmt::format("--video cannot start ffmpeg: {}", std::strerror(failure)));
}

Ffmpeg::~Ffmpeg() {
  if (process_ == 0) return;
  kill(process_, SIGKILL);
  wait();
}

void Ffmpeg::feed(std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = send(socket_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno == EINTR) continue;
    if (sent < 0) fail(wait());
    bytes = bytes.subspan(sent);
  }
}

void Ffmpeg::finish(Callback<void(std::int64_t)> reached) {
  constexpr std::string_view count = "frame=";
  shutdown(socket_.number(), SHUT_WR);
  std::string line;
  for (char letter = 0; read(socket_.number(), &letter, 1) == 1;) {
    line += letter;
    if (letter != '\n') continue;
    line.pop_back();
    if (line.starts_with(count)) reached(parse_number<std::int64_t>(line.substr(count.size())).value_or(0));
    line.clear();
  }
  if (const int status = wait(); status != 0) fail(status);
}

int Ffmpeg::wait() {
  int status = 0;
  while (waitpid(process_, &status, 0) < 0 && errno == EINTR) {
  }
  process_ = 0;
  return status;
}

void Ffmpeg::fail(int status) const {
  std::string words(2000, '\0');
  words.resize(std::max<ssize_t>(pread(complaints_.number(), words.data(), words.size(), 0), 0));
  words.erase(words.find_last_not_of("\r\n") + 1);
  const std::string how = WIFSIGNALED(status) ? fmt::format("was killed by signal {}", WTERMSIG(status))
                                              : fmt::format("stopped with status {}", WEXITSTATUS(status));
  throw Error(fmt::format("no video was written: ffmpeg {}{}{}", how, words.empty() ? "" : ": ", words));
}

}  // namespace coinop
