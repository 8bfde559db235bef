// For a texture that is more than a premultiplied picture: it keeps its values just as they are given.
#pragma once

#include <cstddef>
#include <cstdint>

namespace coinop {

enum class TexelFormat : std::uint8_t {
  r8,
  rg8,
  rgba8,
  srgba8,
  r16,
  rg16,
  rgba16,
  r16f,
  rg16f,
  rgba16f,
  r32f,
  rg32f,
  rgba32f,
  rgba4,
  rgb5a1,
  rgb565,
  rgb10a2,
  rg11b10f,
  dxt1,
  dxt3,
  dxt5,
  bc4,
  bc4_signed,
  bc5,
  bc5_signed,
  bc6h,
  bc6h_signed,
  bc7,
  stencil8,
  depth16,
  depth24,
  depth32f,
  depth24stencil8,
  depth32fstencil8,
};

// In blocks of four by four texels. Such a texture is written a whole level at a time, and cannot be drawn to.
constexpr bool is_compressed(TexelFormat format) { return format >= TexelFormat::dxt1 && format <= TexelFormat::bc7; }
constexpr bool holds_color(TexelFormat format) { return format < TexelFormat::stencil8; }
constexpr bool holds_depth(TexelFormat format) { return format > TexelFormat::stencil8; }
constexpr bool holds_stencil(TexelFormat format) {
  return format == TexelFormat::stencil8 || format >= TexelFormat::depth24stencil8;
}
// Of a rectangle of texels.
std::size_t texel_bytes(TexelFormat format, int width = 1, int height = 1);
// Whether the graphics card of the current GL context has it.
bool is_supported(TexelFormat format);

enum class TextureShape : std::uint8_t { flat, array, cube, volume };

constexpr int level_side(int side, int level) { return side >> level > 0 ? side >> level : 1; }

struct TextureLayout {
  int slices_at(int level) const { return shape == TextureShape::volume ? level_side(slices, level) : slices; }

  TexelFormat format = TexelFormat::rgba8;
  TextureShape shape = TextureShape::flat;
  int slices = 1;  // layers, faces or depth
  int levels = 1;
  int samples = 0;
  bool is_readable = true;
  bool rows_run_up = false;  // as a window's do
  bool is_window = false;    // it stands for the window's back buffer, which brings its own depth and stencil
  bool is_srgb = false;      // read as sRGB, if the format has such a twin
};

enum class Filter : std::uint8_t { linear, nearest, none };
enum class Wrap : std::uint8_t { clamp, clamp_to_zero, repeat, mirror };
// Of a new value with the stored one.
enum class Comparison : std::uint8_t { never, less, equal, at_most, greater, not_equal, at_least, always };

struct Sampler {
  Filter shrink = Filter::linear;
  Filter grow = Filter::linear;
  Filter between_levels = Filter::none;
  Wrap across = Wrap::clamp;
  Wrap down = Wrap::clamp;
  Wrap through = Wrap::clamp;
  bool compares_depth = false;
  Comparison comparison = Comparison::always;
  float anisotropy = 1;
  float sharpness = 0;

  friend bool operator==(const Sampler&, const Sampler&) = default;
};

// A rectangle of one slice of one mipmap level.
struct TexturePart {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  int slice = 0;
  int level = 0;
};

}  // namespace coinop
