// Guesses which files a game uses. A game cannot be run to find that out, so this collects the string literals in its
// code and the names in its data. A string may be a whole file name, or a prefix that the game completes as it runs.
#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

namespace coinop::pack {

// Letter case is ignored. A `path` starts from the game's top.
class References {
 public:
  // Collects the names in one of the game's files, if the file is code or data.
  void read(const std::string& path, std::string_view bytes);
  // Collects the strings in an executable.
  void read_program(std::string_view bytes);

  // Whether the game has the whole path, as the name of a file or of a Lua module.
  bool names(const std::string& path) const;
  // Whether the game names a folder that holds the file, or the file's name up to a number or a format field.
  bool names_prefix_of(const std::string& path) const;
  // Whether the game builds names that start with this folder and a slash.
  bool lists(const std::string& folder) const;
  // Whether the game builds such names, or names anything inside the folder.
  bool names_inside(const std::string& folder) const;
  // Whether the game builds names with this file's extension.
  bool names_extension_of(const std::string& path) const;

 private:
  void read_binary(std::string_view bytes);
  void read_lua(std::string_view source);
  void read_data(std::string_view text);
  void add_string(std::string_view text);
  void add_prefix(std::string prefix);

  std::size_t min_prefix_bytes_ = 2;
  std::unordered_set<std::string> names_;
  std::unordered_set<std::string> prefixes_;       // only a slash or a number may follow these
  std::unordered_set<std::string> open_prefixes_;  // anything may follow these
  std::unordered_set<std::string> extensions_;
};

// Whether the extension is that of code, an image, a sound, a font, a shader or a map.
bool is_asset_name(const std::string& path);

}  // namespace coinop::pack
