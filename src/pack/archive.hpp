// Writes a .love.
#pragma once

#include <string>
#include <string_view>

#include "pack/contents.hpp"

namespace coinop::pack {

// The same files give the same bytes, whenever and wherever they were saved.
std::string archive_of(const Contents& contents);

// Whether this file came from archive_of.
bool is_our_archive(const std::string& path);

bool is_love_name(std::string_view path);

}  // namespace coinop::pack
