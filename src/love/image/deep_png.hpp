// PNGs of 16 bits a channel, which SDL_image would cut down to 8.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "love/image/image_data.hpp"

namespace coinop::love {

bool is_deep_png(std::string_view bytes);
// As rgba16. Throws an Error that starts with `failure`.
std::shared_ptr<ImageData> decode_deep_png(std::string_view bytes, const std::string& failure);
// Of an rgba16 image.
std::string deep_png_bytes(ImageData& image);

}  // namespace coinop::love
