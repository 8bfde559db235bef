#include "love/image/pixel_format.hpp"

namespace coinop::love {

TexelFormat texel_format(std::string_view name) {
  if (name == "normal") return TexelFormat::rgba8;
  if (name == "hdr") return TexelFormat::rgba16f;
  if (const auto found = enum_names<TexelFormat>.find(name)) return static_cast<TexelFormat>(*found);
  fail("Invalid pixel format: {}", name);
}

TexelFormat image_data_format(std::string_view name) {
  const TexelFormat format = texel_format(name);
  if (name == "normal" || name == "hdr" || format > TexelFormat::rg11b10f || format == TexelFormat::srgba8)
    throw Error("Unsupported pixel format for ImageData");
  return format;
}

}  // namespace coinop::love
