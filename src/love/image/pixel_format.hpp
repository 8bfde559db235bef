// How a pixel is laid out in memory.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "gpu/texture_layout.hpp"
#include "love/core/call.hpp"

namespace coinop {

love::Names names_of(TexelFormat format);

}  // namespace coinop

namespace coinop::love {

// Red, green, blue and alpha.
using Channels = std::array<double, 4>;

inline std::string format_name(TexelFormat format) {
  return std::string(coinop::names_of(format).names[static_cast<std::size_t>(format)]);
}
// Also takes "normal" and "hdr". Throws for any other name.
TexelFormat texel_format(std::string_view name);
// Throws unless an ImageData can have it. The functions below are for those alone.
TexelFormat image_format(std::string_view name);
int channel_count(TexelFormat format);

// A channel that the format lacks is 0, or 1 for alpha.
Channels read_pixel(TexelFormat format, const char* pixel);
void write_pixel(TexelFormat format, char* pixel, const Channels& channels);

}  // namespace coinop::love
