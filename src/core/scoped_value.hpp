// Gives a variable a value until the end of the scope, and then restores the old one, even if an exception is thrown.
#pragma once

#include <utility>

#include "os/non_copyable.hpp"

namespace coinop {

template <class T>
class ScopedValue : NonCopyable {
 public:
  ScopedValue(T& variable, T value) : variable_(variable), before_(std::exchange(variable, value)) {}
  ~ScopedValue() { variable_ = before_; }

 private:
  T& variable_;
  T before_;
};

}  // namespace coinop
