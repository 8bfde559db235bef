// Writes a .love, or the zip of a packed folder.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "pack/contents.hpp"

namespace coinop::pack {

// The same files give the same bytes, whenever and wherever they were saved.
std::string archive_of(const Contents& contents);
// Of all that is in the folder, with no folder round it. Its programs stay executable.
std::string archive_of_folder(const std::filesystem::path& folder);

// Whether this file came from one of those two.
bool is_our_archive(const std::string& path);
// Whether another program has since put files into such an archive.
bool was_added_to(const std::string& path);

bool is_love_name(std::string_view path);
bool is_zip_name(std::string_view path);

}  // namespace coinop::pack
