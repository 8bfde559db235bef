#include "pack/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "coinop/error.hpp"
#include "love/filesystem/filesystem.hpp"
#include "os/file.hpp"
#include "pack/archive.hpp"
#include "pack/git_ignore.hpp"
#include "pack/manifest.hpp"
#include "pack/references.hpp"
#include "pack/secrets.hpp"

namespace coinop::pack {
namespace {

namespace fs = std::filesystem;

// Hidden files include those of Git, Mercurial, Subversion and most editors, and secrets such as .env.
constexpr std::array litter{".*", "CVS", "_darcs", "_FOSSIL_", "*~", "#*#", "*.bak", "*.orig", "*.swp", "desktop.ini"};
constexpr std::array test_folders{"tests", "test", "spec"};
constexpr std::array test_files{"*_test.lua", "*_spec.lua"};
constexpr std::array entry_points{"main.lua", "conf.lua"};

Standing standing_by_name(const std::string& name, bool is_folder) {
  if (matches_any(name, litter) || (!is_folder && is_secret_name(name))) return Standing::barred;
  return !is_folder && is_suspect_name(name) ? Standing::suspect : Standing::ordinary;
}

class Walk {
 public:
  Walk(const std::string& place, Tree kind, std::span<const Pattern> patterns)
      : listing_{.place = place, .tree = FileTree::open(place)}, kind_(kind), patterns_(patterns) {
    if (kind != Tree::love_game) return;
    const auto root = love::game_root(*listing_.tree);
    if (!root) throw InputError(place + ": there is no main.lua in it, so it is not a LÖVE game");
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
      const Entry entry = judged(folder, name);
      entry.is_folder&& is_worth_entering(entry) ? visit(entry) : listing_.entries.push_back(entry);
    }
    if (is_on_disk()) open_folders_.pop_back();
  }

  // False if it cannot be listed. That is an error only if the folder is to be packed.
  bool enter(Entry folder) {
    const std::string place = listing_.describe(folder.path);
    const bool is_readable = os::can_list(place);
    const fs::path real = is_readable ? fs::canonical(place) : fs::path();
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
    return folder.standing < Standing::barred ||
           std::ranges::any_of(
               patterns_,
               [&](const Pattern& pattern) {
                 return pattern.includes && (folder.standing == Standing::excluded || pattern.points_into(folder.path));
               });
  }

  Entry judged(const Entry& folder, const std::string& name) {
    Entry entry = folder;
    entry.path = joined_path(folder.path, name);
    entry.is_folder = listing_.tree->is_folder(listing_.in_tree(entry.path));
    Standing own = was_packed(entry) ? Standing::barred : standing_by_name(name, entry.is_folder);
    if (is_on_disk()) own = std::max(own, standing_on_disk(entry, name));
    if (is_a_test(entry)) {
      own = std::max(own, Standing::spare);
      entry.is_in_test_folder = entry.is_in_test_folder || entry.is_folder;
    }
    if (kind_ == Tree::love_game && matches_any(entry.path, entry_points)) own = Standing::ordinary;
    // To include a folder is to ask for its files, but not for any secrets and litter among them.
    if (folder.standing == Standing::chosen && own <= Standing::spare) {
      entry.standing = entry.is_folder ? Standing::chosen : Standing::ordinary;
    } else {
      entry.standing = std::max(folder.standing, own);
    }
    apply_patterns(entry);
    return entry;
  }

  // As in a .gitignore, the last one that matches decides.
  void apply_patterns(Entry& entry) {
    for (const Pattern& pattern : patterns_) {
      if (!pattern.matches(entry.path, entry.is_folder)) continue;
      entry.standing = pattern.includes ? Standing::chosen : Standing::excluded;
      if (std::ranges::count(listing_.matched, pattern.text) == 0) listing_.matched.push_back(pattern.text);
    }
    if (entry.standing == Standing::chosen) entry.link.clear();
  }

  // By what Git says of it, and by where it leads if it is a link.
  Standing standing_on_disk(Entry& entry, const std::string& name) const {
    const fs::path place = open_folders_.back() / name;
    Standing standing = git_.ignores(place) ? Standing::spare : Standing::ordinary;
    std::error_code dangling;
    if (const fs::path target = fs::is_symlink(place) ? fs::canonical(place, dangling) : ""; !target.empty()) {
      const fs::path way = target.lexically_relative(open_folders_.front());
      if (*way.begin() == ".." && entry.link.empty())
        entry.link = fmt::format("{} is a link to {}", listing_.describe(entry.path), target.string());
      const auto is_hidden = [](const fs::path& step) {
        return step != "." && step != ".." && step.string().starts_with('.');
      };
      if (git_.ignores(target) || std::ranges::any_of(way, is_hidden)) standing = Standing::spare;
      if (!entry.is_folder) standing = std::max(standing, standing_by_name(target.filename(), false));
    }
    // A folder outside the game may be any of the user's, so only what games are made of is taken from it unasked.
    const bool is_foreign = !entry.link.empty() && !entry.is_folder && !is_asset_name(name);
    return is_foreign ? std::max(standing, Standing::spare) : standing;
  }

  bool is_a_test(const Entry& entry) const {
    return kind_ == Tree::love_game &&
           (entry.is_folder ? matches_any(entry.path, test_folders) : matches_any(entry.path, test_files));
  }

  // This keeps the output itself out, and any earlier one.
  bool was_packed(const Entry& entry) const {
    if (!is_on_disk()) return false;
    const std::string place = listing_.describe(entry.path);
    return entry.is_folder ? has_manifest(place) : (is_love_name(place) || is_zip_name(place)) && is_our_archive(place);
  }

  Listing listing_;
  Tree kind_;
  std::span<const Pattern> patterns_;
  GitIgnore git_;
  std::vector<fs::path> open_folders_;  // with their links resolved
  std::int64_t entries_seen_ = 0;
};

}  // namespace

Listing list_files(const std::string& place, Tree kind, std::span<const Pattern> patterns) {
  return Walk(place, kind, patterns).list();
}

}  // namespace coinop::pack
