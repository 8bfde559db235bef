// Owns a file descriptor, and closes it. Only the classes in this folder should need it.
#pragma once

#include "os/non_copyable.hpp"

namespace coinop::os {

class Descriptor : NonCopyable {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  ~Descriptor() { reset(); }

  // The number is negative if nothing is open.
  int number() const { return number_; }
  void reset(int number = -1);

 private:
  int number_;
};

}  // namespace coinop::os
