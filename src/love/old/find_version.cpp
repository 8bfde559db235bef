// Only the game's own files are read, never its saves, and in an order that depends on their names alone. A folder and
// the zip that is packed from it therefore give the same answer.
#include "love/old/find_version.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/strings.hpp"
#include "files/file_tree.hpp"
#include "love/filesystem/filesystem.hpp"
#include "love/old/signs.hpp"

namespace coinop::love::old {
namespace {

constexpr std::size_t max_listed_entries = 20'000;
// A larger file is a map or other data.
constexpr std::size_t max_code_file_bytes = 1U << 20U;
constexpr std::size_t max_code_bytes = 8U << 20U;

// Returns "enemy" for "things/Enemy.lua" and for "things.enemy", and "things" for "things/".
std::string last_word(std::string_view path) {
  if (path.ends_with(".lua")) path.remove_suffix(4);
  path = path.substr(0, path.find_last_not_of("./") + 1);
  return lowercase(path.substr(path.find_last_of("./\\") + 1));
}

// Lists each Lua file under the words by which code may refer to it: its own name, and its folder's.
std::multimap<std::string, std::string> files_by_word(const FileTree& tree, const std::string& root) {
  std::multimap<std::string, std::string> files;
  std::size_t entries = 0;
  for (std::deque<std::string> folders{""}; !folders.empty() && entries < max_listed_entries; folders.pop_front()) {
    const std::string& folder = folders.front();
    for (const std::string& name : tree.list(folder.empty() ? root : joined_path(root, folder))) {
      if (name.starts_with('.') || ++entries > max_listed_entries) continue;
      const std::string path = joined_path(folder, name);
      if (tree.is_folder(joined_path(root, path))) {
        folders.push_back(path);
      } else if (const std::string lower = lowercase(name); lower.ends_with(".lua")) {
        files.emplace(last_word(lower), path);
        if (!folder.empty()) files.emplace(last_word(folder), path);
      }
    }
  }
  return files;
}

// Reads conf.lua, main.lua and whatever their strings lead to, which leaves out forgotten files and libraries'
// examples.
Evidence gather_evidence(FileTree& tree) {
  const std::string root = game_root(tree).value_or("");
  Evidence evidence;
  std::deque<std::string> waiting;
  for (const std::string& name : tree.list(root)) {
    if (lowercase(name) == "conf.lua") waiting.push_front(name);
    if (lowercase(name) == "main.lua") waiting.push_back(name);
  }
  std::set<std::string> known(waiting.begin(), waiting.end());
  std::multimap<std::string, std::string> unread = files_by_word(tree, root);
  for (std::size_t total = 0; !waiting.empty() && total < max_code_bytes; waiting.pop_front()) {
    std::string code;
    try {
      code = plain_text(tree.read(joined_path(root, waiting.front()), "", max_code_file_bytes), "");
    } catch (const Error&) {
      // If the game needs this file, loading it will say what is wrong.
      continue;
    }
    total += code.size();
    if (code.starts_with('\x1b')) {  // bytecode
      evidence.twelve.may_be_guarded = true;
      continue;
    }
    for (const std::string_view text : evidence.read(waiting.front(), code)) {
      const auto [first, last] = unread.equal_range(last_word(text));
      for (auto file = first; file != last; ++file) {
        if (known.insert(file->second).second) waiting.push_back(file->second);
      }
      unread.erase(first, last);
    }
    if (evidence.needs_11 && !evidence.sets_screen && evidence.twelve.may_be_guarded) break;
  }
  if (!waiting.empty()) evidence.twelve.may_be_guarded = true;
  return evidence;
}

// Returns the version that the fewest signs rule out, and the newest of those that tie.
int best_fit(const std::vector<Sign>& signs, int newest) {
  const auto objections = [&signs](int version) {
    return std::ranges::count_if(signs,
                                 [&](const Sign& sign) { return version < sign.oldest || version > sign.newest; });
  };
  int best = newest;
  for (int version = newest - 1; version >= first_version; --version) {
    if (objections(version) < objections(best)) best = version;
  }
  return best;
}

std::optional<FoundVersion> old_version_of(Evidence evidence) {
  std::erase_if(evidence.signs, [&](const Sign& sign) { return evidence.provided.contains(sign.name); });
  if (evidence.sets_screen) return FoundVersion{best_fit(evidence.signs, 8), "conf.lua sets t.screen"};
  const Colours& colours = evidence.colours;
  // A game that replaces setColor may convert its colours there.
  if (evidence.needs_11 || evidence.provided.contains("setColor")) return std::nullopt;

  const int minor = best_fit(evidence.signs, 10);
  // A sign that the rest of the game contradicts is in code that never runs.
  const auto proof = std::ranges::find_if(evidence.signs, [minor](const Sign& sign) {
    return sign.breaks_11 && minor >= sign.oldest && minor <= sign.newest;
  });
  // An old game may have a stray fraction, but a game that was ported has many, beside what the port overlooked.
  if (proof != evidence.signs.end() && colours.bytes >= 8 * colours.units &&
      colours.bytes >= colours.likely_units / 2 && (colours.bytes > 0 || colours.likely_units == 0))
    return FoundVersion{minor, proof->reason};
  // A table of bytes may be converted before it is used, so it counts only if nothing could be such a conversion.
  const bool has_byte_tables = colours.byte_tables > 0 && colours.likely_units + colours.shader_units == 0;
  if (colours.units == 0 && (colours.wrong_on_11 > colours.likely_units || has_byte_tables))
    return FoundVersion{minor, colours.first_wrong_file + " has colours from 0 to 255"};
  return std::nullopt;
}

std::optional<FoundVersion> twelve_if_needed(const TwelveSigns& twelve) {
  if (twelve.may_be_guarded) return std::nullopt;
  for (const auto& [name, reason] : twelve.calls) {
    if (!twelve.other_uses.contains(name)) return FoundVersion{next_version, reason};
  }
  return std::nullopt;
}

}  // namespace

std::optional<FoundVersion> find_version(const std::string& game) {
  const Evidence evidence = gather_evidence(*FileTree::open(game));
  const std::optional<FoundVersion> old = old_version_of(evidence);
  return old ? old : twelve_if_needed(evidence.twelve);
}

}  // namespace coinop::love::old
