// One reader for each format of picture. A reader allocates whatever the header asks for, and throws an InputError
// that gives only the cause, to which the caller adds the file's name. Like LÖVE, they all take the pixels as they are
// stored, and ignore gamma, colour profiles and EXIF's orientation.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "image/bitmap.hpp"

namespace coinop {

inline constexpr const char* picture_is_cut_short = "the file is cut short";

Raster decode_jpeg(std::string_view bytes);
Raster decode_bmp(std::string_view bytes);
Raster decode_tga(std::string_view bytes);

// Both take RGBA rows with no padding, and `bits` is 8 or 16 for each channel. `pixels` must fit the declared size.
void decode_png(std::string_view bytes, int bits, std::span<std::byte> pixels);
std::string encode_png(Size size, int bits, std::span<const std::byte> pixels);

// A JPEG has no alpha channel, so transparency is lost.
std::string encode_jpeg(const Raster& raster);
std::string encode_bmp(const Raster& raster);

}  // namespace coinop
