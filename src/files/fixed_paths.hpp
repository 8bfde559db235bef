// Paths that are spelt the same in every repeatable run.
//
// A game may draw the path of its save folder, or derive a seed from it, so the real path would make runs differ. The
// game may also pass the path to `io`, to C code or to a shell, so a made-up one would not work. A fixed path is
// therefore real: it is a symbolic link in a temporary folder, which the game reaches through an os::FolderAlias.
// Windows has no such alias, and lets few users make links. There the same paths work only through `on_disk`.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "files/temporary_folder.hpp"
#include "os/paths.hpp"

namespace coinop {

class FixedPaths {
 public:
  // Returns the fixed path `name`. The first call for a name makes it a link to `real`.
  std::string link(const std::string& name, const std::string& real);
  // Returns a fixed path at which the run may keep a file or folder of its own. Its parent folder is not created.
  std::string fixed(const std::string& name);
  // Returns the same place, in a form that the system can open.
  std::string scratch(const std::string& name) { return on_disk(fixed(name)); }
  // Returns a path or a command with each fixed path in it in a form that the system can open.
  std::string on_disk(std::string text) const;
  // Whether `path` is the link `name`, or leads through it.
  bool passes_link(const std::string& name, const std::string& path) const;
  // Whether `path`, which must have no symbolic links in it, lies in the temporary folder.
  bool is_scratch(const std::string& path) const;
  // Replaces each fixed path in the text by the real one.
  std::string with_real_paths(std::string text) const;
  // Removes the temporary folder.
  void finish();

 private:
  std::optional<TemporaryFolder> folder_;  // created when it is first needed
  std::string real_root_;
  std::optional<os::FolderAlias> alias_;
  std::string root_;                          // the path of the alias
  std::map<std::string, std::string> links_;  // real paths by fixed ones
};

}  // namespace coinop
