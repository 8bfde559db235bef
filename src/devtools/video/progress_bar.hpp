// Shows the progress of a video on one line of standard error, if that is a terminal, and erases it at the end.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "os/non_copyable.hpp"

namespace coinop {

class ProgressBar : NonCopyable {
 public:
  ~ProgressBar();

  // `done` and `total` are in seconds of video.
  void show(std::string_view task, double done, std::optional<double> total);

 private:
  std::string line_;
};

}  // namespace coinop
