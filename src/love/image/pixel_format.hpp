// LÖVE's PixelFormat: the names by which Lua knows each TexelFormat.
#pragma once

#include <string_view>

#include "image/texel_format.hpp"
#include "love/core/call.hpp"

namespace coinop {

love::Names names_of(TexelFormat format);

namespace love {

// Also accepts the aliases "normal" and "hdr". Throws for an unknown name.
TexelFormat texel_format(std::string_view name);
// Throws unless an ImageData can have the format.
TexelFormat image_data_format(std::string_view name);

}  // namespace love
}  // namespace coinop
