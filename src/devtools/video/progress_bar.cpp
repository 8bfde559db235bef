#include "devtools/video/progress_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "os/runtime.hpp"

namespace coinop {

ProgressBar::~ProgressBar() {
  if (!line_.empty()) std::fputs("\033[K", stderr);
}

void ProgressBar::show(std::string_view task, double done, std::optional<double> total) {
  if (!os::is_terminal(stderr)) return;
  constexpr int width = 30;
  std::string line = fmt::format("{} {:.1f} s", task, done);
  if (total && *total > 0) {
    const double fraction = std::clamp(done / *total, 0.0, 1.0);
    line = fmt::format("{} [{:-<{}}] {:3.0f}% of {:.1f} s", task, std::string(static_cast<int>(fraction * width), '#'),
                       width, fraction * 100, *total);
  }
  // The cursor is left at the line's start, so that what the game prints takes the bar's place.
  if (std::exchange(line_, line) != line) fmt::print(stderr, "{}\033[K\r", line);
}

}  // namespace coinop
