#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace coinop {

// One line of standard error, if that is a terminal. It is wiped at the end.
class ProgressBar {
 public:
  ProgressBar();
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  // In seconds of video.
  void show(std::string_view task, double done, std::optional<double> total);

 private:
  bool is_seen_;
  std::string line_;
};

}  // namespace coinop
