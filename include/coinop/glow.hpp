// Soft spots of light. For a glow over the whole picture, see post::Glow.
#pragma once

#include "coinop/canvas.hpp"

namespace coinop {

// Adds `spot`, a square picture that fades towards its edges, so that it reaches `radius` from `center`.
inline void draw_glow(const Canvas& canvas, const Image& spot, Vec2 center, float radius, Color color) {
  const float scale = 2 * radius / spot.size().x;
  canvas.blend(Blend::add).sprite(spot, center, {.origin = Align::center, .scale = {scale, scale}, .tint = color});
}

}  // namespace coinop
