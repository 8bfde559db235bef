#include "devtools/video/scratch_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <memory>

#include "coinop/error.hpp"
#include "files/disk.hpp"

namespace coinop {

ScratchFile::ScratchFile() {
  std::string name = std::filesystem::temp_directory_path() / "coinop-XXXXXX";
  file_.reset(mkostemp(name.data(), O_CLOEXEC));
  if (number() < 0) throw Error(fmt::format("{}: cannot be made: {}", name, std::strerror(errno)));
  unlink(name.c_str());
}

std::string ScratchFile::path() const { return fmt::format("/proc/self/fd/{}", number()); }

void ScratchFile::publish(const std::string& goal) const {
  const std::size_t size = std::filesystem::file_size(path());
  if (size == 0) throw Error(fmt::format("{}: there is nothing to write", goal));
  void* bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, number(), 0);
  if (bytes == MAP_FAILED) throw Error(fmt::format("{}: cannot be written: {}", goal, std::strerror(errno)));
  const std::shared_ptr<void> mapping(bytes, [size](void* start) { munmap(start, size); });
  write_atomically(goal, {static_cast<const char*>(bytes), size});
}

}  // namespace coinop
