// Shows the progress of a video on one line of standard error, if that is a terminal, and erases it at the end.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace coinop {

class ProgressBar {
 public:
  ProgressBar();
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  // `done` and `total` are in seconds of video.
  void show(std::string_view task, double done, std::optional<double> total);

 private:
  bool is_terminal_;
  std::string line_;
};

}  // namespace coinop
