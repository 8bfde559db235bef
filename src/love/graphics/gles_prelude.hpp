// The GLSL ES that surrounds a game's shader when love.graphics.validateShader checks it for OpenGL ES. Such a program
// is compiled and linked but never run, so these declarations need only the right names and types.
#pragma once

#include <string_view>

namespace coinop::love {

inline constexpr std::string_view gles2_start = "#version 100\n";
inline constexpr std::string_view gles3_start = "#version 300 es\n";

// LÖVE turns on extensions for array textures, volume textures and derivatives. A desktop driver need not offer those
// to GLSL ES 1.00, so these stubs replace them.
inline constexpr std::string_view gles2_declarations = R"(
precision highp float;
precision highp int;
struct coinop_array_image { sampler2D image; };
struct coinop_volume_image { sampler2D image; };
#define ArrayImage coinop_array_image
#define VolumeImage coinop_volume_image
#define CubeImage samplerCube
#ifdef PIXEL
#define dFdx abs
#define dFdy abs
#define fwidth abs
#endif
)";

inline constexpr std::string_view gles2_functions = R"(
mat3 coinop_normal_matrix() { return mat3(1.0); }
vec4 Texel(Image image, vec2 coords) { return vec4(0.0); }
vec4 Texel(ArrayImage image, vec3 coords) { return vec4(0.0); }
vec4 Texel(CubeImage image, vec3 coords) { return vec4(0.0); }
vec4 Texel(VolumeImage image, vec3 coords) { return vec4(0.0); }
#ifdef PIXEL
vec4 Texel(Image image, vec2 coords, float bias) { return vec4(0.0); }
vec4 Texel(ArrayImage image, vec3 coords, float bias) { return vec4(0.0); }
vec4 Texel(CubeImage image, vec3 coords, float bias) { return vec4(0.0); }
vec4 Texel(VolumeImage image, vec3 coords, float bias) { return vec4(0.0); }
#endif
#define texture2DArray Texel
#define texture3D Texel
)";

inline constexpr std::string_view gles3_declarations = R"(
precision highp float;
precision highp int;
precision lowp sampler2DArray;
precision lowp sampler3D;
precision lowp sampler2DShadow;
precision lowp sampler2DArrayShadow;
precision lowp samplerCubeShadow;
#ifdef VERTEX
#define varying out
#define attribute in
#define love_VertexID gl_VertexID
#define love_InstanceID gl_InstanceID
#else
#define varying in
#endif
)";

inline constexpr std::string_view gles_vertex_stage = R"(
#define love_Position gl_Position
uniform float love_PointSize;
attribute vec4 VertexPosition;
attribute vec4 VertexTexCoord;
attribute vec4 VertexColor;
attribute vec4 ConstantColor;
)";

// Mesa keeps texture2D in GLSL ES 3.00, although the standard removed it.
inline constexpr std::string_view gles_pixel_stage = R"(
#if __VERSION__ >= 300
#undef texture2D
#define texture2D texture2D_is_not_in_glsl3
#endif
#define love_MaxCanvases 8
#define love_PixelCoord gl_FragCoord.xy
#define love_PixelColor love_Canvases[0]
vec4 love_Canvases[love_MaxCanvases];
)";

// LÖVE declares `effect` with medium precision, so it refuses a shader that raises the default before defining it.
// Other shaders keep high precision in both stages, as a driver will not link a uniform that has two precisions.
inline constexpr std::string_view gles_medium_effect = R"(
precision mediump float;
vec4 effect(vec4 color, Image image, vec2 coords, vec2 pixel);
)";

// These follow the game's code. A prototype before it would not match once the game has set another default precision.
inline constexpr std::string_view gles_main_for_vec4_effect = R"(
uniform Image MainTex;
void main() { love_PixelColor = effect(VaryingColor, MainTex, VaryingTexCoord.xy, love_PixelCoord); }
)";
inline constexpr std::string_view gles_main_for_void_effect = "void main() { effect(); }\n";
inline constexpr std::string_view gles_vertex_main = R"(
void main() {
  VaryingTexCoord = VertexTexCoord;
  VaryingColor = VertexColor;
  gl_Position = position(TransformProjectionMatrix, VertexPosition);
}
)";

}  // namespace coinop::love
