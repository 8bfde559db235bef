#include "files/fixed_paths.hpp"

#include <fcntl.h>

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "coinop/error.hpp"

namespace coinop {

std::string FixedPaths::link(const std::string& name, const std::string& real) {
  const std::filesystem::path path = scratch(name);
  if (links_.try_emplace(path, real).second) {
    create_directories(path.parent_path());
    create_symlink(std::filesystem::path(real), path);
  }
  return path;
}

std::string FixedPaths::scratch(const std::string& name) {
  constexpr int fixed_descriptor = 777;
  if (!folder_) {
    real_root_ = std::filesystem::canonical(folder_.emplace().path());
    const Descriptor opened(open(real_root_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    // The copy stays open in the programs that the game starts, so the paths hold there too.
    descriptor_.reset(fcntl(opened.number(), F_DUPFD, fixed_descriptor));
    if (descriptor_.number() < 0) throw Error(real_root_ + ": cannot be opened: " + std::strerror(errno));
    root_ = "/proc/self/fd/" + std::to_string(descriptor_.number());
  }
  return root_ + "/" + name;
}

bool FixedPaths::passes_link(const std::string& name, const std::string& path) const {
  return links_.contains(root_ + "/" + name) && (path + "/").starts_with(root_ + "/" + name + "/");
}

bool FixedPaths::is_scratch(const std::string& path) const { return folder_ && path.starts_with(real_root_ + "/"); }

std::string FixedPaths::with_real_paths(std::string text) const {
  for (const auto& [fixed, real] : links_) {
    for (std::size_t at = text.find(fixed); at != std::string::npos; at = text.find(fixed, at + real.size()))
      text.replace(at, fixed.size(), real);
  }
  return text;
}

void FixedPaths::finish() {
  links_.clear();
  descriptor_.reset();
  folder_.reset();
}

}  // namespace coinop
