// Shows the progress of a long task on standard error. On a terminal that is one line, which is erased at the end. In a
// log it is a new line every few seconds.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "os/non_copyable.hpp"

namespace coinop {

class StatusLine : NonCopyable {
 public:
  ~StatusLine() { erase(); }

  void show(std::string_view text);
  // Call this before printing anything else.
  void erase();

 private:
  std::chrono::steady_clock::time_point last_logged_ = std::chrono::steady_clock::now();
  bool is_on_screen_ = false;
};

// Returns "1 frame" or "2 frames".
std::string counted(std::int64_t count, std::string_view noun);

}  // namespace coinop
