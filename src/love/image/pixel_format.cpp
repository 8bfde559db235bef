#include "love/image/pixel_format.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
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
namespace {

struct BitField {
  unsigned start = 0;
  unsigned bits = 0;
};

struct PixelLayout {
  bool is_float = false;
  std::array<BitField, 4> fields{};
};

// In TexelFormat's order, as far as an ImageData can have them.
constexpr std::array<PixelLayout, 18> pixel_layouts{{
    {false, {{{0, 8}}}},                                 // r8
    {false, {{{0, 8}, {8, 8}}}},                         // rg8
    {false, {{{0, 8}, {8, 8}, {16, 8}, {24, 8}}}},       // rgba8
    {},                                                  // srgba8
    {false, {{{0, 16}}}},                                // r16
    {false, {{{0, 16}, {16, 16}}}},                      // rg16
    {false, {{{0, 16}, {16, 16}, {32, 16}, {48, 16}}}},  // rgba16
    {true, {{{0, 16}}}},                                 // r16f
    {true, {{{0, 16}, {16, 16}}}},                       // rg16f
    {true, {{{0, 16}, {16, 16}, {32, 16}, {48, 16}}}},   // rgba16f
    {true, {{{0, 32}}}},                                 // r32f
    {true, {{{0, 32}, {32, 32}}}},                       // rg32f
    {true, {{{0, 32}, {32, 32}, {64, 32}, {96, 32}}}},   // rgba32f
    {false, {{{12, 4}, {8, 4}, {4, 4}, {0, 4}}}},        // rgba4
    {false, {{{11, 5}, {6, 5}, {1, 5}, {0, 1}}}},        // rgb5a1
    {false, {{{11, 5}, {5, 6}, {0, 5}}}},                // rgb565
    {false, {{{0, 10}, {10, 10}, {20, 10}, {30, 2}}}},   // rgb10a2
    {true, {{{0, 11}, {11, 11}, {22, 10}}}},             // rg11b10f
}};

const PixelLayout& layout_of(TexelFormat format) { return pixel_layouts.at(static_cast<std::size_t>(format)); }

// The floats of 10, 11 and 16 bits all have five of exponent, and only the last has a sign.
int fraction_bits(unsigned bits) { return bits == 16 ? 10 : static_cast<int>(bits) - 5; }

double unpack_float(std::uint32_t packed, unsigned bits) {
  if (bits == 32) return std::bit_cast<float>(packed);
  const int shift = fraction_bits(bits);
  const auto exponent = static_cast<int>(packed >> shift & 31U);
  const std::uint32_t fraction = packed & ((1U << shift) - 1);
  double size = std::ldexp(exponent == 0 ? fraction * 2 : fraction + (1U << shift), exponent - 15 - shift);
  if (exponent == 31) size = fraction == 0 ? HUGE_VAL : std::numeric_limits<double>::quiet_NaN();
  return packed >= 0x8000 ? -size : size;
}

// Cuts towards zero.
std::uint32_t pack_float(float value, unsigned bits) {
  if (bits == 32) return std::bit_cast<std::uint32_t>(value);
  const int shift = fraction_bits(bits);
  if (bits != 16 && value < 0) return 0;
  const std::uint32_t sign = bits == 16 && std::signbit(value) ? 0x8000 : 0;
  const float size = std::abs(value);
  if (std::isnan(size)) return sign | 63U << (shift - 1);
  if (size >= 65536) return sign | 31U << shift;
  const int exponent = std::max(size > 0 ? std::ilogb(size) : -14, -14);
  const auto digits = static_cast<std::uint32_t>(std::ldexp(size, shift - exponent));
  return sign | ((static_cast<std::uint32_t>(exponent + 14) << shift) + digits);
}

// As in LÖVE, a half goes up in whole bytes, and to the even number in smaller fields.
std::uint32_t pack_share(double value, unsigned bits) {
  const double steps = value > 0 ? std::min(value, 1.0) * ((1U << bits) - 1) : 0;
  return static_cast<std::uint32_t>(bits % 8 == 0 ? std::floor(steps + 0.5) : std::nearbyint(steps));
}

}  // namespace

TexelFormat texel_format(std::string_view name) {
  if (name == "normal") return TexelFormat::rgba8;
  if (name == "hdr") return TexelFormat::rgba16f;
  const auto names = coinop::names_of(TexelFormat{}).names;
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw Error("Invalid pixel format: " + std::string(name));
  return static_cast<TexelFormat>(found - names.begin());
}

TexelFormat image_format(std::string_view name) {
  const TexelFormat format = texel_format(name);
  if (name == "normal" || name == "hdr" || format > TexelFormat::rg11b10f || format == TexelFormat::srgba8)
    throw Error("Unsupported pixel format for ImageData");
  return format;
}

int channel_count(TexelFormat format) {
  return static_cast<int>(
      std::ranges::count_if(layout_of(format).fields, [](BitField field) { return field.bits > 0; }));
}

Channels read_pixel(TexelFormat format, const char* pixel) {
  const PixelLayout& layout = layout_of(format);
  std::array<std::uint32_t, 4> words{};
  std::memcpy(words.data(), pixel, texel_bytes(format));
  Channels channels{0, 0, 0, 1};
  for (std::size_t at = 0; at < 4 && layout.fields[at].bits > 0; ++at) {
    const auto [start, bits] = layout.fields[at];
    const std::uint32_t most = ~0U >> (32 - bits);
    const std::uint32_t packed = words[start / 32] >> start % 32 & most;
    channels[at] = layout.is_float ? unpack_float(packed, bits) : static_cast<double>(packed) / most;
  }
  return channels;
}

void write_pixel(TexelFormat format, char* pixel, const Channels& channels) {
  const PixelLayout& layout = layout_of(format);
  std::array<std::uint32_t, 4> words{};
  for (std::size_t at = 0; at < 4 && layout.fields[at].bits > 0; ++at) {
    const auto [start, bits] = layout.fields[at];
    const std::uint32_t packed =
        layout.is_float ? pack_float(static_cast<float>(channels[at]), bits) : pack_share(channels[at], bits);
    words[start / 32] |= packed << start % 32;
  }
  std::memcpy(pixel, words.data(), texel_bytes(format));
}

}  // namespace coinop::love
