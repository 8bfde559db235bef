#include "pack/git_ignore.hpp"

#include <optional>
#include <vector>

#include "coinop/data.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "files/path.hpp"
#include "files/temporary_folder.hpp"
#include "pack/path_text.hpp"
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
  arguments.insert(arguments.begin(), {"git", "-c", "core.fsmonitor=false", "-C", text_of(folder)});
  return run_tool(arguments, worst_status);
}

// A repository that ignores the whole folder, as it would a game that was built there, says nothing about its files.
bool is_in_tracked_tree(const fs::path& folder) try {
  constexpr int git_failure = 128;
  if (!any_ancestor(folder, [](const fs::path& above) { return contains(above, ".git"); })) return false;
  if (git_in(folder, {"rev-parse", "--is-inside-work-tree"}, git_failure) != std::vector<std::string>{"true"})
    return false;
  return contains(folder, ".git") || git_in(folder, {"check-ignore", "--", text_of(folder)}, 1).empty();
} catch (const MissingTool& missing) {
  throw Error(text_of(folder) + " is in a Git repository, which says what to leave out; " + missing.what());
}

std::vector<Pattern> read_ignore_file(const fs::path& file) {
  const std::string bytes = read_file(text_of(file), Data::max_bytes);
  std::vector<Pattern> rules;
  for (std::string_view line : split(plain_text(bytes, text_of(file)), "\r\n")) {
    while (line.ends_with(' ') && !line.ends_with("\\ ")) line.remove_suffix(1);
    if (line.empty() || line.starts_with('#')) continue;
    const bool is_exception = line.starts_with('!');
    rules.push_back({std::string(line.substr(is_exception ? 1 : 0)), is_exception});
  }
  return rules;
}

}  // namespace

void GitIgnore::enter(const fs::path& folder, bool is_top) {
  const bool is_repository = (is_top || contains(folder, ".git")) && is_in_tracked_tree(folder);
  const auto was_queried = [this](const fs::path& above) { return queried_.contains(above); };
  if (!is_repository && (!contains(folder, ".gitignore") || any_ancestor(folder, was_queried))) return;
  try {
    ask_git(folder, is_repository);
  } catch (const MissingTool&) {
    // `coinop new` writes a .gitignore, and Windows comes without Git.
    own_rules_[folder] = read_ignore_file(folder / ".gitignore");
  }
}

bool GitIgnore::ignores(const fs::path& file) const {
  return any_ancestor(file,
                      [this](const fs::path& above) { return ignored_.contains(above) || matches_own_rules(above); });
}

void GitIgnore::ask_git(const fs::path& folder, bool is_repository) {
  std::vector<std::string> arguments{"ls-files", "-z", "--others", "--ignored", "--exclude-standard"};
  std::optional<TemporaryFolder> empty_repository;
  if (!is_repository) {
    // A .gitignore counts before `git init` too, but Git reads one only for a repository.
    git_in(empty_repository.emplace().path(), {"init", "--quiet", "--bare", "--template="});
    arguments.insert(arguments.begin(), {"--git-dir", empty_repository->path(), "--work-tree", text_of(folder)});
  }
  queried_.insert(folder);
  for (const std::string& name : git_in(folder, arguments))
    ignored_.insert(folder / name.substr(0, name.find_last_not_of('/') + 1));
}

// The last rule that matches decides, and a deeper folder's rules come later.
bool GitIgnore::matches_own_rules(const fs::path& file) const {
  bool is_ignored = false;
  for (const auto& [folder, rules] : own_rules_) {
    if (!is_under(text_of(file), text_of(folder))) continue;
    std::error_code unreadable;
    const bool is_folder = fs::is_directory(fs::symlink_status(file, unreadable));
    const std::string path = text_of(file.lexically_relative(folder));
    for (const Pattern& rule : rules) is_ignored = rule.matches(path, is_folder) ? !rule.includes : is_ignored;
  }
  return is_ignored;
}

}  // namespace coinop::pack
