#include "love/image/pixel_format.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "coinop/error.hpp"

coinop::love::Names coinop::names_of(TexelFormat /*format*/) {
  static constexpr auto names = std::to_array<std::string_view>({"r8",
                                                                 "rg8",
                                                                 "rgba8",
                                                                 "srgba8",
                                                                 "r16",
                                                                 "rg16",
                                                                 "rgba16",
                                                                 "r16f",
                                                                 "rg16f",
                                                                 "rgba16f",
                                                                 "r32f",
                                                                 "rg32f",
                                                                 "rgba32f",
                                                                 "rgba4",
                                                                 "rgb5a1",
                                                                 "rgb565",
                                                                 "rgb10a2",
                                                                 "rg11b10f",
                                                                 "DXT1",
                                                                 "DXT3",
                                                                 "DXT5",
                                                                 "BC4",
                                                                 "BC4s",
                                                                 "BC5",
                                                                 "BC5s",
                                                                 "BC6h",
                                                                 "BC6hs",
                                                                 "BC7",
                                                                 "stencil8",
                                                                 "depth16",
                                                                 "depth24",
                                                                 "depth32f",
                                                                 "depth24stencil8",
                                                                 "depth32fstencil8"});
  return {"pixel format", names};
}

namespace coinop::love {

TexelFormat texel_format(std::string_view name) {
  if (name == "normal") return TexelFormat::rgba8;
  if (name == "hdr") return TexelFormat::rgba16f;
  const auto names = coinop::names_of(TexelFormat{}).names;
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw Error("Invalid pixel format: " + std::string(name));
  return static_cast<TexelFormat>(found - names.begin());
}

TexelFormat image_data_format(std::string_view name) {
  const TexelFormat format = texel_format(name);
  if (name == "normal" || name == "hdr" || format > TexelFormat::rg11b10f || format == TexelFormat::srgba8)
    throw Error("Unsupported pixel format for ImageData");
  return format;
}

}  // namespace coinop::love
