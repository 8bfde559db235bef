// The selection works like the mark phase of a garbage collector. The ordinary files are packed first. Then any
// doubtful file that they refer to is packed, then any that those refer to, until no more are found.
#include "pack/contents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/log.hpp"
#include "files/disk.hpp"
#include "pack/listing.hpp"
#include "pack/references.hpp"
#include "pack/secrets.hpp"

namespace coinop::pack {
namespace {

// "a/b/c" gives "a" and "a/b".
std::vector<std::string> folders_above(const std::string& path) {
  std::vector<std::string> folders;
  for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1))
    folders.push_back(path.substr(0, slash));
  return folders;
}

class Selection {
 public:
  explicit Selection(Listing listing) : listing_(std::move(listing)) {
    for (const Entry& entry : listing_.entries) paths_.insert(lowercase(entry.path));
  }

  Contents choose(const std::string& program) && {
    add_matching([](const Entry& entry) { return entry.inclusion <= Inclusion::ordinary; });
    ordinary_folders_ = filled_folders_;
    if (packed_.size() < listing_.entries.size()) {
      if (!program.empty()) references_.read_program(read_file(program, ZipReader::max_bytes));
      for (const auto& [path, bytes] : packed_) references_.read(path, bytes);
      while (add_matching([this](const Entry& entry) { return is_used(entry); })) {
      }
    }
    return report();
  }

 private:
  using Entry = Listing::Entry;

  // Returns whether any file was wanted.
  bool add_matching(const auto& is_wanted) {
    std::vector<Entry*> wanted;
    for (Entry& entry : listing_.entries) {
      if (!packed_.contains(entry.path) && is_wanted(entry)) wanted.push_back(&entry);
    }
    for (const Entry* entry : wanted) count(*entry);
    for (Entry* entry : wanted) add(*entry);
    return !wanted.empty();
  }

  void count(const Entry& entry) {
    if (!entry.problem.empty()) throw InputError(listing_.describe(entry.path) + ": " + entry.problem);
    bytes_ += size_of(entry.path);
    counted_.insert(entry.path);
    for (const std::string& folder : folders_above(entry.path)) counted_.insert(folder);
    if (std::ssize(counted_) <= ZipReader::max_entries && bytes_ <= ZipReader::max_bytes) return;
    throw InputError(fmt::format("{}: a packed game may hold {} files and folders, and {} GiB", listing_.location,
                                 ZipReader::max_entries, ZipReader::max_bytes >> 30U));
  }

  std::uint64_t size_of(const std::string& path) const {
    if (listing_.tree->is_zip())
      return std::max<std::int64_t>(listing_.tree->info(listing_.in_tree(path)).value_or(os::FileInfo{}).size, 0);
    std::error_code problem;
    const std::uint64_t size = std::filesystem::file_size(listing_.describe(path), problem);
    if (problem) throw InputError(listing_.describe(path) + ": it is not an ordinary file, nor a link to one");
    return size;
  }

  void add(Entry& entry) {
    std::string bytes = listing_.tree->read(listing_.in_tree(entry.path), listing_.describe(entry.path));
    // Whatever is in the game's own code is meant to be there.
    const bool is_code = lowercase(entry.path).ends_with(".lua");
    if (entry.inclusion != Inclusion::included && !is_code && is_secret_content(bytes)) {
      entry.inclusion = Inclusion::blocked;
      return;
    }
    if (entry.inclusion > Inclusion::ordinary) references_.read(entry.path, bytes);
    for (const std::string& folder : folders_above(entry.path)) filled_folders_.insert(folder);
    packed_.emplace(entry.path, std::move(bytes));
  }

  // A file may be named by its whole path or by the end of it, as a map names its tiles and a library its modules.
  bool is_named(const Entry& entry) const {
    if (references_.names(entry.path)) return true;
    const std::vector<std::string> folders = folders_above(entry.path);
    // A test is often named after what it tests, so a part of its name means nothing unless the game runs its tests.
    if (entry.is_in_test_folder && !folders.empty() && !filled_folders_.contains(folders.front())) return false;
    return std::ranges::any_of(folders, [&](const std::string& folder) {
      const std::string end = lowercase(entry.path.substr(folder.size() + 1));
      return references_.names(end) && !paths_.contains(end);
    });
  }

  bool is_used(const Entry& entry) const {
    if (entry.is_folder || entry.inclusion > Inclusion::if_named) return false;
    if (is_named(entry)) return true;
    if (!references_.names_prefix_of(entry.path)) return false;
    if (references_.names_extension_of(entry.path)) return true;
    if (entry.inclusion == Inclusion::if_named) return false;
    // A game that builds paths into a folder needs something from it, even if no file there has a known extension.
    return is_asset_name(entry.path) ||
           std::ranges::any_of(folders_above(entry.path), [this](const std::string& folder) {
             return !ordinary_folders_.contains(folder) && references_.lists(folder);
           });
  }

  // The outermost folder from which nothing is packed stands for all that is in it.
  std::string left_out_as(const Entry& entry) const {
    for (const std::string& folder : folders_above(entry.path)) {
      if (!filled_folders_.contains(folder)) return folder + "/";
    }
    return entry.is_folder ? entry.path + "/" : entry.path;
  }

  Contents report() {
    Contents contents;
    contents.matched = listing_.matched;
    std::map<std::string, int> links;
    for (const Entry& entry : listing_.entries) {
      if (const auto taken = packed_.find(entry.path); taken != packed_.end()) {
        contents.files.push_back({entry.path, std::move(taken->second)});
        if (entry.inclusion > Inclusion::ordinary) contents.kept_as_used.push_back(entry.path);
        if (!entry.link.empty()) ++links[entry.link];
        continue;
      }
      const std::string name = left_out_as(entry);
      if (contents.left_out.empty() || contents.left_out.back() != name) contents.left_out.push_back(name);
      if (entry.is_folder ? references_.names_inside(entry.path) : references_.names(entry.path)) {
        warn(fmt::format("the game names {}, which is left out; if players need it, add --include '{}'",
                         listing_.describe(entry.path), entry.path));
      }
    }
    for (const auto& [link, files] : links)
      warn(fmt::format("{}, outside the game's folder; files packed from there: {}", link, files));
    return contents;
  }

  Listing listing_;
  References references_;
  std::set<std::string> paths_;                // every entry, in lower case
  std::map<std::string, std::string> packed_;  // from a path to its bytes
  std::set<std::string> filled_folders_;       // folders that hold a packed file
  std::set<std::string> ordinary_folders_;     // folders that hold a file that was never in doubt
  std::set<std::string> counted_;
  std::uint64_t bytes_ = 0;
};

}  // namespace

const Contents::File* Contents::find(std::string_view name) const {
  const std::string path = try_normal_path(name).value_or("");
  auto found = std::ranges::find(files, path, &File::name);
  if (found == files.end())
    found = std::ranges::find(files, lowercase(path), [](const File& file) { return lowercase(file.name); });
  return found == files.end() ? nullptr : &*found;
}

Contents read_contents(const std::string& location, ContentKind kind, std::span<const Pattern> patterns,
                       const std::string& program) {
  return Selection(list_files(location, kind, patterns)).choose(program);
}

}  // namespace coinop::pack
