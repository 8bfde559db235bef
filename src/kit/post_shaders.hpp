// The GLSL of the built-in post-processing passes. In each, `size` is the screen's size in the game's pixels.
//
// A shader's source, comments included, is part of a frame's hash. Any edit inside these strings therefore makes
// existing recordings diverge.
#pragma once

#include <string_view>

namespace coinop::post {

inline constexpr std::string_view split_source = R"(
uniform vec2 size;
uniform vec2 offset;

vec4 pixel(vec4 color, vec2 uv) {
  vec2 shift = offset / size;
  return vec4(texel(uv - shift).r, texel(uv).g, texel(uv + shift).b, 1.0) * color;
}
)";

// The function chance() hashes with integers, because the usual hash of a sine differs from one GPU to the next.
inline constexpr std::string_view glitch_source = R"(
uniform vec2 size;
uniform vec2 seed;
uniform float amount;
uniform float reach;
uniform float band;

// From 0 to 1. Whole numbers, unlike the usual sine, come out the same on every card.
float chance(vec2 cell, uint salt) {
  uint bits = (uint(seed.x) | uint(seed.y) << 16) * 747796405u + salt;
  for (int axis = 0; axis < 2; ++axis) {
    bits = (bits ^ bits >> 15 ^ uint(cell[axis]) * 2891336453u) * 2246822519u;
    bits = (bits ^ bits >> 13) * 3266489917u;
  }
  return float(bits >> 8) / 16777216.0;
}

// How far a cell slips, from -1 to 1, if it is among the `share` that do.
float slip(vec2 cell, uint salt, float share) {
  return chance(cell, salt) < share ? chance(cell, salt + 1u) * 2.0 - 1.0 : 0.0;
}

vec4 pixel(vec4 color, vec2 uv) {
  vec2 place = uv * size / band;
  float across = slip(vec2(0.0, floor(place.y / 3.0)), 0u, amount * 0.3) * 0.5 +
                 slip(vec2(0.0, floor(place.y * 2.0)), 2u, amount * 0.15);
  vec2 block = floor(vec2(place.x / 6.0 + chance(vec2(0.0, floor(place.y)), 4u), place.y));
  float knock = slip(block, 5u, amount * 0.12);
  vec2 shift = vec2(clamp(across + knock, -1.0, 1.0) * reach * (0.4 + 0.6 * amount), knock * band * 0.5);
  vec2 from = uv - round(shift) / size;
  vec2 fringe = vec2(round(shift.x / 10.0) / size.x, 0.0);
  return vec4(texel(from - fringe).r, texel(from).g, texel(from + fringe).b, 1.0) * color;
}
)";

inline constexpr std::string_view scanlines_source = R"(
uniform float lines;
uniform float strength;
uniform float vignette;

// How much dark lies above `y`, where the lower half of each line is dark.
float dark_above(float y) { return floor(y) * 0.5 + max(fract(y) - 0.5, 0.0); }

vec4 pixel(vec4 color, vec2 uv) {
  // Averaged over the pixel, so that the lines do not beat against the display's own.
  float height = lines / texture_size().y;
  float y = fract(uv.y * lines);
  float dark = (dark_above(y + height * 0.5) - dark_above(y - height * 0.5)) / height;
  dark = mix(0.5, dark, 1.0 - smoothstep(0.5, 0.7, height));
  float corner = smoothstep(0.35, 1.0, length(uv - 0.5) * 1.41421356);
  return vec4(texel(uv).rgb * (1.0 - strength * dark) * (1.0 - vignette * corner), 1.0) * color;
}
)";

inline constexpr std::string_view bright_source = R"(
uniform vec2 cell;
uniform float threshold;

// Sixteen samples, so that a thin line does not twinkle as it crosses the cells.
vec4 pixel(vec4 color, vec2 uv) {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 16; ++i) {
    vec3 light = texel(uv + (vec2(i & 3, i >> 2) - 1.5) * 0.25 * cell).rgb;
    float level = max(light.r, max(light.g, light.b));
    sum += light * clamp((level - threshold) / ((1.0 - threshold) * max(level, 0.001)), 0.0, 1.0);
  }
  return vec4(sum / 16.0, 1.0);
}
)";

inline constexpr std::string_view blur_source = R"(
uniform vec2 reach;

vec4 pixel(vec4 color, vec2 uv) {
  vec4 sum = vec4(0.0);
  for (int i = -6; i <= 6; ++i) {
    float away = float(i) / 6.0;
    sum += vec4(texel(uv + reach * away).rgb, 1.0) * exp(-3.5 * away * away);
  }
  return sum / sum.a;
}
)";

inline constexpr std::string_view glow_source = R"(
uniform sampler2D light;
uniform float strength;

vec4 pixel(vec4 color, vec2 uv) { return vec4(texel(uv).rgb + texel(light, uv).rgb * strength, 1.0) * color; }
)";

}  // namespace coinop::post
