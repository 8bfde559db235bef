#include "love/image/compressed_image.hpp"

#include <algorithm>

#include "core/bytes.hpp"
#include "love/core/binding.hpp"

namespace coinop::love {
namespace {

struct BlockFormat {
  TexelFormat format;
  std::string_view code;
  int dxgi_code;  // in the longer header
};

// A format's sRGB twin has the same blocks.
constexpr std::array<BlockFormat, 16> block_formats{{
    {TexelFormat::dxt1, "DXT1", 71},
    {TexelFormat::dxt1, "", 72},
    {TexelFormat::dxt3, "DXT3", 74},
    {TexelFormat::dxt3, "", 75},
    {TexelFormat::dxt5, "DXT5", 77},
    {TexelFormat::dxt5, "", 78},
    {TexelFormat::bc4, "ATI1", 80},
    {TexelFormat::bc4, "BC4U", 80},
    {TexelFormat::bc4_signed, "BC4S", 81},
    {TexelFormat::bc5, "ATI2", 83},
    {TexelFormat::bc5, "BC5U", 83},
    {TexelFormat::bc5_signed, "BC5S", 84},
    {TexelFormat::bc6h, "", 95},
    {TexelFormat::bc6h_signed, "", 96},
    {TexelFormat::bc7, "", 98},
    {TexelFormat::bc7, "", 99},
}};

int dds_field(std::string_view file, std::size_t at) { return number_at(file, {at + 3, at + 2, at + 1, at}); }

std::size_t dds_header_bytes(std::string_view file) { return dds_field(file, 84) == 0x30315844 ? 148 : 128; }  // DX10

const BlockFormat* block_format(std::string_view file) {
  const std::size_t header = dds_header_bytes(file);
  if (!file.starts_with("DDS ") || file.size() < header) return nullptr;
  const auto* found = std::ranges::find_if(block_formats, [&](const BlockFormat& format) {
    return header > 128 ? format.dxgi_code == dds_field(file, 128) : format.code == file.substr(84, 4);
  });
  return found != block_formats.end() ? found : nullptr;
}

Vec2 level_size(const CompressedImage& image, std::optional<int> given) {
  const int level = given.value_or(1);
  if (level < 1 || static_cast<std::size_t>(level) > image.levels.size())
    throw Error("Mipmap level " + std::to_string(level) + " does not exist");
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

const Type CompressedImage::kind{"CompressedImageData", &Blob::kind, compressed_image_methods};

bool CompressedImage::is_one(std::string_view file) { return block_format(file) != nullptr; }

CompressedImage::CompressedImage(std::string_view file) {
  const BlockFormat* found = block_format(file);
  if (found == nullptr) throw Error("Could not parse compressed data: Unknown format. Coinop reads only DDS files.");
  format = found->format;
  const std::string_view body = file.substr(dds_header_bytes(file));
  Size size{dds_field(file, 16), dds_field(file, 12)};
  std::size_t total = 0;
  for (int left = std::clamp(dds_field(file, 28), 1, 32); left > 0; --left) {
    if (size.width < 1 || size.height < 1 || texel_bytes(format, size.width, size.height) > body.size() - total)
      throw Error("Could not parse compressed data: No readable texture data.");
    levels.push_back({size, total});
    total += texel_bytes(format, size.width, size.height);
    size = {std::max(size.width / 2, 1), std::max(size.height / 2, 1)};
  }
  blocks_ = body.substr(0, total);
}

}  // namespace coinop::love
