// Starts a child with posix_spawn, and reads its output from a pipe. Every descriptor is opened close-on-exec, so the
// child inherits only those that the file actions name. wait() polls, so that it can pass on output and consult
// `should_kill` while the child runs.
#include "os/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <system_error>

#include "os/descriptor.hpp"

namespace coinop::os {
namespace {

constexpr int poll_milliseconds = 20;

std::vector<char*> null_terminated(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> environment_with(const std::map<std::string, std::string>& variables) {
  std::vector<std::string> all;
  for (char** inherited = environ; *inherited != nullptr; ++inherited) {
    if (!variables.contains({*inherited, std::strcspn(*inherited, "=")})) all.emplace_back(*inherited);
  }
  for (const auto& [name, value] : variables) all.push_back(std::string(name).append("=").append(value));
  return all;
}

// Passes on all that is in the pipe at this moment. Returns false if it is empty.
bool drain(int pipe, const std::function<void(std::string_view)>& on_output) {
  int size = 0;
  ioctl(pipe, FIONREAD, &size);
  std::string bytes(size, '\0');
  const ssize_t count = size > 0 ? read(pipe, bytes.data(), bytes.size()) : 0;
  if (count > 0) on_output(std::string_view(bytes).substr(0, count));
  return count > 0;
}

}  // namespace

struct Process::Impl {
  // The input is a socket, because a socket, unlike a pipe, can be written to without the risk of SIGPIPE.
  Descriptor input;
  Descriptor output;
  pid_t id = 0;
};

Process::Process(const Options& options) : impl_(std::make_unique<Impl>()) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
  impl_->output.reset(ends[0]);
  const Descriptor child_output(ends[1]);
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw std::system_error(errno, std::generic_category());
  impl_->input.reset(ends[0]);
  const Descriptor child_input(ends[1]);

  const auto number_of = [](const ScratchFile* file) { return file->descriptor_.number(); };
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  options.has_input ? posix_spawn_file_actions_adddup2(&actions, child_input.number(), STDIN_FILENO)
                    : posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, child_output.number(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(
      &actions, options.error_file == nullptr ? STDOUT_FILENO : number_of(options.error_file), STDERR_FILENO);
  // Duplicating a descriptor onto itself clears its close-on-exec flag in the child.
  for (const ScratchFile* file : options.shared_files)
    posix_spawn_file_actions_adddup2(&actions, number_of(file), number_of(file));
  // A terminal sends Ctrl+C only to its foreground process group.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  if (options.ignores_ctrl_c) posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int failure = posix_spawnp(&impl_->id, options.command.front().c_str(), &actions, &attributes,
                                   null_terminated(options.command).data(),
                                   null_terminated(environment_with(options.variables)).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) throw std::system_error(failure, std::generic_category());
}

Process::~Process() {
  // A child that nobody has waited for is killed and reaped.
  if (impl_->id != 0) wait([](std::string_view /*output*/) {}, [] { return true; });
}

bool Process::write(std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = send(impl_->input.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return false;
    if (sent > 0) bytes = bytes.subspan(sent);
  }
  return true;
}

ExitStatus Process::wait(const std::function<void(std::string_view)>& on_output,
                         const std::function<bool()>& should_kill) {
  impl_->input.reset();
  pollfd output{.fd = impl_->output.number(), .events = POLLIN, .revents = 0};
  int status = 0;
  // A program that the child has started may hold the pipe open, so the end of the pipe is not the thing to wait for.
  for (bool is_pipe_open = true;;) {
    if (should_kill && should_kill()) kill(impl_->id, SIGKILL);
    const pid_t ended = waitpid(impl_->id, &status, is_pipe_open ? WNOHANG : 0);
    if (ended > 0 || (ended < 0 && errno != EINTR)) break;
    // A pipe that is ready but empty has been closed at its other end.
    if (poll(&output, 1, poll_milliseconds) > 0) is_pipe_open = drain(output.fd, on_output);
  }
  impl_->id = 0;
  drain(output.fd, on_output);
  if (WIFSIGNALED(status)) return {.signal = WTERMSIG(status), .signal_name = strsignal(WTERMSIG(status))};
  return {.code = WEXITSTATUS(status)};
}

// The system is asked for the arguments, because `main` may have passed on others than it got.
void restart_as(const std::string& program) {
  std::vector<std::string> arguments;
  {
    std::ifstream line("/proc/self/cmdline");
    for (std::string argument; std::getline(line, argument, '\0');) arguments.push_back(argument);
  }
  std::fflush(nullptr);
  execv(program.c_str(), null_terminated(arguments).data());
  throw std::system_error(errno, std::generic_category());
}

}  // namespace coinop::os
