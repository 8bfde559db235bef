#include "pack/git_ignore.hpp"

#include <optional>
#include <vector>

#include "files/temporary_folder.hpp"
#include "pack/tool.hpp"

namespace coinop::pack {
namespace {

namespace fs = std::filesystem;

bool holds(const fs::path& folder, const char* name) {
  std::error_code unreadable;
  return fs::exists(folder / name, unreadable);
}

// Whether `test` is true of this path or of a folder above it.
bool anywhere_above(fs::path path, const auto& test) {
  for (; !test(path); path = path.parent_path()) {
    if (!path.has_relative_path()) return false;
  }
  return true;
}

// A repository's settings can name a program for Git to run, and packing a game must run nothing of the game's.
std::vector<std::string> git_in(const fs::path& folder, std::vector<std::string> words, int worst_status = 0) {
  words.insert(words.begin(), {"git", "-c", "core.fsmonitor=false", "-C", folder});
  return run_tool(words, worst_status);
}

// A repository that ignores the whole folder, as it would a game that was built there, says nothing about its files.
bool is_governed_by_repository(const fs::path& folder) {
  constexpr int git_failure = 128;
  if (!anywhere_above(folder, [](const fs::path& above) { return holds(above, ".git"); })) return false;
  if (git_in(folder, {"rev-parse", "--is-inside-work-tree"}, git_failure) != std::vector<std::string>{"true"})
    return false;
  return holds(folder, ".git") || git_in(folder, {"check-ignore", "--", folder}, 1).empty();
}

}  // namespace

void GitIgnore::enter(const fs::path& folder, bool is_top) {
  const bool is_repository = (is_top || holds(folder, ".git")) && is_governed_by_repository(folder);
  std::vector<std::string> words{"ls-files", "-z", "--others", "--ignored", "--exclude-standard"};
  std::optional<TemporaryFolder> stand_in;
  if (!is_repository) {
    const auto was_asked = [this](const fs::path& above) { return asked_.contains(above); };
    if (!holds(folder, ".gitignore") || anywhere_above(folder, was_asked)) return;
    // A .gitignore counts before `git init` too, but Git reads one only for a repository.
    git_in(stand_in.emplace().path(), {"init", "--quiet", "--bare", "--template="});
    words.insert(words.begin(), {"--git-dir", stand_in->path(), "--work-tree", folder});
  }
  asked_.insert(folder);
  for (const std::string& name : git_in(folder, words))
    ignored_.insert(folder / name.substr(0, name.find_last_not_of('/') + 1));
}

bool GitIgnore::ignores(const fs::path& file) const {
  return anywhere_above(file, [this](const fs::path& above) { return ignored_.contains(above); });
}

}  // namespace coinop::pack
