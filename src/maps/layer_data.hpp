// Decodes the cells of a tile layer, which Tiled stores as a JSON list, as CSV, or as base64 that may be compressed.
#pragma once

#include <cstdint>
#include <vector>

#include "coinop/data.hpp"

namespace coinop {

// `data` belongs to `layer` or to one of its chunks. Throws unless it holds exactly `count` gids.
std::vector<std::uint32_t> decode_gids(const Data& layer, const Data& data, std::size_t count);

}  // namespace coinop
