// Writes a .love or the zip of a packed folder, and recognises such an archive later so that a new pack may replace it.
// Dates and permissions are fixed, so the same files always give the same bytes.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "pack/contents.hpp"

namespace coinop::pack {

std::string archive_of(const Contents& contents);
// The folder's contents are at the top of the archive, and the file named `program` is executable. The
// disk's own permissions are not used, because Windows has none of that kind.
std::string archive_of_folder(const std::filesystem::path& folder, const std::string& program);

// Whether this file was written by one of the two functions above.
bool is_our_archive(const std::string& path);
// Whether another program has since put files into an archive of ours.
bool was_added_to(const std::string& path);

bool is_love_name(std::string_view path);
bool is_zip_name(std::string_view path);

}  // namespace coinop::pack
