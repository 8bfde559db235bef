#pragma once

#include <array>

#include "love/core/call.hpp"

namespace coinop::love {

// Left, top, right and bottom, as fractions of a texture.
using Coordinates = std::array<float, 4>;
inline constexpr Coordinates whole_texture{0, 0, 1, 1};

// A part of a texture. sprites.lua reads it.
struct Cutout {
  Coordinates coordinates = whole_texture;
  Vec2 size{};  // as drawn
};

class Quad final : public Object, public Cutout {
 public:
  static const Type kind;
  const Type& type() const override { return kind; }
  const void* exposed() const override { return static_cast<const Cutout*>(this); }

  Quad(const std::array<double, 4>& viewport, const std::array<double, 2>& sheet) { set(viewport, sheet); }
  void set(const std::array<double, 4>& new_viewport, const std::array<double, 2>& new_sheet);

  int layer = 0;
  // As the game gave them.
  std::array<double, 4> viewport{};
  std::array<double, 2> sheet{};
};

}  // namespace coinop::love
