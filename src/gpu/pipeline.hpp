// Drawing with the graphics card's own modes, for LÖVE. Nothing is premultiplied on the way, and a record's `source`
// is in fractions of its texture.
#pragma once

#include <array>
#include <cstdint>

#include "coinop/math.hpp"
#include "gpu/texture_layout.hpp"

namespace coinop {

inline constexpr std::uint16_t no_resource = 0xFFFF;
inline constexpr int max_color_targets = 8;

enum class BlendOperation : std::uint8_t { add, take_away, least, most };
enum class BlendFactor : std::uint8_t { zero, one, alpha, rest_of_alpha, rest_of_color, target_color };
enum class StencilAction : std::uint8_t { replace, increment, decrement, increment_wrap, decrement_wrap, invert, keep };
enum class Cull : std::uint8_t { none, back, front };
enum class Winding : std::uint8_t { clockwise, anticlockwise };

struct BlendRule {
  BlendOperation operation = BlendOperation::add;
  BlendFactor source_color = BlendFactor::one;
  BlendFactor source_alpha = BlendFactor::one;
  BlendFactor target_color = BlendFactor::zero;
  BlendFactor target_alpha = BlendFactor::zero;

  friend bool operator==(const BlendRule&, const BlendRule&) = default;
};

struct Attachment {
  std::uint16_t texture = no_resource;
  std::uint16_t slice = 0;
  std::uint16_t level = 0;

  friend bool operator==(const Attachment&, const Attachment&) = default;
};

struct Attachments {
  std::array<Attachment, max_color_targets> colors{};
  Attachment depth_stencil{};

  friend bool operator==(const Attachments&, const Attachments&) = default;
};

// All but the attachments is hashed as bytes, so it must have no padding.
struct Pipeline {
  struct Modes {
    Vec2 extent{1, 1};  // of the attachments, in the units that points are in
    float point_size = 1;
    std::int32_t layer = 0;  // of an array texture
    std::int32_t stencil_value = 0;
    std::array<bool, 4> color_mask{true, true, true, true};
    BlendRule blend{};
    Comparison stencil_test = Comparison::always;
    StencilAction stencil_action = StencilAction::keep;
    Comparison depth_test = Comparison::always;
    bool writes_depth = false;
    Cull cull = Cull::none;  // of geometry only
    Winding front = Winding::anticlockwise;
    bool is_wireframe = false;

    friend bool operator==(const Modes&, const Modes&) = default;
  };

  Attachments attachments{};
  Modes modes{};

  friend bool operator==(const Pipeline&, const Pipeline&) = default;
};
static_assert(sizeof(Pipeline::Modes) == 36);

enum class Primitive : std::uint8_t { fan, strip, triangles, points };
enum class NumberType : std::uint8_t { unorm8, unorm16, real };

// Where a shader's vertex attribute finds its values.
struct AttributeSource {
  std::int32_t location = 0;
  std::uint32_t offset = 0;
  std::uint32_t stride = 0;
  std::uint16_t buffer = no_resource;
  NumberType type = NumberType::real;
  std::uint8_t components = 0;
  bool is_per_instance = false;
};

// Those of a record, which a whole program reads at the same locations.
inline constexpr int position_location = 0;
inline constexpr int coordinates_location = 2;
inline constexpr int color_location = 3;

// What a clear is of, when it is not one of the colours.
inline constexpr std::uint32_t depth_part = max_color_targets;
inline constexpr std::uint32_t stencil_part = max_color_targets + 1;

// One draw of vertices from buffers. Its run's record names the texture.
struct Geometry {
  std::array<float, 16> transform{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};  // column by column
  std::array<float, 4> color{1, 1, 1, 1};
  std::int32_t first = 0;
  std::int32_t count = 0;
  std::int32_t instances = 1;
  std::uint16_t indices = no_resource;  // a buffer of 32-bit numbers
  Primitive primitive = Primitive::triangles;
  std::uint32_t first_attribute = 0;
  std::uint32_t attribute_count = 0;
};

}  // namespace coinop
