// Owns a POSIX file descriptor, and closes it. Only the POSIX implementations in this folder should need it.
#pragma once

#include <unistd.h>

#include <utility>

namespace coinop::os {

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  ~Descriptor() { reset(); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  int number() const { return number_; }
  void reset(int number = -1) {
    if (const int old = std::exchange(number_, number); old >= 0) close(old);
  }

 private:
  int number_;
};

}  // namespace coinop::os
