// Which files a game seems to use. A game cannot be run to find that out, so this reads the strings in its code and the
// names in its data. A string may be a whole name, or the start of one that the game finishes as it runs.
#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

namespace coinop::pack {

// In any letter case. A `path` starts from the game's top.
class References {
 public:
  // Takes notice of one of the game's files, if it is code or data.
  void read(const std::string& path, std::string_view bytes);
  // A compiled program.
  void read_program(std::string_view bytes);

  // Whether this is the name of a file, or of a Lua module, from start to end.
  bool names(const std::string& path) const;
  // Whether the game names a folder that holds it, or its name up to a number or a format's field.
  bool names_start_of(const std::string& path) const;
  // Whether the game puts names together that start with this folder and a slash.
  bool lists(const std::string& folder) const;
  // Whether the game does that, or names anything inside the folder.
  bool names_inside(const std::string& folder) const;
  // Whether the game puts names together that end as this one does.
  bool names_ending_of(const std::string& path) const;

 private:
  void read_lua(std::string_view source);
  void read_data(std::string_view text);
  void add_string(std::string_view text);
  void add_start(std::string start);

  std::unordered_set<std::string> names_;
  std::unordered_set<std::string> starts_;       // that only a folder's end or a number may follow
  std::unordered_set<std::string> open_starts_;  // that anything may follow
  std::unordered_set<std::string> endings_;
};

// Whether its ending is that of code, a picture, a sound, a font, a shader or a map.
bool is_asset_name(const std::string& path);

}  // namespace coinop::pack
