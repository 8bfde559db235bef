#include "pack/git_ignore.hpp"

#include <optional>
#include <vector>

#include "files/temporary_folder.hpp"
#include "pack/tool.hpp"

namespace coinop::pack {
namespace {

namespace fs = std::filesystem;

bool contains(const fs::path& folder, const char* name) {
  std::error_code unreadable;
  return fs::exists(folder / name, unreadable);
}

// Whether `test` is true of this path or of a folder above it.
bool any_ancestor(fs::path path, const auto& test) {
  for (; !test(path); path = path.parent_path()) {
    if (!path.has_relative_path()) return false;
  }
  return true;
}

// A repository's settings can name a program for Git to run, and packing a game must run nothing of the game's.
std::vector<std::string> git_in(const fs::path& folder, std::vector<std::string> arguments, int worst_status = 0) {
  arguments.insert(arguments.begin(), {"git", "-c", "core.fsmonitor=false", "-C", folder});
  return run_tool(arguments, worst_status);
}

// A repository that ignores the whole folder, as it would a game that was built there, says nothing about its files.
bool is_in_tracked_tree(const fs::path& folder) {
  constexpr int git_failure = 128;
  if (!any_ancestor(folder, [](const fs::path& above) { return contains(above, ".git"); })) return false;
  if (git_in(folder, {"rev-parse", "--is-inside-work-tree"}, git_failure) != std::vector<std::string>{"true"})
    return false;
  return contains(folder, ".git") || git_in(folder, {"check-ignore", "--", folder}, 1).empty();
}

}  // namespace

void GitIgnore::enter(const fs::path& folder, bool is_top) {
  const bool is_repository = (is_top || contains(folder, ".git")) && is_in_tracked_tree(folder);
  std::vector<std::string> arguments{"ls-files", "-z", "--others", "--ignored", "--exclude-standard"};
  std::optional<TemporaryFolder> empty_repository;
  if (!is_repository) {
    const auto was_queried = [this](const fs::path& above) { return queried_.contains(above); };
    if (!contains(folder, ".gitignore") || any_ancestor(folder, was_queried)) return;
    // A .gitignore counts before `git init` too, but Git reads one only for a repository.
    git_in(empty_repository.emplace().path(), {"init", "--quiet", "--bare", "--template="});
    arguments.insert(arguments.begin(), {"--git-dir", empty_repository->path(), "--work-tree", folder});
  }
  queried_.insert(folder);
  for (const std::string& name : git_in(folder, arguments))
    ignored_.insert(folder / name.substr(0, name.find_last_not_of('/') + 1));
}

bool GitIgnore::ignores(const fs::path& file) const {
  return any_ancestor(file, [this](const fs::path& above) { return ignored_.contains(above); });
}

}  // namespace coinop::pack
