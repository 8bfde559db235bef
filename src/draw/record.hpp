// A record is one sprite, glyph or piece of a shape, in 56 bytes. The GPU draws each record as an instance of a quad:
// the vertex shader finds the corners, and the fragment shader finds the edge of a circle or a line from its distance.
// So every kind of record can share a draw call, and the CPU cuts no round shape into triangles.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "coinop/color.hpp"
#include "core/simd.hpp"

namespace coinop {

// The index of a texture, shader, mesh or buffer, where there is none.
inline constexpr std::uint16_t no_resource = 0xFFFF;

// Says what a record's `points` and `source` hold. Corners run top left, top right, bottom left, bottom right.
// Frame hashes contain these numbers, and the shaders rely on the textured forms coming first.
enum class Form : std::uint8_t {
  textured,  // points: corners; source: left, top, right and bottom in the texture
  rotated,   // points: position, size, pivot and (angle, 0); source: as for textured
  mesh,      // points: the x axis, y axis and origin of the mesh's transform; source: as for textured
  solid,     // points: corners
  rounded,   // points: corners; source: half width, half height, corner radius and half stroke (0 to fill)
  line,      // points: the corners of one segment; source: half width
  feather,   // points: corners, of which the right two are transparent; only for Shading::straight
  point,     // like solid, but a shader that numbers vertices counts it as one; only for Shading::straight
};

struct Record {
  // Writes the record where it lies. Building it on the stack and copying it would read many small stores back as a few
  // large loads, which defeats the CPU's store forwarding and doubles the cost of a sprite.
  [[gnu::always_inline]] void set(Corners new_points, Float4 new_source, const Color& new_color,
                                  std::uint16_t new_texture, Form new_form) {
    std::memcpy(static_cast<void*>(points.data()), &new_points.first, sizeof(Float4));
    std::memcpy(static_cast<void*>(&points[2]), &new_points.last, sizeof(Float4));
    std::memcpy(source.data(), &new_source, sizeof(Float4));
    static_assert(std::endian::native == std::endian::little);
    const std::uint64_t rest = std::bit_cast<std::uint32_t>(new_color) | std::uint64_t{new_texture} << 32U |
                               static_cast<std::uint64_t>(new_form) << 48U;
    std::memcpy(reinterpret_cast<char*>(this) + offsetof(Record, color), &rest, sizeof rest);
  }

  std::array<Vec2, 4> points{};
  std::array<float, 4> source{};
  Color color{};
  std::uint16_t texture = no_resource;  // an index into the draw list's textures
  Form form = Form::solid;
  std::uint8_t slot = 0;  // the texture unit, which the batcher assigns
};
static_assert(sizeof(Record) == 56);

// An anti-aliased edge fades over one pixel, so its quad must reach this much further than its shape.
inline constexpr float edge_margin = 0.5F;

// Chooses between the two built-in shaders, which read records differently.
enum class Shading : std::uint8_t {
  // For Canvas. Textures and results have premultiplied alpha, `source` is in texels, and shapes are anti-aliased.
  premultiplied,
  // For love.graphics. The result is the texel times the colour, and `source` runs from 0 to 1.
  straight,
};

}  // namespace coinop
