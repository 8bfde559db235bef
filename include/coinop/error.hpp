// Failures. `coinop::run` prints the message and turns the kind into an exit status.
#pragma once

#include <stdexcept>

namespace coinop {

// The game or the framework could not go on: exit status 1.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A wrong call, or a file that is missing or damaged: exit status 2.
class InputError : public Error {
 public:
  using Error::Error;
};

}  // namespace coinop
