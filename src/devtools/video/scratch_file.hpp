#pragma once

#include <string>

#include "os/posix/descriptor.hpp"

namespace coinop {

// A temporary file with no name, so that nothing is left of it however the process ends.
class ScratchFile {
 public:
  ScratchFile();

  int number() const { return file_.number(); }
  // How this process opens it, and a child that was given it.
  std::string path() const;
  // Makes it the content of `goal`, all at once.
  void publish(const std::string& goal) const;

 private:
  os::Descriptor file_;
};

}  // namespace coinop
