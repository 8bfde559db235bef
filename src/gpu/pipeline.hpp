// The fixed-function state of a draw call: blending, the stencil and depth tests, and culling. Canvas and
// love.graphics both translate their own settings into a Pipeline, and nothing below them knows which API made it.
// Frame hashes contain these enums' numbers, so add new values at the end.
#pragma once

#include <array>
#include <cstdint>

#include "gpu/texture_layout.hpp"

namespace coinop {

enum class BlendOp : std::uint8_t { add, reverse_subtract, min, max };
enum class BlendFactor : std::uint8_t { zero, one, src_alpha, one_minus_src_alpha, one_minus_src_color, dst_color };
enum class StencilOp : std::uint8_t { replace, increment, decrement, increment_wrap, decrement_wrap, invert, keep };
enum class CullMode : std::uint8_t { none, back, front };
enum class Winding : std::uint8_t { clockwise, counterclockwise };

struct BlendState {
  BlendOp op = BlendOp::add;
  BlendFactor src_color = BlendFactor::one;
  BlendFactor src_alpha = BlendFactor::one;
  BlendFactor dst_color = BlendFactor::zero;
  BlendFactor dst_alpha = BlendFactor::zero;

  friend bool operator==(const BlendState&, const BlendState&) = default;
};

struct StencilState {
  Comparison test = Comparison::always;  // compares `reference` with the stored value
  StencilOp pass_op = StencilOp::keep;   // applied where both the stencil test and the depth test pass
  std::uint8_t read_mask = 0xFF;
  std::uint8_t write_mask = 0xFF;
  std::int32_t reference = 0;

  friend bool operator==(const StencilState&, const StencilState&) = default;
};

struct Pipeline {
  BlendState blend{};
  std::array<bool, 4> color_mask{true, true, true, true};
  StencilState stencil{};
  Comparison depth_test = Comparison::always;
  bool writes_depth = false;
  CullMode cull = CullMode::none;
  Winding front_face = Winding::counterclockwise;
  bool is_wireframe = false;
  float point_size = 1;
  float alpha_cutoff = 0;  // for shaders with an alpha test: they discard fragments that are fainter

  friend bool operator==(const Pipeline&, const Pipeline&) = default;
};

}  // namespace coinop
