#include "os/scratch_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "coinop/error.hpp"

namespace coinop::os {

// The file is unlinked at once, so only the open descriptor keeps it in existence.
ScratchFile::ScratchFile() {
  std::string name = std::filesystem::temp_directory_path() / "coinop-XXXXXX";
  const Descriptor created(mkostemp(name.data(), O_CLOEXEC));
  // If this process was started with standard input closed, that would be descriptor 0, which a child gets anew.
  if (created.number() >= 0) descriptor_.reset(fcntl(created.number(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
  if (descriptor_.number() < 0) throw Error(fmt::format("{}: cannot be made: {}", name, std::strerror(errno)));
  unlink(name.c_str());
  path_ = fmt::format("/proc/self/fd/{}", descriptor_.number());
}

ScratchFile::~ScratchFile() { descriptor_.reset(); }

}  // namespace coinop::os
