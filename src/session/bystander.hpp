#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <set>
#include <string>

namespace coinop {

// What passes between the loop and a game in Lua, which handles its own errors and may read a real clock.
struct Bystander {
  std::optional<std::string> error;     // the first that the game raised
  std::set<std::string> files_written;  // with Lua's own functions, under --watch
  std::atomic<double> seconds_paused = 0;
  // The first code from a recording that was refused. Any thread may set it.
  std::mutex refusal_mutex;
  std::optional<std::string> refusal;
};

}  // namespace coinop
