// LÖVE's Quad: a rectangle within a texture.
#pragma once

#include <algorithm>
#include <array>

#include "love/core/common.hpp"

namespace coinop::love {

// Left, top, right and bottom, as fractions of a texture.
using TexCoords = std::array<float, 4>;
inline constexpr TexCoords whole_texture{0, 0, 1, 1};

// A part of a texture, or all of it. sprites.lua reads this through the FFI, and declares the same layout.
struct SubTexture {
  TexCoords coordinates = whole_texture;
  Vec2 size{};  // as drawn
};

class Quad final : public Object, public SubTexture {
 public:
  static const Type kind;
  const Type& type() const override { return kind; }
  const void* exposed() const override { return static_cast<const SubTexture*>(this); }

  void set(const std::array<double, 4>& new_viewport, const std::array<double, 2>& new_texture_size);

  int layer = 0;
  // These two keep the game's exact numbers, for the getters.
  std::array<double, 4> viewport{};
  std::array<double, 2> texture_size{};
};

// Reads an optional Quad. Returns null if the argument is something else, such as the x that would follow it.
const Quad* read_quad(const Call& call, int index);
// Converts a layer's number in Lua, which counts from 1, to an index. A number below 1 becomes -1.
inline int layer_index(int number) { return std::max(number, 0) - 1; }

}  // namespace coinop::love
