// Reads DirectDraw Surface (DDS) files, which hold block-compressed textures. The GPU samples such blocks directly, so
// nothing is decompressed here.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coinop/math.hpp"
#include "image/texel_format.hpp"

namespace coinop {

struct CompressedTexels {
  struct Level {
    Size size;
    std::size_t offset = 0;  // into `blocks`
  };

  TexelFormat format;
  std::vector<Level> levels{};  // the mipmap levels, largest first
  std::string blocks{};
};

// Returns nothing unless the bytes are a DDS file in one of the compressed TexelFormats.
std::optional<TexelFormat> dds_format(std::string_view bytes);
// Returns nothing in the same cases, and also if the file is cut short or has no size.
std::optional<CompressedTexels> decode_dds(std::string_view bytes);

}  // namespace coinop
