#include "love/image/compressed_image.hpp"

#include "love/image/pixel_format.hpp"

namespace coinop::love {
namespace {

CompressedTexels checked_dds(std::string_view bytes) {
  if (auto texels = decode_dds(bytes)) return std::move(*texels);
  throw Error(dds_format(bytes) ? "Could not parse compressed data: No readable texture data."
                                : "Could not parse compressed data: Unknown format. Coinop reads only DDS files.");
}

Vec2 level_size(const CompressedImage& image, std::optional<int> given) {
  const int level = given.value_or(1);
  if (level < 1 || static_cast<std::size_t>(level) > image.levels.size()) fail("Mipmap level {} does not exist", level);
  return image.levels[level - 1].size.vec();
}

Functions compressed_image_methods() {
  return {
      {"getWidth", [](const CompressedImage& image, std::optional<int> level) { return level_size(image, level).x; }},
      {"getHeight", [](const CompressedImage& image, std::optional<int> level) { return level_size(image, level).y; }},
      {"getDimensions", level_size},
      {"getMipmapCount", [](const CompressedImage& image) { return image.levels.size(); }},
      {"getFormat", [](const CompressedImage& image) { return image.format; }},
  };
}

}  // namespace

const Type CompressedImage::kind{"CompressedImageData", &DataObject::kind, compressed_image_methods};

CompressedImage::CompressedImage(std::string_view bytes) : CompressedTexels(checked_dds(bytes)) {}

}  // namespace coinop::love
