#pragma once

#include <string_view>

namespace coinop {

// One line on standard error.
void warn(std::string_view message);

// Discards standard error while it lives, around libraries that print what we report in our own words.
class QuietLibraries {
 public:
  QuietLibraries();
  ~QuietLibraries();
  QuietLibraries(const QuietLibraries&) = delete;
  QuietLibraries& operator=(const QuietLibraries&) = delete;

 private:
  int original_;
};

}  // namespace coinop
