// Passes a watched run from a program to its rebuilt successor. The history travels as a recording in a temporary
// folder, which an environment variable names.
#pragma once

#include <optional>
#include <string>

#include "platform/window_mode.hpp"
#include "replay/playhead.hpp"

namespace coinop {

// This is thrown to end the run, so that its window and files are closed first. It is no std::exception, because
// nothing but `run` may catch it.
struct Handover {
  // Returns what the predecessor has left, if this process has one.
  static std::optional<Handover> receive();
  // Replaces this process with `program`. It returns only if that fails, with the exit status.
  int pass_on() const;

  std::string program;
  Playhead::Edit edit;
  std::optional<RunHistory> history;
  // A size of zero leaves the window where it opens.
  Size window_size{};
  WindowPosition window_position{};
};

}  // namespace coinop
