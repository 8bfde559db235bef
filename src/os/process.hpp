// The one way to start another program. It serves ffmpeg, the tools that `coinop pack` asks, and the processes that
// isolate tests. No shell is involved, so arguments need no quoting.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "os/scratch_file.hpp"

namespace coinop::os {

struct ExitStatus {
  int code = 0;    // if the process exited
  int signal = 0;  // if it was killed or crashed; on Windows, the signal that stands for the same cause
  std::string signal_name{};
};

class Process {
 public:
  struct Options {
    std::vector<std::string> command;                // the program, which is looked up in the PATH, and its arguments
    std::map<std::string, std::string> variables{};  // these override the environment variables that it inherits
    bool has_input = false;                          // otherwise its standard input is empty
    const ScratchFile* error_file = nullptr;         // without one, standard error is merged into standard output
    std::vector<const ScratchFile*> shared_files{};
    bool ignores_ctrl_c = false;
  };

  // Throws a std::system_error. If there is no such program, its code is std::errc::no_such_file_or_directory.
  explicit Process(const Options& options);
  // Kills the process, unless `wait` has returned.
  ~Process();

  // Writes to its standard input. Returns false if the process has closed that, as it does by ending.
  bool write(std::span<const std::byte> bytes);
  // Closes its standard input, and passes on its output, piece by piece, until it has ended. Meanwhile `should_kill`
  // is called many times a second, if it is given.
  ExitStatus wait(const std::function<void(std::string_view)>& on_output,
                  const std::function<bool()>& should_kill = {});

 private:
  struct Impl;

  std::unique_ptr<Impl> impl_;
};

// Replaces this process with `program`, which gets the same command line and environment. No destructor runs. Windows
// cannot do that, so there this process waits for the other, and ends with its status. Throws a std::system_error.
[[noreturn]] void restart_as(const std::string& program);

}  // namespace coinop::os
