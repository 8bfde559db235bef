/// @file
/// Soft spots of light, such as a lamp's halo. For a glow over the whole screen, use post::Glow. See docs/effects.md.
#pragma once

#include "coinop/canvas.hpp"

namespace coinop {

/// Draws `spot`, a square image that fades towards its edges, with additive blending. The image is tinted by `color`,
/// and scaled to reach `radius` from `center`.
inline void draw_glow(const Canvas& canvas, const Image& spot, Vec2 center, float radius, Color color) {
  const float scale = 2 * radius / spot.size().x;
  canvas.blend(Blend::add).sprite(spot, center, {.origin = Align::center, .scale = {scale, scale}, .tint = color});
}

}  // namespace coinop
