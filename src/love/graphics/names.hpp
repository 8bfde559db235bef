// The strings by which Lua knows the GPU's enums. See lua/enum_names.hpp.
#pragma once

#include "gpu/gpu.hpp"
#include "love/image/pixel_format.hpp"

namespace coinop {

constexpr lua::EnumNames names_of(TextureFilter /*value*/) { return {"filter mode", "linear nearest none"}; }
constexpr lua::EnumNames names_of(Wrap /*value*/) { return {"wrap mode", "clamp clampzero repeat mirroredrepeat"}; }
constexpr lua::EnumNames names_of(Comparison /*value*/) {
  return {"compare mode", "never less equal lequal greater notequal gequal always"};
}
constexpr lua::EnumNames names_of(TextureType /*value*/) { return {"texture type", "2d array cube volume"}; }
constexpr lua::EnumNames names_of(StencilOp /*value*/) {
  return {"stencil draw action", "replace increment decrement incrementwrap decrementwrap invert"};
}
constexpr lua::EnumNames names_of(CullMode /*value*/) { return {"cull mode", "none back front"}; }
constexpr lua::EnumNames names_of(Winding /*value*/) { return {"vertex winding", "cw ccw"}; }
constexpr lua::EnumNames names_of(Primitive /*value*/) { return {"mesh draw mode", "fan strip triangles points"}; }
constexpr lua::EnumNames names_of(VertexFormat /*value*/) {
  return {"Mesh vertex data type name", "byte unorm16 float"};
}

}  // namespace coinop
