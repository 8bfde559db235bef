#include "draw/glsl.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "draw/draw_list.hpp"

namespace coinop {
namespace {

// Names that a game's shader can see begin with coinop_, so that its own never clash with them.
constexpr std::string_view varyings = R"(
VARYING vec4 coinop_color;
VARYING vec2 coinop_place;       // in the texture, or in pixels from a shape's centre
flat VARYING vec4 coinop_shape;  // the bounds of the texture's part, or a shape's measures
flat VARYING ivec2 coinop_form_slot;
)";

constexpr std::string_view vertex_main = R"(
layout(location = 0) in vec4 first_points;
layout(location = 1) in vec4 last_points;
layout(location = 2) in vec4 source;
layout(location = 3) in vec4 color;
layout(location = 4) in ivec2 form_slot;
layout(location = 5) in vec4 mesh_position_uv;
layout(location = 6) in vec4 mesh_color;
uniform vec4 coinop_projection;
uniform vec2 coinop_texel_sizes[COINOP_SLOTS];

void main() {
  int form = form_slot.x;
  bool right = (gl_VertexID & 1) != 0;
  bool low = (gl_VertexID & 2) != 0;
  vec2 corner = vec2(right, low);
  vec4 edge = low ? last_points : first_points;
  vec2 position = right ? edge.zw : edge.xy;
  coinop_color = color;
  if (form == COINOP_TURNED) {
    vec2 arm = corner * first_points.zw - last_points.xy;
    float angle = mod(last_points.z, 6.28318531);
    position = first_points.xy + arm * cos(angle) + vec2(-arm.y, arm.x) * sin(angle);
  } else if (form == COINOP_MESH) {
    position = first_points.xy * mesh_position_uv.x + first_points.zw * mesh_position_uv.y + last_points.xy;
    corner = mesh_position_uv.zw;
    coinop_color *= mesh_color;
  }

  if (form < COINOP_FLAT) {
    vec2 texel = coinop_texel_sizes[form_slot.y];
    coinop_place = mix(source.xy, source.zw, corner) * texel;
    // Half a texel in, the filter cannot reach the neighbours in a sheet.
    coinop_shape = (source + vec4(0.5, 0.5, -0.5, -0.5)) * texel.xyxy;
    if (form == COINOP_MESH) coinop_shape = vec4(-1e9, -1e9, 1e9, 1e9);
  } else {
    vec2 reach = (form == COINOP_BAND ? source.xx : source.xy + source.w) + COINOP_MARGIN;
    coinop_place = (corner * 2.0 - 1.0) * reach;
    coinop_shape = source;
  }
  coinop_form_slot = form_slot;
  gl_Position = vec4(position * coinop_projection.xy + coinop_projection.zw, 0.0, 1.0);
}
)";

constexpr std::string_view corner_function = R"(
layout(location = 0) in vec4 coinop_first_points;
layout(location = 1) in vec4 coinop_last_points;
layout(location = 2) in vec4 coinop_source;
layout(location = 3) in vec4 coinop_tint;
layout(location = 4) in ivec2 coinop_kind;

void coinop_corner(out vec2 position, out vec2 place, out vec4 color) {
  bvec2 far = bvec2(gl_VertexID & 1, gl_VertexID & 2);
  // LÖVE's order, which decides the texel that a pixel exactly between two gets.
  if (coinop_kind.x <= COINOP_TURNED) far = far.yx;
  vec4 edge = far.y ? coinop_last_points : coinop_first_points;
  position = far.x ? edge.zw : edge.xy;
  if (COINOP_HAS_TURNED && coinop_kind.x == COINOP_TURNED) {
    vec2 arm = vec2(far) * coinop_first_points.zw - coinop_last_points.xy;
    float angle = coinop_last_points.z;
    position = coinop_first_points.xy + arm * cos(angle) + vec2(-arm.y, arm.x) * sin(angle);
  }
  place = mix(coinop_source.xy, coinop_source.zw, far);
  color = coinop_tint;
  if (far.x && coinop_kind.x == COINOP_FADING) color.a = 0.0;
}
)";

constexpr std::string_view pipeline_vertex_main = R"(
uniform vec4 coinop_projection;

void main() {
  vec2 position;
  coinop_corner(position, coinop_place, coinop_color);
  coinop_form_slot = coinop_kind;
  gl_Position = vec4(position * coinop_projection.xy + coinop_projection.zw, 0.0, 1.0);
}
)";

constexpr std::string_view pipeline_outputs = R"(
out vec4 coinop_result;
uniform sampler2D coinop_images[COINOP_SLOTS];
)";

constexpr std::string_view pipeline_main = R"(
void main() {
  coinop_result = coinop_color;
  if (COINOP_HAS_TEXTURES && (!COINOP_HAS_SHAPES || coinop_form_slot.x < COINOP_FLAT))
    coinop_result *= coinop_sample(coinop_place);
}
)";

constexpr std::string_view coverage = R"(
out vec4 coinop_result;
uniform sampler2D coinop_images[COINOP_SLOTS];

// How much of a pixel lies in a stripe, from the pixel's distance to the stripe's middle.
float coinop_stripe(float away, float half_width) {
  return clamp(half_width + 0.5 - abs(away), 0.0, min(1.0, 2.0 * half_width));
}

float coinop_coverage() {
  vec2 place = coinop_place;
  vec4 shape = coinop_shape;
  if (coinop_form_slot.x == COINOP_BAND) return coinop_stripe(place.y, shape.x);
  if (coinop_form_slot.x != COINOP_ROUNDED) return 1.0;
  vec2 beyond = abs(place) - shape.xy + shape.z;
  float square = max(beyond.x, beyond.y);
  float outside = shape.z > 0.0 ? length(max(beyond, 0.0)) + min(square, 0.0) - shape.z : square;
  if (shape.w > 0.0) return coinop_stripe(outside, shape.w);
  return clamp(0.5 - outside, 0.0, min(1.0, 2.0 * shape.x) * min(1.0, 2.0 * shape.y));
}

void coinop_finish(vec4 premultiplied) {
  coinop_result = premultiplied * coinop_coverage();
#if COINOP_CUTOUT
  if (coinop_result.a < 0.5) discard;
#endif
}
)";

constexpr std::string_view plain_main = R"(
void main() {
  vec4 color = vec4(coinop_color.rgb * coinop_color.a, coinop_color.a);
  if (coinop_form_slot.x < COINOP_FLAT) color *= coinop_sample(min(max(coinop_place, coinop_shape.xy), coinop_shape.zw));
  coinop_finish(color);
}
)";

// A game's shader works with straight alpha, as Color does.
constexpr std::string_view custom_main = R"(
vec4 texel(sampler2D image, vec2 uv) {
  vec4 color = textureLod(image, uv, 0.0);
  return color.a > 0.0 ? vec4(color.rgb / color.a, color.a) : color;
}
vec4 texel(vec2 uv) { return coinop_form_slot.x < COINOP_FLAT ? texel(coinop_images[0], uv) : vec4(1.0); }
vec2 texture_size() { return vec2(textureSize(coinop_images[0], 0)); }
vec4 pixel(vec4 color, vec2 uv);

void main() {
  vec2 uv = coinop_form_slot.x < COINOP_FLAT ? min(max(coinop_place, coinop_shape.xy), coinop_shape.zw)
                                             : coinop_place / (coinop_shape.xy + coinop_shape.w + COINOP_MARGIN) * 0.5 + 0.5;
  vec4 color = clamp(pixel(coinop_color, uv), 0.0, 1.0);
  coinop_finish(vec4(color.rgb * color.a, color.a));
}
#line 1
)";

std::string preamble(ProgramKind kind, std::string_view varying) {
  std::string text = fmt::format("#version 330 core\n#define VARYING {}{}#undef VARYING\n", varying, varyings);
  const auto define = [&text](std::string_view name, auto value) {
    text += fmt::format("#define COINOP_{} {}\n", name, value);
  };
  define("SLOTS", kind.slots);
  define("CUTOUT", static_cast<int>(kind.cutout));
  define("HAS_TEXTURES", kind.has_textures);
  define("HAS_SHAPES", kind.has_shapes);
  define("MARGIN", edge_margin);
  define("TURNED", static_cast<int>(Form::turned));
  define("MESH", static_cast<int>(Form::mesh));
  define("FLAT", static_cast<int>(Form::flat));
  define("ROUNDED", static_cast<int>(Form::rounded));
  define("BAND", static_cast<int>(Form::band));
  return text;
}

// GLSL 3.30 indexes samplers by constants only.
std::string sample_function(ProgramKind kind) {
  const auto sample = [kind](int slot) {
    return kind.plain ? fmt::format("texture(coinop_images[{}], uv)", slot)
                      : fmt::format("textureLod(coinop_images[{}], uv, 0.0)", slot);
  };
  std::string text = "vec4 coinop_sample(vec2 uv) {\n";
  for (int slot = 1; slot < kind.slots; ++slot) {
    text += fmt::format("  if (coinop_form_slot.y == {}) return {};\n", slot, sample(slot));
  }
  return text + "  return " + sample(0) + ";\n}\n";
}

// Drivers write a place as "0:12(5): " (Mesa), "0(12) : " (NVIDIA), or "ERROR: 0:12: " and "WARNING: 0:12: " (others).
LogLine read_log_line(std::string_view text) {
  const bool is_warning = text.starts_with("WARNING: ");
  const std::string_view rest = text.substr(is_warning || text.starts_with("ERROR: ") ? text.find(' ') + 1 : 0);
  const std::size_t cause = rest.find(": ");
  int line = 0;
  if (rest.starts_with("0:") || rest.starts_with("0("))
    std::from_chars(rest.data() + 2, rest.data() + rest.size(), line);
  if (line <= 0 || cause == std::string_view::npos) return {0, std::string(text)};
  return {line, fmt::format("{}{}", is_warning ? "warning: " : "", rest.substr(cause + 2))};
}

}  // namespace

std::string corner_glsl(ProgramKind kind) {
  return fmt::format(
      "#define COINOP_TURNED {}\n#define COINOP_FADING {}\n#define COINOP_POINT {}\n#define COINOP_HAS_TURNED {}{}",
      static_cast<int>(Form::turned), static_cast<int>(Form::fading), static_cast<int>(Form::point), kind.has_turned,
      corner_function);
}

std::string vertex_glsl(ProgramKind kind) {
  if (kind.plain) return preamble(kind, "out").append(corner_glsl(kind)).append(pipeline_vertex_main);
  return preamble(kind, "out").append(vertex_main);
}

std::string fragment_glsl(ProgramKind kind, const ShaderSource* custom) {
  std::string text = preamble(kind, "in").append(kind.plain ? pipeline_outputs : coverage);
  if (custom != nullptr) return text.append(custom_main).append(custom->code);
  return text.append(sample_function(kind)).append(kind.plain ? pipeline_main : plain_main);
}

std::vector<LogLine> read_log(std::string_view log) {
  std::vector<LogLine> lines;
  while (!log.empty()) {
    const std::string_view text = log.substr(0, log.find_first_of("\r\n"));
    if (text.find_first_not_of(' ') != std::string_view::npos) lines.push_back(read_log_line(text));
    log.remove_prefix(std::min(text.size() + 1, log.size()));
  }
  return lines;
}

}  // namespace coinop
