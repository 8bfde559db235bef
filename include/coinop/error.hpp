/// @file
/// The exceptions that Coinop throws. run() catches them, prints the message and returns an exit status. See
/// docs/making-a-game.md.
#pragma once

#include <stdexcept>

namespace coinop {

/// A failure of the game or the framework, which ends the run with exit status 1. Construct one from a message. Where a
/// comment says only "throws", this is the type thrown.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A wrong command line, or a file that is missing or damaged, which ends the run with exit status 2.
class InputError : public Error {
 public:
  using Error::Error;
};

}  // namespace coinop
