// Reads a game's icon, and scales it to the sizes that a desktop shows.
#pragma once

#include <string>
#include <string_view>

#include "coinop/image.hpp"

namespace coinop::pack {

// Throws an InputError that names `file` if the bytes are not a PNG, JPEG, BMP or TGA image.
Bitmap decode_icon(std::string_view bytes, const std::string& file);

// Fits the image into a transparent square, and keeps its proportions.
Bitmap scaled_icon(const Bitmap& image, int side);

}  // namespace coinop::pack
