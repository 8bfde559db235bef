// Writes pictures in formats other than PNG.
#pragma once

#include <string>

#include "graphics/bitmap.hpp"

namespace coinop {

// A JPEG has no alpha channel, so transparency is lost.
std::string jpeg_bytes(Raster raster);
std::string bmp_bytes(Raster raster);

}  // namespace coinop
