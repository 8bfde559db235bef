// A temporary file that the system deletes when this process ends, even if it is killed. Video encoding keeps its
// intermediate files in these, because they can be very large.
#pragma once

#include <string>

#include "os/descriptor.hpp"

namespace coinop::os {

class ScratchFile {
 public:
  ScratchFile();

  // The file can be opened by this path in this process, and in a child that has it in Process::Options::shared_files.
  std::string path() const;

 private:
  friend class Process;

  Descriptor descriptor_;
};

}  // namespace coinop::os
