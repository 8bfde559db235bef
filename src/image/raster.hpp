// An image in memory, in any uncompressed colour format. The decoders return one, bitmap fonts cut their glyphs from
// one, and LÖVE's ImageData is one. Unlike the public Bitmap, it has no size limit and checks no coordinates.
#pragma once

#include <cstring>
#include <vector>

#include "coinop/color.hpp"
#include "coinop/math.hpp"
#include "image/texel_format.hpp"

namespace coinop {

struct Raster {
  // Sets every byte to zero.
  explicit Raster(Size size, TexelFormat format = TexelFormat::rgba8)
      : size(size), format(format), texels(texel_bytes(format, size.width, size.height)) {}

  bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < size.width && y < size.height; }
  std::size_t offset(int x, int y) const {
    return (static_cast<std::size_t>(y) * size.width + x) * texel_bytes(format);
  }
  char* at(int x, int y) { return &texels[offset(x, y)]; }
  Channels pixel(int x, int y) const { return unpack_texel(format, &texels[offset(x, y)]); }
  void set_pixel(int x, int y, const Channels& channels) { pack_texel(format, at(x, y), channels); }
  // Only for rgba8.
  Color color(int x, int y) const {
    Color result;
    std::memcpy(static_cast<void*>(&result), &texels[offset(x, y)], sizeof result);
    return result;
  }

  // Copies the rectangle of size `extent` at `from` in `source` to `to`, clipped to both images and converted to this
  // image's format. `source` may be this image.
  void paste(const Raster& source, Size to, Size from, Size extent);

  Size size;
  TexelFormat format;
  std::vector<char> texels;  // row by row from the top, with no padding and with straight alpha
};

}  // namespace coinop
