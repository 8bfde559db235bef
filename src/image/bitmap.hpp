// Helpers for the public Bitmap class that are not part of the API.
#pragma once

#include "coinop/color.hpp"
#include "coinop/image.hpp"
#include "coinop/math.hpp"

namespace coinop {

// Returns `size` if a Bitmap can have it, and throws otherwise.
Size checked_size(Size size);

// Canvas's textures hold colours multiplied by their alpha. Filtering then leaves no dark fringe, and drawing through a
// render target gives the same result as drawing directly.
constexpr Color premultiplied(Color color) { return color * Color{color.a, color.a, color.a, 255}; }

}  // namespace coinop
