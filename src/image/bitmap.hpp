#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coinop/color.hpp"
#include "coinop/image.hpp"
#include "coinop/math.hpp"

namespace coinop {

// Throws unless a picture can have this size.
Size checked_size(Size size);

// What the header of a PNG, JPEG or BMP says; nothing for any other file.
std::optional<Size> declared_size(std::string_view bytes);
// The same for a TGA.
std::optional<Size> declared_tga_size(std::string_view bytes);

// A picture without Bitmap's limit on its sides.
struct Raster {
  Size size;
  std::vector<Color> pixels;
};

// A PNG, JPEG, BMP or TGA. This allocates whatever the header asks for, so check its declared size first.
Raster decode_raster(std::string_view bytes, std::string_view file);

// Textures hold colours multiplied by their alpha, so that filtering leaves no dark fringe and targets compose.
constexpr Color premultiplied(Color color) { return color * Color{color.a, color.a, color.a, 255}; }

}  // namespace coinop
