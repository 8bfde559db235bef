// What push("all") saves, besides the transform.
#pragma once

#include <array>
#include <bit>
#include <memory>
#include <optional>
#include <tuple>
#include <vector>

#include "coinop/matches.hpp"
#include "core/simd.hpp"
#include "gpu/pipeline.hpp"
#include "love/core/shortcut.hpp"

namespace coinop::love {

class CanvasObject;
class ShaderObject;

// Red, green, blue and alpha, usually from 0 to 1.
using Shade = std::array<float, 4>;

// Each channel from 0 to 1. NaN gives 0.
inline Float4 clamped(Float4 shade) {
  const Float4 positive = shade > 0 ? shade : 0;
  return positive < 1 ? positive : 1;
}

// Clamped and cut, not rounded, as in LÖVE.
inline Color to_bytes(Float4 shade) {
  static_assert(std::endian::native == std::endian::little);
  auto pairs = std::bit_cast<Uint64x2>(__builtin_convertvector(clamped(shade) * 255, Int4));
  pairs |= pairs >> 24U;
  return std::bit_cast<Color>(static_cast<std::uint32_t>(pairs[0] | pairs[1] << 16U));
}
inline Color to_bytes(const Shade& shade) { return to_bytes(Float4{shade[0], shade[1], shade[2], shade[3]}); }

// A shortcut's r, g, b and optional a.
struct GivenShade {
  using Parts = std::tuple<float, float, float, OrOne>;

  GivenShade(float r, float g, float b, double a) : shade{r, g, b, static_cast<float>(a)} {}

  Float4 shade;
};

// Reads r, g, b and an optional a, or a table of them.
Shade read_shade(const Call& call, int index);

enum class BlendMode : std::uint8_t { alpha, add, subtract, multiply, lighten, darken, screen, replace, none };
enum class AlphaMode : std::uint8_t { multiply, premultiplied };
enum class LineStyle : std::uint8_t { smooth, rough };
enum class LineJoin : std::uint8_t { none, miter, bevel };

Names names_of(BlendMode value);
Names names_of(AlphaMode value);
Names names_of(LineStyle value);
Names names_of(LineJoin value);

struct Pen {
  float width = 1;
  LineStyle style = LineStyle::smooth;
  LineJoin join = LineJoin::miter;
};

struct CanvasSlice {
  std::shared_ptr<CanvasObject> canvas{};
  int slice = 0;
  int level = 0;

  friend bool operator==(const CanvasSlice&, const CanvasSlice&) = default;
};

// With no canvas at all, drawing goes to the screen.
struct Targets {
  bool is_screen() const { return colors.empty() && !depth_stencil.canvas; }

  Matches<CanvasSlice> colors{};
  CanvasSlice depth_stencil{};
  // Whether to lend a buffer, when there is no `depth_stencil`.
  bool wants_depth = false;
  bool wants_stencil = false;

  friend bool operator==(const Targets&, const Targets&) = default;
};

// The part of a style whose change ends a batch.
struct Modes {
  BlendMode blend = BlendMode::alpha;
  AlphaMode alpha = AlphaMode::multiply;
  std::array<bool, 4> color_mask{true, true, true, true};
  std::optional<std::array<int, 4>> scissor{};
  Comparison stencil_test = Comparison::always;  // of the stored value with `stencil_value`
  int stencil_value = 0;
  Comparison depth_test = Comparison::always;
  bool writes_depth = false;
  CullMode cull = CullMode::none;
  Winding front = Winding::counterclockwise;
  bool is_wireframe = false;
  float point_size = 1;
  std::shared_ptr<ShaderObject> shader{};

  friend bool operator==(const Modes&, const Modes&) = default;
};

struct Style {
  void set_color(Float4 shade) {
    color = std::bit_cast<Shade>(clamped(shade));
    tint = to_bytes(shade);
  }

  Shade color{1, 1, 1, 1};
  Color tint = colors::white;  // `color` in bytes
  Shade background{0, 0, 0, 1};
  Pen pen{};
  Sampler default_sampler{.mipmap_filter = TextureFilter::linear};
  std::shared_ptr<Object> font{};  // none: the default font
};

}  // namespace coinop::love
