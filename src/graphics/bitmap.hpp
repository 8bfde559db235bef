#pragma once

#include "coinop/color.hpp"
#include "coinop/math.hpp"

namespace coinop {

// Throws unless a picture can have this size.
Size checked_size(Size size);

// Textures hold colours multiplied by their alpha, so that filtering leaves no dark fringe and targets compose.
constexpr Color premultiplied(Color color) { return color * Color{color.a, color.a, color.a, 255}; }

}  // namespace coinop
