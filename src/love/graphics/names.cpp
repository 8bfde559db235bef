#include "love/graphics/names.hpp"

#include "love/graphics/style.hpp"

namespace coinop {

love::Names names_of(TextureFilter /*value*/) {
  static constexpr std::array<std::string_view, 3> names{"linear", "nearest", "none"};
  return {"filter mode", names};
}

love::Names names_of(Wrap /*value*/) {
  static constexpr std::array<std::string_view, 4> names{"clamp", "clampzero", "repeat", "mirroredrepeat"};
  return {"wrap mode", names};
}

love::Names names_of(Comparison /*value*/) {
  static constexpr std::array<std::string_view, 8> names{"never",   "less",     "equal",  "lequal",
                                                         "greater", "notequal", "gequal", "always"};
  return {"compare mode", names};
}

love::Names names_of(TextureType /*value*/) {
  static constexpr std::array<std::string_view, 4> names{"2d", "array", "cube", "volume"};
  return {"texture type", names};
}

love::Names names_of(StencilOp /*value*/) {
  static constexpr std::array<std::string_view, 6> names{"replace",       "increment",     "decrement",
                                                         "incrementwrap", "decrementwrap", "invert"};
  return {"stencil draw action", names};
}

love::Names names_of(CullMode /*value*/) {
  static constexpr std::array<std::string_view, 3> names{"none", "back", "front"};
  return {"cull mode", names};
}

love::Names names_of(Winding /*value*/) {
  static constexpr std::array<std::string_view, 2> names{"cw", "ccw"};
  return {"vertex winding", names};
}

love::Names names_of(Primitive /*value*/) {
  static constexpr std::array<std::string_view, 4> names{"fan", "strip", "triangles", "points"};
  return {"mesh draw mode", names};
}

love::Names names_of(VertexFormat /*value*/) {
  static constexpr std::array<std::string_view, 3> names{"byte", "unorm16", "float"};
  return {"Mesh vertex data type name", names};
}

namespace love {

Names names_of(BlendMode /*value*/) {
  static constexpr std::array<std::string_view, 9> names{"alpha",  "add",    "subtract", "multiply", "lighten",
                                                         "darken", "screen", "replace",  "none"};
  return {"blend mode", names};
}

Names names_of(AlphaMode /*value*/) {
  static constexpr std::array<std::string_view, 2> names{"alphamultiply", "premultiplied"};
  return {"blend alpha mode", names};
}

Names names_of(LineStyle /*value*/) {
  static constexpr std::array<std::string_view, 2> names{"smooth", "rough"};
  return {"line style", names};
}

Names names_of(LineJoin /*value*/) {
  static constexpr std::array<std::string_view, 3> names{"none", "miter", "bevel"};
  return {"line join", names};
}

Comparison mirrored(Comparison comparison) {
  using enum Comparison;
  constexpr std::array turned{never, greater, equal, greater_equal, less, not_equal, less_equal, always};
  return turned.at(static_cast<std::size_t>(comparison));
}

}  // namespace love
}  // namespace coinop
