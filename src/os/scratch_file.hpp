// A temporary file that the system deletes when this process ends, even if it is killed. Video encoding keeps its
// intermediate files in these, because they can be very large.
#pragma once

#include <cstdint>
#include <string>

namespace coinop::os {

class ScratchFile {
 public:
  ScratchFile();
  ~ScratchFile();
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;

  // The file can be opened by this path in this process, and in a child that has it in Process::Options::shared_files.
  std::string path() const;

 private:
  friend class Process;

  std::intptr_t handle_;
};

}  // namespace coinop::os
