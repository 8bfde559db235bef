// Both kinds of noise hash each corner of the cell around a point to choose a gradient, and blend what the corners
// contribute. Simplex noise sums them with a weight that falls with distance, and in 2D its cells are the triangles of
// a skewed grid. Perlin noise interpolates along one axis at a time. The final factors scale each to about -1 to 1.
#include "love/math/noise.hpp"

#include <array>
#include <cmath>
#include <cstdint>

namespace coinop::love {
namespace {

// The permutation is from Ken Perlin's "Improving Noise". The gradients and scales are those of Stefan Gustavson's
// versions.
constexpr std::array<std::uint8_t, 256> permutation{
    151, 160, 137, 91,  90,  15,  131, 13,  201, 95,  96,  53,  194, 233, 7,   225, 140, 36,  103, 30,  69,  142,
    8,   99,  37,  240, 21,  10,  23,  190, 6,   148, 247, 120, 234, 75,  0,   26,  197, 62,  94,  252, 219, 203,
    117, 35,  11,  32,  57,  177, 33,  88,  237, 149, 56,  87,  174, 20,  125, 136, 171, 168, 68,  175, 74,  165,
    71,  134, 139, 48,  27,  166, 77,  146, 158, 231, 83,  111, 229, 122, 60,  211, 133, 230, 220, 105, 92,  41,
    55,  46,  245, 40,  244, 102, 143, 54,  65,  25,  63,  161, 1,   216, 80,  73,  209, 76,  132, 187, 208, 89,
    18,  169, 200, 196, 135, 130, 116, 188, 159, 86,  164, 100, 109, 198, 173, 186, 3,   64,  52,  217, 226, 250,
    124, 123, 5,   202, 38,  147, 118, 126, 255, 82,  85,  212, 207, 206, 59,  227, 47,  16,  58,  17,  182, 189,
    28,  42,  223, 183, 170, 213, 119, 248, 152, 2,   44,  154, 163, 70,  221, 153, 101, 155, 167, 43,  172, 9,
    129, 22,  39,  253, 19,  98,  108, 110, 79,  113, 224, 232, 178, 185, 112, 104, 218, 246, 97,  228, 251, 34,
    242, 193, 238, 210, 144, 12,  191, 179, 162, 241, 81,  51,  145, 235, 249, 14,  239, 107, 49,  192, 214, 31,
    181, 199, 106, 157, 184, 84,  204, 176, 115, 121, 50,  45,  127, 4,   150, 254, 138, 236, 205, 93,  222, 114,
    67,  29,  24,  72,  243, 141, 128, 195, 78,  66,  215, 61,  156, 180};

unsigned shuffled(unsigned index) { return permutation[index & 0xFFU]; }

// The noise repeats every 256 cells, and a float too large for an int is a multiple of 256, so it maps to cell 0.
unsigned cell_number(float floored) { return std::abs(floored) < 0x1p31F ? static_cast<int>(floored) : 0; }

float signed_by(unsigned hash, unsigned bit, float value) { return (hash & bit) != 0 ? -value : value; }

float fourth_power(float value) { return (value * value) * (value * value); }

float simplex(float x) {
  const float floored = std::floor(x);
  float sum = 0;
  for (unsigned corner = 0; corner < 2; ++corner) {
    const float offset = x - floored - static_cast<float>(corner);
    const unsigned hash = shuffled(cell_number(floored) + corner);
    sum += fourth_power(1 - offset * offset) * (signed_by(hash, 8, static_cast<float>(1 + hash % 8)) * offset);
  }
  return 0.395F * sum;
}

float simplex_corner(unsigned column, unsigned row, float x, float y) {
  const float weight = 0.5F - x * x - y * y;
  if (weight < 0) return 0;
  const unsigned hash = shuffled(column + shuffled(row)) % 8;
  return fourth_power(weight) * (signed_by(hash, 1, hash < 4 ? x : y) + signed_by(hash, 2, 2 * (hash < 4 ? y : x)));
}

float simplex(float x, float y) {
  // Far from the origin, LÖVE's values depend on these two being rounded from doubles.
  constexpr double skew_ratio = 0.366025403;    // (sqrt(3) - 1) / 2
  constexpr double unskew_ratio = 0.211324865;  // (3 - sqrt(3)) / 6
  constexpr auto unskew = static_cast<float>(unskew_ratio);
  const auto skewed = static_cast<float>((x + y) * skew_ratio);
  const float across = std::floor(x + skewed);
  const float down = std::floor(y + skewed);
  const auto unskewed = static_cast<float>((across + down) * unskew_ratio);
  const float dx = x - (across - unskewed);
  const float dy = y - (down - unskewed);
  const unsigned column = cell_number(across);
  const unsigned row = cell_number(down);
  const float middle = dx > dy ? simplex_corner(column + 1, row, dx - 1 + unskew, dy + unskew)
                               : simplex_corner(column, row + 1, dx + unskew, dy - 1 + unskew);
  return 45.23F * (simplex_corner(column, row, dx, dy) + middle +
                   simplex_corner(column + 1, row + 1, dx - 1 + 2 * unskew, dy - 1 + 2 * unskew));
}

float gradient(unsigned hash, const std::array<float, 3>& offset) {
  const auto [x, y, z] = offset;
  hash %= 16;
  const float x_or_z = hash == 12 || hash == 14 ? x : z;
  return signed_by(hash, 1, hash < 8 ? x : y) + signed_by(hash, 2, hash < 4 ? y : x_or_z);
}

float gradient(unsigned hash, const std::array<float, 4>& offset) {
  const auto [x, y, z, w] = offset;
  hash %= 32;
  return signed_by(hash, 1, hash < 24 ? x : y) + signed_by(hash, 2, hash < 16 ? y : z) +
         signed_by(hash, 4, hash < 8 ? z : w);
}

template <std::size_t Axes>
float perlin(std::array<float, Axes> point) {
  std::array<unsigned, Axes> cell{};
  for (std::size_t axis = 0; axis < Axes; ++axis) {
    const float floored = std::floor(point[axis]);
    cell[axis] = cell_number(floored);
    point[axis] -= floored;
  }
  // A corner's index has one bit for each axis.
  std::array<float, 1U << Axes> values{};
  for (unsigned corner = 0; corner < values.size(); ++corner) {
    std::array<float, Axes> offset = point;
    unsigned hash = 0;
    for (std::size_t axis = Axes; axis-- > 0;) {
      const unsigned side = corner >> axis & 1U;
      offset[axis] -= static_cast<float>(side);
      hash = shuffled(cell[axis] + side + hash);
    }
    values[corner] = gradient(hash, offset);
  }
  for (std::size_t axis = Axes; axis-- > 0;) {
    const float part = point[axis];
    const float eased = part * part * part * (part * (part * 6 - 15) + 10);
    const unsigned half = 1U << axis;
    for (unsigned corner = 0; corner < half; ++corner)
      values[corner] += eased * (values[corner + half] - values[corner]);
  }
  return values[0];
}

float signed_noise(int dimensions, float x, float y, float z, float w) {
  if (dimensions <= 2) return dimensions == 1 ? simplex(x) : simplex(x, y);
  return dimensions == 3 ? 0.936F * perlin<3>({x, y, z}) : 0.87F * perlin<4>({x, y, z, w});
}

}  // namespace

float noise(int dimensions, float x, float y, float z, float w) noexcept {
  return signed_noise(dimensions, x, y, z, w) * 0.5F + 0.5F;
}

}  // namespace coinop::love
