// Each shader is put together from the pieces of GLSL below, after a preamble of #defines that selects its variant. The
// "straight" pieces serve love.graphics and the "premultiplied" ones Canvas; record.hpp says what their attributes
// hold.
#include "draw/built_in_shaders.hpp"

#include <fmt/format.h>

namespace coinop {
namespace {

// Every name that a game's shader can see begins with coinop_, so that the game's own names never clash with them.
constexpr std::string_view varyings = R"(
VARYING vec4 coinop_color;
VARYING vec2 coinop_uv;          // texture coordinates, or pixels from a shape's centre
flat VARYING vec4 coinop_shape;  // the bounds of the texture's region, or a shape's `source`
flat VARYING ivec2 coinop_form_slot;
)";

constexpr std::string_view premultiplied_vertex_main = R"(
layout(location = 0) in vec4 first_points;
layout(location = 1) in vec4 last_points;
layout(location = 2) in vec4 source;
layout(location = 3) in vec4 color;
layout(location = 4) in ivec2 form_slot;
layout(location = 5) in vec4 mesh_position_uv;
layout(location = 6) in vec4 mesh_color;
uniform mat4 coinop_projection;
uniform vec2 coinop_texel_sizes[COINOP_SLOTS];

void main() {
  int form = form_slot.x;
  bool right = (gl_VertexID & 1) != 0;
  bool low = (gl_VertexID & 2) != 0;
  vec2 corner = vec2(right, low);
  vec4 edge = low ? last_points : first_points;
  vec2 position = right ? edge.zw : edge.xy;
  coinop_color = color;
  if (form == COINOP_ROTATED) {
    vec2 arm = corner * first_points.zw - last_points.xy;
    float angle = mod(last_points.z, 6.28318531);
    position = first_points.xy + arm * cos(angle) + vec2(-arm.y, arm.x) * sin(angle);
  } else if (form == COINOP_MESH) {
    position = first_points.xy * mesh_position_uv.x + first_points.zw * mesh_position_uv.y + last_points.xy;
    corner = mesh_position_uv.zw;
    coinop_color *= mesh_color;
  }

  if (form < COINOP_SOLID) {
    vec2 texel = coinop_texel_sizes[form_slot.y];
    coinop_uv = mix(source.xy, source.zw, corner) * texel;
    // Clamping to half a texel inside the region keeps the filter from reaching its neighbours in a sprite sheet.
    coinop_shape = (source + vec4(0.5, 0.5, -0.5, -0.5)) * texel.xyxy;
    if (form == COINOP_MESH) coinop_shape = vec4(-1e9, -1e9, 1e9, 1e9);
  } else {
    vec2 reach = (form == COINOP_LINE ? source.xx : source.xy + source.w) + COINOP_MARGIN;
    coinop_uv = (corner * 2.0 - 1.0) * reach;
    coinop_shape = source;
  }
  coinop_form_slot = form_slot;
  gl_Position = COINOP_PROJECT(position);
}
)";

constexpr std::string_view corner_function = R"(
layout(location = 0) in vec4 coinop_first_points;
layout(location = 1) in vec4 coinop_last_points;
layout(location = 2) in vec4 coinop_source;
layout(location = 3) in vec4 coinop_tint;
layout(location = 4) in ivec2 coinop_kind;

void coinop_corner(out vec2 position, out vec2 uv, out vec4 color) {
  bvec2 far = bvec2(gl_VertexID & 1, gl_VertexID & 2);
  // Use LÖVE's corner order. It sets the quad's diagonal, and so which texel a pixel exactly between two gets.
  if (coinop_kind.x <= COINOP_ROTATED) far = far.yx;
  vec4 edge = far.y ? coinop_last_points : coinop_first_points;
  position = far.x ? edge.zw : edge.xy;
  if (COINOP_HAS_ROTATED && coinop_kind.x == COINOP_ROTATED) {
    vec2 arm = vec2(far) * coinop_first_points.zw - coinop_last_points.xy;
    float angle = coinop_last_points.z;
    position = coinop_first_points.xy + arm * cos(angle) + vec2(-arm.y, arm.x) * sin(angle);
  }
  uv = mix(coinop_source.xy, coinop_source.zw, far);
  color = coinop_tint;
  if (far.x && coinop_kind.x == COINOP_FEATHER) color.a = 0.0;
}
)";

constexpr std::string_view straight_vertex_main = R"(
uniform mat4 coinop_projection;

void main() {
  vec2 position;
  coinop_corner(position, coinop_uv, coinop_color);
  coinop_form_slot = coinop_kind;
  gl_Position = COINOP_PROJECT(position);
}
)";

constexpr std::string_view fragment_declarations = R"(
out vec4 coinop_result;
uniform sampler2D coinop_images[COINOP_SLOTS];
)";

constexpr std::string_view straight_fragment_main = R"(
void main() {
  coinop_result = coinop_color;
  if (COINOP_HAS_TEXTURES && (!COINOP_HAS_SHAPES || coinop_form_slot.x < COINOP_SOLID))
    coinop_result *= coinop_sample(coinop_uv);
}
)";

constexpr std::string_view coverage = R"(
uniform float coinop_alpha_cutoff;

// Returns how much of a pixel lies in a stripe, from the pixel's distance to the stripe's middle.
float coinop_stripe(float away, float half_width) {
  return clamp(half_width + 0.5 - abs(away), 0.0, min(1.0, 2.0 * half_width));
}

float coinop_coverage() {
  vec2 offset = coinop_uv;
  vec4 shape = coinop_shape;
  if (coinop_form_slot.x == COINOP_LINE) return coinop_stripe(offset.y, shape.x);
  if (coinop_form_slot.x != COINOP_ROUNDED) return 1.0;
  vec2 beyond = abs(offset) - shape.xy + shape.z;
  float square = max(beyond.x, beyond.y);
  float outside = shape.z > 0.0 ? length(max(beyond, 0.0)) + min(square, 0.0) - shape.z : square;
  if (shape.w > 0.0) return coinop_stripe(outside, shape.w);
  return clamp(0.5 - outside, 0.0, min(1.0, 2.0 * shape.x) * min(1.0, 2.0 * shape.y));
}

void coinop_finish(vec4 premultiplied) {
  coinop_result = premultiplied * coinop_coverage();
#if COINOP_HAS_ALPHA_TEST
  if (coinop_result.a < coinop_alpha_cutoff) discard;
#endif
}
)";

constexpr std::string_view premultiplied_fragment_main = R"(
void main() {
  vec4 color = vec4(coinop_color.rgb * coinop_color.a, coinop_color.a);
  if (coinop_form_slot.x < COINOP_SOLID) color *= coinop_sample(min(max(coinop_uv, coinop_shape.xy), coinop_shape.zw));
  coinop_finish(color);
}
)";

// A game's shader works with straight alpha, as Color does.
constexpr std::string_view pixel_function_main = R"(
vec4 texel(sampler2D image, vec2 uv) {
  vec4 color = textureLod(image, uv, 0.0);
  return color.a > 0.0 ? vec4(color.rgb / color.a, color.a) : color;
}
vec4 texel(vec2 uv) { return coinop_form_slot.x < COINOP_SOLID ? texel(coinop_images[0], uv) : vec4(1.0); }
vec2 texture_size() { return vec2(textureSize(coinop_images[0], 0)); }
vec4 pixel(vec4 color, vec2 uv);

void main() {
  vec2 uv = coinop_form_slot.x < COINOP_SOLID ? min(max(coinop_uv, coinop_shape.xy), coinop_shape.zw)
                                             : coinop_uv / (coinop_shape.xy + coinop_shape.w + COINOP_MARGIN) * 0.5 + 0.5;
  vec4 color = clamp(pixel(coinop_color, uv), 0.0, 1.0);
  coinop_finish(vec4(color.rgb * color.a, color.a));
}
#line 1
)";

std::string preamble(ShaderVariant variant, std::string_view varying) {
  std::string text = fmt::format("#define VARYING {}{}#undef VARYING\n", varying, varyings);
  const auto define = [&text](std::string_view name, auto value) {
    text += fmt::format("#define COINOP_{} {}\n", name, value);
  };
  define("SLOTS", variant.texture_slots);
  define("HAS_ALPHA_TEST", static_cast<int>(variant.has_alpha_test));
  define("HAS_TEXTURES", variant.has_textures);
  define("HAS_SHAPES", variant.has_shapes);
  define("MARGIN", edge_margin);
  define("ROTATED", static_cast<int>(Form::rotated));
  define("MESH", static_cast<int>(Form::mesh));
  define("SOLID", static_cast<int>(Form::solid));
  define("ROUNDED", static_cast<int>(Form::rounded));
  define("LINE", static_cast<int>(Form::line));
  // The projection is only a scale and an offset, so this skips the rest of the matrix product.
  define("PROJECT(p)",
         "vec4(p * vec2(coinop_projection[0].x, coinop_projection[1].y) + coinop_projection[3].xy, 0, 1)");
  return text;
}

// GLSL 3.30 can index an array of samplers only by a constant, so the slot is chosen by a chain of tests.
std::string sample_function(ShaderVariant variant) {
  const auto sample = [variant](int slot) {
    return variant.shading == Shading::straight ? fmt::format("texture(coinop_images[{}], uv)", slot)
                                                : fmt::format("textureLod(coinop_images[{}], uv, 0.0)", slot);
  };
  std::string text = "vec4 coinop_sample(vec2 uv) {\n";
  for (int slot = 1; slot < variant.texture_slots; ++slot) {
    text += fmt::format("  if (coinop_form_slot.y == {}) return {};\n", slot, sample(slot));
  }
  return text + "  return " + sample(0) + ";\n}\n";
}

// A game's shader may be used to draw a mask, so it always has the alpha test.
constexpr ShaderVariant pixel_function_variant{.has_alpha_test = true};

const std::string& pixel_function_prelude() {
  static const std::string text =
      preamble(pixel_function_variant, "in").append(fragment_declarations).append(coverage).append(pixel_function_main);
  return text;
}

}  // namespace

std::shared_ptr<ShaderSource> built_in_shader(ShaderVariant variant) {
  auto shader = std::make_shared<ShaderSource>();
  shader->file = "the built-in shader";
  shader->main_sampler = "coinop_images";
  shader->vertex_code = preamble(variant, "out");
  shader->fragment_code = preamble(variant, "in").append(fragment_declarations).append(sample_function(variant));
  if (variant.shading == Shading::straight) {
    shader->vertex_code.append(corner_glsl(variant.has_rotated)).append(straight_vertex_main);
    shader->fragment_code.append(straight_fragment_main);
  } else {
    shader->vertex_code.append(premultiplied_vertex_main);
    shader->fragment_code.append(coverage).append(premultiplied_fragment_main);
  }
  return shader;
}

std::shared_ptr<ShaderSource> pixel_function_shader(std::string_view code) {
  auto shader = built_in_shader(pixel_function_variant);
  shader->fragment_code = std::string(pixel_function_prelude()).append(code);
  return shader;
}

std::string_view pixel_function_code(const ShaderSource& shader) {
  return std::string_view(shader.fragment_code).substr(pixel_function_prelude().size());
}

std::string corner_glsl(bool has_rotated) {
  return fmt::format(
      "#define COINOP_ROTATED {}\n#define COINOP_FEATHER {}\n#define COINOP_POINT {}\n#define COINOP_HAS_ROTATED {}{}",
      static_cast<int>(Form::rotated), static_cast<int>(Form::feather), static_cast<int>(Form::point), has_rotated,
      corner_function);
}

}  // namespace coinop
