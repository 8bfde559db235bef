// Converts a map, tileset or template from Tiled's XML format (TMX) to the structure of its JSON format, so that one
// reader serves both. The only difference is that CSV cells stay as text.
#pragma once

#include <string_view>

#include "coinop/data.hpp"

namespace coinop {

Data parse_tmx(std::string_view text, std::string_view file);

}  // namespace coinop
