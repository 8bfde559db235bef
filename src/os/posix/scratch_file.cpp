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
  handle_ = mkostemp(name.data(), O_CLOEXEC);
  if (handle_ < 0) throw Error(fmt::format("{}: cannot be made: {}", name, std::strerror(errno)));
  unlink(name.c_str());
}

ScratchFile::~ScratchFile() { close(static_cast<int>(handle_)); }

std::string ScratchFile::path() const { return fmt::format("/proc/self/fd/{}", handle_); }

}  // namespace coinop::os
