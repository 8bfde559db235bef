#include "pack/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "app/manifest.hpp"
#include "coinop/error.hpp"
#include "files/disk.hpp"
#include "love/filesystem/filesystem.hpp"
#include "os/file.hpp"
#include "pack/archive.hpp"
#include "pack/git_ignore.hpp"
#include "pack/path_text.hpp"
#include "pack/references.hpp"
#include "pack/secrets.hpp"

namespace coinop::pack {
namespace {

namespace fs = std::filesystem;

// Hidden files include those of Git, Mercurial, Subversion and most editors, and secrets such as .env.
constexpr std::array junk_patterns{".*",  "CVS",   "_darcs", "_FOSSIL_", "*~",
                                   "#*#", "*.bak", "*.orig", "*.swp",    "desktop.ini"};
constexpr std::array test_folders{"tests", "test", "spec"};
constexpr std::array test_files{"*_test.lua", "*_spec.lua"};
constexpr std::array entry_points{"main.lua", "conf.lua"};

Inclusion inclusion_by_name(const std::string& name, bool is_folder) {
  if (matches_any(name, junk_patterns) || (!is_folder && is_secret_name(name))) return Inclusion::blocked;
  return !is_folder && is_suspect_name(name) ? Inclusion::if_named : Inclusion::ordinary;
}

// Returns "" for what is not a link, or leads nowhere.
std::string target_of_link(const std::string& path) {
  const auto link = os::link_info(path);
  return link && link->kind == os::FileKind::link && os::file_info(path) ? resolved_path(path) : "";
}

class Walk {
 public:
  Walk(const std::string& location, ContentKind kind, std::span<const Pattern> patterns)
      : listing_{.location = location, .tree = FileTree::open(location)}, kind_(kind), patterns_(patterns) {
    if (kind != ContentKind::love_game) return;
    const auto root = love::game_root(*listing_.tree);
    if (!root) throw InputError(location + ": there is no main.lua in it, so it is not a LÖVE game");
    listing_.root = *root;
  }

  Listing list() && {
    visit({.path = "", .is_folder = true});
    return std::move(listing_);
  }

 private:
  using Entry = Listing::Entry;

  bool is_on_disk() const { return !listing_.tree->is_zip(); }

  void visit(const Entry& folder) {
    if (is_on_disk() && !enter(folder)) return;
    for (const std::string& name : listing_.tree->list(listing_.in_tree(folder.path))) {
      // Files that will be left out count too, so this is well above what a game may hold.
      if (++entries_seen_ > 10 * ZipReader::max_entries) {
        throw InputError(fmt::format("{}: there are too many files to look through; leave some out with --exclude",
                                     listing_.describe(folder.path)));
      }
      const Entry entry = classified(folder, name);
      const bool descends = entry.is_folder && is_worth_entering(entry);
      descends ? visit(entry) : listing_.entries.push_back(entry);
    }
    if (is_on_disk()) open_folders_.pop_back();
  }

  // Returns false if the folder cannot be listed. That is an error only if the folder is to be packed.
  bool enter(Entry folder) {
    const std::string location = listing_.describe(folder.path);
    const bool is_readable = os::can_list(location);
    const fs::path real = is_readable ? fs::path(resolved_path(location)) : fs::path();
    if (is_readable && std::ranges::find(open_folders_, real) == open_folders_.end()) {
      git_.enter(real, open_folders_.empty() || real.parent_path() != open_folders_.back());
      open_folders_.push_back(real);
      return true;
    }
    folder.problem = is_readable ? "this link leads back to a folder that holds it" : "cannot be read";
    listing_.entries.push_back(std::move(folder));
    return false;
  }

  bool is_worth_entering(const Entry& folder) const {
    return folder.inclusion < Inclusion::blocked ||
           std::ranges::any_of(
               patterns_,
               [&](const Pattern& pattern) {
                 return pattern.includes &&
                        (folder.inclusion == Inclusion::excluded || pattern.points_into(folder.path));
               });
  }

  Entry classified(const Entry& folder, const std::string& name) {
    Entry entry = folder;
    entry.path = joined_path(folder.path, name);
    entry.is_folder = listing_.tree->is_folder(listing_.in_tree(entry.path));
    Inclusion own = was_packed(entry) ? Inclusion::blocked : inclusion_by_name(name, entry.is_folder);
    if (is_on_disk()) own = std::max(own, inclusion_on_disk(entry, name));
    if (is_a_test(entry)) {
      own = std::max(own, Inclusion::if_used);
      entry.is_in_test_folder = entry.is_in_test_folder || entry.is_folder;
    }
    if (kind_ == ContentKind::love_game && matches_any(entry.path, entry_points)) own = Inclusion::ordinary;
    // To include a folder is to ask for its files, but not for any secrets and junk among them.
    if (folder.inclusion == Inclusion::included && own <= Inclusion::if_used) {
      entry.inclusion = entry.is_folder ? Inclusion::included : Inclusion::ordinary;
    } else {
      entry.inclusion = std::max(folder.inclusion, own);
    }
    apply_patterns(entry);
    return entry;
  }

  // As in a .gitignore, the last pattern that matches decides.
  void apply_patterns(Entry& entry) {
    for (const Pattern& pattern : patterns_) {
      if (!pattern.matches(entry.path, entry.is_folder)) continue;
      entry.inclusion = pattern.includes ? Inclusion::included : Inclusion::excluded;
      if (std::ranges::count(listing_.matched, pattern.text) == 0) listing_.matched.push_back(pattern.text);
    }
    if (entry.inclusion == Inclusion::included) entry.link.clear();
  }

  // Judges a file by whether Git ignores it and, if it is a link, by its target.
  Inclusion inclusion_on_disk(Entry& entry, const std::string& name) const {
    const fs::path location = open_folders_.back() / name;
    Inclusion inclusion = git_.ignores(location) ? Inclusion::if_used : Inclusion::ordinary;
    if (const fs::path target = target_of_link(text_of(location)); !target.empty()) {
      const fs::path relative = target.lexically_relative(open_folders_.front());
      if (*relative.begin() == ".." && entry.link.empty())
        entry.link = fmt::format("{} is a link to {}", listing_.describe(entry.path), text_of(target));
      const auto is_hidden = [](const fs::path& component) {
        return component != "." && component != ".." && text_of(component).starts_with('.');
      };
      if (git_.ignores(target) || std::ranges::any_of(relative, is_hidden)) inclusion = Inclusion::if_used;
      if (!entry.is_folder) inclusion = std::max(inclusion, inclusion_by_name(text_of(target.filename()), false));
    }
    // A folder outside the game may be any of the user's, so only known asset types are packed from it by default.
    const bool is_foreign = !entry.link.empty() && !entry.is_folder && !is_asset_name(name);
    return is_foreign ? std::max(inclusion, Inclusion::if_used) : inclusion;
  }

  bool is_a_test(const Entry& entry) const {
    return kind_ == ContentKind::love_game &&
           (entry.is_folder ? matches_any(entry.path, test_folders) : matches_any(entry.path, test_files));
  }

  // This check keeps the output of this pack, and of any earlier pack, out of the game.
  bool was_packed(const Entry& entry) const {
    if (!is_on_disk()) return false;
    const std::string location = listing_.describe(entry.path);
    return entry.is_folder ? has_manifest(location)
                           : (is_love_name(location) || is_zip_name(location)) && is_our_archive(location);
  }

  Listing listing_;
  ContentKind kind_;
  std::span<const Pattern> patterns_;
  GitIgnore git_;
  std::vector<fs::path> open_folders_;  // with their links resolved
  std::int64_t entries_seen_ = 0;
};

}  // namespace

Listing list_files(const std::string& location, ContentKind kind, std::span<const Pattern> patterns) {
  return Walk(location, kind, patterns).list();
}

}  // namespace coinop::pack
