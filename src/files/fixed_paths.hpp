// Paths that read the same in every run, for a run that must repeat.
//
// A game may draw the path of its save folder, or take a seed from it, so the real one would make runs differ. It may
// also hand the path to `io`, to C code or to a shell, so a made-up one would not do. These paths are real: each is a
// symbolic link in a temporary folder, which the process holds open under a fixed descriptor and so reaches as
// /proc/self/fd/777.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/descriptor.hpp"
#include "files/temporary_folder.hpp"

namespace coinop {

class FixedPaths {
 public:
  // The fixed path `name`, which leads to `real` from now on.
  std::string link(const std::string& name, const std::string& real);
  // A fixed path at which the run may keep a file or folder of its own. Its parent folder is not made.
  std::string scratch(const std::string& name);
  // Whether a fixed path is that link, or leads through it.
  bool passes_link(const std::string& name, const std::string& path) const;
  // Of a path with no links in it.
  bool is_scratch(const std::string& path) const;
  // The text with the real path for each fixed one in it.
  std::string with_real_paths(std::string text) const;
  // Removes the temporary folder.
  void finish();

 private:
  std::optional<TemporaryFolder> folder_;  // once it is needed
  std::string real_root_;
  std::string root_;
  Descriptor descriptor_;
  std::map<std::string, std::string> links_;  // real paths by fixed ones
};

}  // namespace coinop
