#include "image/codecs/dds.hpp"

#include <algorithm>
#include <array>

#include "core/bytes.hpp"

namespace coinop {
namespace {

struct BlockFormat {
  TexelFormat format;
  std::string_view four_cc;
  int dxgi_format;  // for a file whose FourCC is DX10, which has a longer header
};

// A format's sRGB variant has its own DXGI number, but the same blocks.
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

int dds_field(std::string_view bytes, std::size_t at) { return number_at(bytes, {at + 3, at + 2, at + 1, at}); }

std::size_t dds_header_size(std::string_view bytes) { return dds_field(bytes, 84) == 0x30315844 ? 148 : 128; }  // DX10

}  // namespace

std::optional<TexelFormat> dds_format(std::string_view bytes) {
  const std::size_t header = dds_header_size(bytes);
  if (!bytes.starts_with("DDS ") || bytes.size() < header) return std::nullopt;
  for (const auto& [format, four_cc, dxgi_format] : block_formats) {
    if (header > 128 ? dxgi_format == dds_field(bytes, 128) : four_cc == bytes.substr(84, 4)) return format;
  }
  return std::nullopt;
}

std::optional<CompressedTexels> decode_dds(std::string_view bytes) {
  const std::optional<TexelFormat> format = dds_format(bytes);
  if (!format) return std::nullopt;
  CompressedTexels image{*format};
  const std::string_view body = bytes.substr(dds_header_size(bytes));
  Size size{dds_field(bytes, 16), dds_field(bytes, 12)};
  std::size_t total = 0;
  for (int levels = std::clamp(dds_field(bytes, 28), 1, 32); levels > 0; --levels) {
    if (size.width < 1 || size.height < 1 || texel_bytes(*format, size.width, size.height) > body.size() - total)
      return std::nullopt;
    image.levels.push_back({size, total});
    total += texel_bytes(*format, size.width, size.height);
    size = {std::max(size.width / 2, 1), std::max(size.height / 2, 1)};
  }
  image.blocks = body.substr(0, total);
  return image;
}

}  // namespace coinop
