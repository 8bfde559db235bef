// Packs and unpacks the texels of the uncompressed colour formats. One table gives each format's bit fields, and a
// field holds either a float or a normalised integer, whose whole range stands for 0 to 1.
#include "image/texel_format.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

namespace coinop {
namespace {

struct BitField {
  unsigned start = 0;
  unsigned bits = 0;
};

struct TexelLayout {
  bool is_float = false;
  std::array<BitField, 4> fields{};
};

// The rows are in TexelFormat's order.
constexpr std::array<TexelLayout, 18> texel_layouts{{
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

const TexelLayout& layout_of(TexelFormat format) { return texel_layouts.at(static_cast<std::size_t>(format)); }

// Floats of 10, 11 and 16 bits all have a 5-bit exponent. Only the 16-bit half float has a sign bit.
int mantissa_bits(unsigned bits) { return bits == 16 ? 10 : static_cast<int>(bits) - 5; }

double unpack_float(std::uint32_t packed, unsigned bits) {
  if (bits == 32) return std::bit_cast<float>(packed);
  const int shift = mantissa_bits(bits);
  const auto exponent = static_cast<int>(packed >> shift & 31U);
  const std::uint32_t mantissa = packed & ((1U << shift) - 1);
  double magnitude = std::ldexp(exponent == 0 ? mantissa * 2 : mantissa + (1U << shift), exponent - 15 - shift);
  if (exponent == 31) magnitude = mantissa == 0 ? HUGE_VAL : std::numeric_limits<double>::quiet_NaN();
  return packed >= 0x8000 ? -magnitude : magnitude;
}

// Rounds towards zero.
std::uint32_t pack_float(float value, unsigned bits) {
  if (bits == 32) return std::bit_cast<std::uint32_t>(value);
  const int shift = mantissa_bits(bits);
  if (bits != 16 && value < 0) return 0;
  const std::uint32_t sign = bits == 16 && std::signbit(value) ? 0x8000 : 0;
  const float magnitude = std::abs(value);
  if (std::isnan(magnitude)) return sign | 63U << (shift - 1);
  if (magnitude >= 65536) return sign | 31U << shift;
  const int exponent = std::max(magnitude > 0 ? std::ilogb(magnitude) : -14, -14);
  const auto significand = static_cast<std::uint32_t>(std::ldexp(magnitude, shift - exponent));
  return sign | ((static_cast<std::uint32_t>(exponent + 14) << shift) + significand);
}

// To give the same bits as LÖVE, a tie rounds up in an 8-bit or 16-bit field, and to even in any other.
std::uint32_t pack_unorm(double value, unsigned bits) {
  const double steps = value > 0 ? std::min(value, 1.0) * ((1U << bits) - 1) : 0;
  return static_cast<std::uint32_t>(bits % 8 == 0 ? std::floor(steps + 0.5) : std::nearbyint(steps));
}

}  // namespace

int channel_count(TexelFormat format) {
  return static_cast<int>(
      std::ranges::count_if(layout_of(format).fields, [](BitField field) { return field.bits > 0; }));
}

Channels unpack_texel(TexelFormat format, const char* texel) {
  const TexelLayout& layout = layout_of(format);
  std::array<std::uint32_t, 4> words{};
  std::memcpy(words.data(), texel, texel_bytes(format));
  Channels channels{0, 0, 0, 1};
  for (std::size_t at = 0; at < 4 && layout.fields[at].bits > 0; ++at) {
    const auto [start, bits] = layout.fields[at];
    const std::uint32_t mask = ~0U >> (32 - bits);
    const std::uint32_t packed = words[start / 32] >> start % 32 & mask;
    channels[at] = layout.is_float ? unpack_float(packed, bits) : static_cast<double>(packed) / mask;
  }
  return channels;
}

void pack_texel(TexelFormat format, char* texel, const Channels& channels) {
  const TexelLayout& layout = layout_of(format);
  std::array<std::uint32_t, 4> words{};
  for (std::size_t at = 0; at < 4 && layout.fields[at].bits > 0; ++at) {
    const auto [start, bits] = layout.fields[at];
    const std::uint32_t packed =
        layout.is_float ? pack_float(static_cast<float>(channels[at]), bits) : pack_unorm(channels[at], bits);
    words[start / 32] |= packed << start % 32;
  }
  std::memcpy(texel, words.data(), texel_bytes(format));
}

}  // namespace coinop
