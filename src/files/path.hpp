// Works on paths as text, without looking at the disk. A name that a game gives is relative to the top of a folder or a
// zip, may use "/" or "\", and must not lead outside.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace coinop {

// Splits a game's name for a file, and resolves "." and "..". Throws an InputError if the name leads out of its folder.
std::vector<std::string> path_components(std::string_view name);
// These two return the same components with "/" between them. The second returns nothing instead of throwing.
std::string normal_path(std::string_view name);
std::optional<std::string> try_normal_path(std::string_view name);

// Whether this system allows every name in a relative path that is in normal form.
bool has_allowed_names(std::string_view path);
// Returns the path on disk of a game's name for a file in `folder`. Throws an InputError if the name leads out of the
// folder, or if this system does not allow it.
std::string path_within(const std::string& folder, std::string_view name);

// These two split a path on disk at its last slash.
std::string parent_folder(const std::string& path);
std::string file_name(const std::string& path);

// Either part may be empty.
inline std::string joined_path(const std::string& folder, const std::string& name) {
  return folder.empty() || name.empty() ? folder + name : folder + "/" + name;
}

// These two need paths in normal form, with no slash at the end of `folder`.
inline bool is_under(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) && path.substr(folder.size()).starts_with('/');
}
inline bool is_at_or_under(std::string_view path, std::string_view folder) {
  return path == folder || is_under(path, folder);
}

}  // namespace coinop
