// A temporary file that does not stay behind if this process is killed: Linux deletes it as the process ends, and on
// Windows the next ScratchFile does. Video encoding keeps its intermediate files in these, because they can be very
// large.
#pragma once

#include <string>

#include "os/descriptor.hpp"

namespace coinop::os {

class ScratchFile {
 public:
  ScratchFile();
  ~ScratchFile();

  // The file can be opened by this path in this process, and in a child that has it in Process::Options::shared_files.
  const std::string& path() const { return path_; }

 private:
  friend class Process;

  Descriptor descriptor_;
  std::string path_;
};

}  // namespace coinop::os
