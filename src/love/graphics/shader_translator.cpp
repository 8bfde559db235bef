// The first half of this file is the GLSL that surrounds a game's code. The second half searches that code for tokens
// and joins the pieces: translate_shader() for drawing, and translate_for_gles() for checking a shader as OpenGL ES
// would. A "record" in the vertex stage is one quad of a batch, which corner_glsl() expands into its four vertices.
#include "love/graphics/shader_translator.hpp"

#include <cctype>
#include <vector>

#include "coinop/error.hpp"
#include "core/hash.hpp"
#include "draw/built_in_shaders.hpp"
#include "gpu/shader_error.hpp"
#include "love/graphics/gles_prelude.hpp"

namespace coinop::love {
namespace {

// Each macro is on one line, as GLSL has line continuations only from 4.20 on.
constexpr std::string_view shared_prelude = R"(
#define number float
#define extern uniform
#define Image sampler2D
#define LOVE_HIGHP_OR_MEDIUMP highp

uniform mat4 coinop_transform;
uniform mat4 coinop_projection;
uniform vec4 coinop_screen;
#define TransformMatrix coinop_transform
#define ProjectionMatrix coinop_projection
#define TransformProjectionMatrix (coinop_projection * coinop_transform)
#define NormalMatrix coinop_normal_matrix()
#define ViewSpaceFromLocal TransformMatrix
#define ClipSpaceFromView ProjectionMatrix
#define ClipSpaceFromLocal TransformProjectionMatrix
#define ViewNormalFromLocal NormalMatrix
#define love_ScreenSize coinop_screen

varying vec4 VaryingTexCoord;
varying vec4 VaryingColor;

float gammaToLinear(float c) { return c <= 0.04045 ? c / 12.92 : pow((c + 0.055) / 1.055, 2.4); }
float linearToGamma(float c) { return c < 0.0031308 ? c * 12.92 : 1.055 * pow(c, 1.0 / 2.4) - 0.055; }
vec3 gammaToLinear(vec3 c) { return vec3(gammaToLinear(c.r), gammaToLinear(c.g), gammaToLinear(c.b)); }
vec3 linearToGamma(vec3 c) { return vec3(linearToGamma(c.r), linearToGamma(c.g), linearToGamma(c.b)); }
vec4 gammaToLinear(vec4 c) { return vec4(gammaToLinear(c.rgb), c.a); }
vec4 linearToGamma(vec4 c) { return vec4(linearToGamma(c.rgb), c.a); }
#define gammaToLinearPrecise gammaToLinear
#define gammaToLinearFast gammaToLinear
#define linearToGammaPrecise linearToGamma
#define linearToGammaFast linearToGamma
#ifdef LOVE_GAMMA_CORRECT
#define gammaCorrectColor gammaToLinear
#define unGammaCorrectColor linearToGamma
#else
#define gammaCorrectColor
#define unGammaCorrectColor
#endif
#define gammaCorrectColorPrecise gammaCorrectColor
#define gammaCorrectColorFast gammaCorrectColor
#define unGammaCorrectColorPrecise unGammaCorrectColor
#define unGammaCorrectColorFast unGammaCorrectColor
)";

// The part of the prelude that needs GLSL 3.30 or GLSL ES 3.00.
// Texel is a function and not a macro, as many shaders have a parameter named `texture`.
constexpr std::string_view glsl3_prelude = R"(
#define ArrayImage sampler2DArray
#define CubeImage samplerCube
#define VolumeImage sampler3D
#define DepthImage sampler2DShadow
#define DepthArrayImage sampler2DArrayShadow
#define DepthCubeImage samplerCubeShadow
mat3 coinop_normal_matrix() { return transpose(inverse(mat3(coinop_transform))); }

vec4 Texel(Image image, vec2 coords) { return texture(image, coords); }
vec4 Texel(ArrayImage image, vec3 coords) { return texture(image, coords); }
vec4 Texel(CubeImage image, vec3 coords) { return texture(image, coords); }
vec4 Texel(VolumeImage image, vec3 coords) { return texture(image, coords); }
#ifdef PIXEL
vec4 Texel(Image image, vec2 coords, float bias) { return texture(image, coords, bias); }
vec4 Texel(ArrayImage image, vec3 coords, float bias) { return texture(image, coords, bias); }
vec4 Texel(CubeImage image, vec3 coords, float bias) { return texture(image, coords, bias); }
vec4 Texel(VolumeImage image, vec3 coords, float bias) { return texture(image, coords, bias); }
#endif
float Texel(DepthImage image, vec3 coords) { return texture(image, coords); }
float Texel(DepthArrayImage image, vec4 coords) { return texture(image, coords); }
float Texel(DepthCubeImage image, vec4 coords) { return texture(image, coords); }
#define texture2D Texel
#define texture2DArray Texel
#define texture3D Texel
#define textureCube Texel
)";

// This `main` draws both meshes and records. For a record, coinop_corner computes the vertex that LÖVE would send.
constexpr std::string_view vertex_stage = R"(
#define attribute in
#define love_Position gl_Position
#define love_PointSize coinop_point_size
#define coinop_corner_id (4 * gl_InstanceID + gl_VertexID)
#define love_VertexID (coinop_has_model ? gl_VertexID : coinop_corner_id / (coinop_kind.x == COINOP_POINT ? 4 : 1))
#define love_InstanceID (coinop_has_model ? gl_InstanceID : 0)
#define ConstantColor coinop_model_color
uniform bool coinop_has_model;
uniform vec4 coinop_model_color;
uniform float coinop_point_size;
uniform float coinop_layer;
vec4 VertexPosition;
vec4 VertexTexCoord;
vec4 VertexColor;
vec4 position(mat4 to_clip, vec4 local);

void main() {
  VertexPosition = coinop_first_points;
  VertexTexCoord = coinop_source;
  VertexColor = coinop_tint;
  if (!coinop_has_model) {
    coinop_corner(VertexPosition.xy, VertexTexCoord.xy, VertexColor);
    VertexPosition.zw = vec2(0.0, 1.0);
    VertexTexCoord.zw = vec2(coinop_layer, 1.0);
  }
#ifdef COINOP_POINT_COORD
  coinop_quad_coord = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
  if (coinop_screen.z > 0.0) coinop_quad_coord.y = 1.0 - coinop_quad_coord.y;
#endif
  VaryingTexCoord = VertexTexCoord;
  VaryingColor = gammaCorrectColor(VertexColor) * ConstantColor;
  gl_Position = position(TransformProjectionMatrix, VertexPosition);
#ifdef COINOP_ES
  gl_PointSize = coinop_point_size > 0.0 ? coinop_point_size : 1.0;
#endif
}
)";

constexpr std::string_view pixel_stage = R"(
#define love_MaxCanvases 8
#define love_PixelCoord vec2(gl_FragCoord.x, gl_FragCoord.y * coinop_screen.z + coinop_screen.w)
#define love_PixelColor love_Canvases[0]
layout(location = 0) out vec4 love_Canvases[COINOP_CANVASES];
)";

// love.graphics.points draws quads, for which OpenGL has no gl_PointCoord, so the vertex stage works it out. As on
// LÖVE, it runs down the screen, and up a canvas.
constexpr std::string_view vertex_point_coord = "\n#define COINOP_POINT_COORD\nout vec2 coinop_quad_coord;\n";
constexpr std::string_view pixel_point_coord = R"(
uniform bool coinop_has_model;
in vec2 coinop_quad_coord;
#define coinop_PointCoord (coinop_has_model ? gl_PointCoord : coinop_quad_coord)
)";

// The planes hold BT.601's luma and chroma, in the ranges 16 to 235 and 16 to 240.
constexpr std::string_view video_texel = R"(
uniform Image love_VideoYChannel;
uniform Image love_VideoCbChannel;
uniform Image love_VideoCrChannel;
vec4 VideoTexel(vec2 coords) {
  float y = (Texel(love_VideoYChannel, coords).r - 16.0 / 255.0) * (255.0 / 219.0);
  float cb = (Texel(love_VideoCbChannel, coords).r - 128.0 / 255.0) * (255.0 / 224.0);
  float cr = (Texel(love_VideoCrChannel, coords).r - 128.0 / 255.0) * (255.0 / 224.0);
  vec3 color = vec3(y + 1.402 * cr, y - 0.344136 * cb - 0.714136 * cr, y + 1.772 * cb);
  return gammaCorrectColor(vec4(clamp(color, 0.0, 1.0), 1.0));
}
)";

constexpr std::string_view main_for_vec4_effect = R"(
uniform Image MainTex;
vec4 effect(vec4 color, Image image, vec2 coords, vec2 pixel);
void main() { love_PixelColor = effect(VaryingColor, MainTex, VaryingTexCoord.xy, love_PixelCoord); }
)";
// This comes just before the game's code, so that errors have the game's own line numbers.
constexpr std::string_view first_line = "#line 1\n";
constexpr std::string_view main_for_void_effect = "void effect();\nvoid main() { effect(); }\n";
constexpr std::string_view default_vertex = "vec4 position(mat4 to_clip, vec4 local) { return to_clip * local; }";
constexpr std::string_view default_pixel =
    "vec4 effect(vec4 color, Image image, vec2 coords, vec2 pixel) { return Texel(image, coords) * color; }";

// Splits code into words and single punctuation marks, and drops its comments.
std::vector<std::string_view> tokens_of(std::string_view code) {
  const auto is_word = [code](std::size_t at) {
    return at < code.size() && (std::isalnum(static_cast<unsigned char>(code[at])) != 0 || code[at] == '_');
  };
  std::vector<std::string_view> tokens;
  for (std::size_t at = 0, end = 1; at < code.size(); at = end, ++end) {
    if (code.substr(at, 2) == "//") {
      end = std::min(code.find('\n', at), code.size());
    } else if (code.substr(at, 2) == "/*") {
      end = std::min(code.find("*/", at + 2), code.size()) + 2;
    } else if (std::isspace(static_cast<unsigned char>(code[at])) == 0) {
      while (is_word(at) && is_word(end)) ++end;
      tokens.push_back(code.substr(at, end - at));
    }
  }
  return tokens;
}

// Finds a sequence of tokens and returns the token after it, or nothing if the sequence does not occur.
std::optional<std::string_view> token_after(std::string_view code, std::initializer_list<std::string_view> wanted) {
  const std::vector<std::string_view> tokens = tokens_of(code);
  const auto found = std::ranges::search(tokens, wanted);
  if (found.empty()) return std::nullopt;
  return found.end() == tokens.end() ? "" : *found.end();
}

std::string with_token_renamed(std::string_view code, std::string_view name, std::string_view new_name) {
  std::string result;
  std::size_t copied = 0;
  for (const std::string_view token : tokens_of(code)) {
    if (token != name) continue;
    const auto at = static_cast<std::size_t>(token.begin() - code.begin());
    result.append(code.substr(copied, at - copied)).append(new_name);
    copied = at + token.size();
  }
  return result.append(code.substr(copied));
}

// GLSL ES 1.00 forbids `1.0f`, but Mesa only warns of it. A space before the suffix makes it a syntax error, unless the
// preprocessor leaves that line out.
std::string with_float_suffixes_broken(std::string_view code) {
  const auto is_digit = [code](std::size_t at) { return at < code.size() && code[at] >= '0' && code[at] <= '9'; };
  std::string result;
  std::size_t copied = 0;
  std::size_t number_end = std::string_view::npos;
  for (const std::string_view token : tokens_of(code)) {
    const auto at = static_cast<std::size_t>(token.begin() - code.begin());
    // A decimal point splits a number into several tokens.
    if (!is_digit(at) && at != number_end) continue;
    if (!is_digit(at) && token != "." && token != "f" && token != "F") continue;
    number_end = at + token.size();
    const bool is_hexadecimal = token.find_first_of("xX") != std::string_view::npos;
    if (is_hexadecimal || (token.back() != 'f' && token.back() != 'F')) continue;
    result.append(code.substr(copied, number_end - 1 - copied)).append(" ");
    copied = number_end - 1;
  }
  return result.append(code.substr(copied));
}

std::string_view language_of(std::string_view code) {
  return token_after(code, {"#", "pragma", "language"}).value_or("glsl1");
}

std::string checked_user_code(std::string_view code, std::string_view fallback) {
  const std::string_view language = language_of(code);
  if (language != "glsl1" && language != "glsl3") throw Error("Invalid shader language: " + std::string(language));
  return std::string(first_line).append(code.empty() ? fallback : code) + "\n";
}

std::string_view gamma_glsl(bool is_gamma_correct) { return is_gamma_correct ? "\n#define LOVE_GAMMA_CORRECT 1" : ""; }

// Only code that may use it pays for compiling it.
std::string_view video_glsl(std::string_view code) {
  return code.find("Video") == std::string_view::npos ? "" : video_texel;
}

bool has_void_effect(std::string_view code) { return token_after(code, {"void", "effect", "("}).has_value(); }

}  // namespace

bool StageCode::add(std::string_view code) {
  // GLSL does not allow a UTF-8 byte order mark.
  if (code.starts_with("\xEF\xBB\xBF")) code.remove_prefix(3);
  const bool has_vertex = token_after(code, {"vec4", "position", "("}).has_value();
  const bool has_pixel = token_after(code, {"vec4", "effect", "("}) || has_void_effect(code);
  if (has_vertex) vertex = code;
  if (has_pixel) pixel = code;
  return has_vertex || has_pixel;
}

std::shared_ptr<ShaderSource> translate_shader(const StageCode& code, bool is_gamma_correct) {
  const std::string prelude = std::string(gamma_glsl(is_gamma_correct)).append(shared_prelude).append(glsl3_prelude);
  const std::string pixel = with_token_renamed(code.pixel, "gl_PointCoord", "coinop_PointCoord");
  const bool reads_point_coord = pixel != code.pixel;
  auto source = std::make_shared<ShaderSource>();
  source->vertex_code.append("#version 330 core\n#define VERTEX VERTEX\n#define varying out\n")
      .append(corner_glsl())
      .append(prelude)
      .append(reads_point_coord ? vertex_point_coord : "")
      .append(vertex_stage)
      .append(checked_user_code(with_token_renamed(code.vertex, "gl_VertexID", "love_VertexID"), default_vertex));
  source->fragment_code.append("#version 330 core\n#define PIXEL PIXEL\n#define varying in\n#define COINOP_CANVASES ")
      .append(token_after(code.pixel, {"love_Canvases"}) ? "8" : "1")
      .append(prelude)
      .append(reads_point_coord ? pixel_point_coord : "")
      .append(pixel_stage)
      .append(video_glsl(code.pixel))
      .append(has_void_effect(code.pixel) ? main_for_void_effect : main_for_vec4_effect)
      .append(checked_user_code(pixel, default_pixel));
  source->main_sampler = "MainTex";
  source->content_hash = Hash().add(code.vertex, code.pixel).value();
  return source;
}

std::shared_ptr<ShaderSource> translate_for_gles(const StageCode& code, bool is_gamma_correct) {
  const bool is_glsl3 = language_of(code.vertex) == "glsl3" || language_of(code.pixel) == "glsl3";
  const auto prelude = [&](std::string_view stage) {
    return std::string(is_glsl3 ? gles3_start : gles2_start)
        .append(stage)
        .append(is_glsl3 ? gles3_declarations : gles2_declarations)
        .append(gamma_glsl(is_gamma_correct))
        .append(shared_prelude)
        .append(is_glsl3 ? glsl3_prelude : gles2_functions);
  };
  const auto own = [&](const std::string& text, std::string_view fallback) {
    return checked_user_code(is_glsl3 ? text : with_float_suffixes_broken(text), fallback);
  };
  auto source = std::make_shared<ShaderSource>();
  source->vertex_code = prelude("#define VERTEX VERTEX\n")
                            .append(gles_vertex_stage)
                            .append(own(code.vertex, default_vertex))
                            .append(gles_vertex_main);
  source->fragment_code =
      prelude("#define PIXEL PIXEL\n")
          .append(gles_pixel_stage)
          .append(video_glsl(code.pixel))
          .append(token_after(code.pixel, {"precision", "highp", "float"}) ? gles_medium_effect : "")
          .append(own(code.pixel, default_pixel))
          .append(has_void_effect(code.pixel) ? gles_main_for_void_effect : gles_main_for_vec4_effect);
  source->main_sampler = "MainTex";
  return source;
}

bool reads_vertex_id(const ShaderSource& source) {
  const std::string_view whole = source.vertex_code;
  return token_after(whole.substr(whole.find(first_line)), {"love_VertexID"}).has_value();
}

std::string with_line_numbers(std::string_view log) {
  std::string result;
  for (const auto& [line, cause] : read_log(log)) {
    result.append(result.empty() ? "" : "\n")
        .append(line > 0 ? "Line " + std::to_string(line) + ": " : "")
        .append(cause);
  }
  return result;
}

}  // namespace coinop::love
