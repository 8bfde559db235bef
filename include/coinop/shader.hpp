// A game's own GLSL, which decides the colour of each pixel drawn.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "coinop/image.hpp"

namespace coinop {

struct ShaderSource;

// The source defines `vec4 pixel(vec4 color, vec2 uv)`, and reads the image being drawn with `texel(uv)`:
//
//   uniform float amount;
//   vec4 pixel(vec4 color, vec2 uv) { return mix(texel(uv) * color, vec4(1), amount); }
//
// On a box or a circle `uv` runs from 0 to 1 across the shape, and `texel` is white.
// It is compiled when first rendered; an error names `file` and the line.
class Shader {
 public:
  Shader(std::string_view source, std::string file);

 private:
  friend struct Internals;
  std::shared_ptr<ShaderSource> source_;
};

// A value for one of a shader's uniforms. It refers to its arguments, so write it in the call that uses it.
class Uniform {
 public:
  Uniform(std::string_view name, float value) : name_(name), few_{value}, few_count_(1) {}
  Uniform(std::string_view name, Vec2 value) : name_(name), few_{value.x, value.y}, few_count_(2) {}
  Uniform(std::string_view name, Color value);
  // For any other vector, matrix or array.
  Uniform(std::string_view name, std::span<const float> values) : name_(name), many_(values) {}
  // For a sampler2D, read with `texel(name, uv)`.
  Uniform(std::string_view name, const Image& image) : name_(name), image_(&image) {}

  std::string_view name() const { return name_; }
  std::span<const float> values() const { return few_count_ > 0 ? std::span(few_).first(few_count_) : many_; }
  const Image* image() const { return image_; }

 private:
  std::string_view name_;
  std::array<float, 4> few_{};
  std::size_t few_count_ = 0;
  std::span<const float> many_;
  const Image* image_ = nullptr;
};

}  // namespace coinop
