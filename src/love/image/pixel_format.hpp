// LÖVE's PixelFormat: the names by which Lua knows each TexelFormat.
#pragma once

#include <string_view>

#include "image/texel_format.hpp"
#include "love/core/common.hpp"

namespace coinop {

constexpr lua::EnumNames names_of(TexelFormat /*value*/) {
  return {"pixel format",
          "r8 rg8 rgba8 srgba8 r16 rg16 rgba16 r16f rg16f rgba16f r32f rg32f rgba32f rgba4 rgb5a1 rgb565 rgb10a2 "
          "rg11b10f DXT1 DXT3 DXT5 BC4 BC4s BC5 BC5s BC6h BC6hs BC7 stencil8 depth16 depth24 depth32f depth24stencil8 "
          "depth32fstencil8"};
}

namespace love {

// Also accepts the aliases "normal" and "hdr". Throws for an unknown name.
TexelFormat texel_format(std::string_view name);
// Throws unless an ImageData can have the format.
TexelFormat image_data_format(std::string_view name);

}  // namespace love
}  // namespace coinop
