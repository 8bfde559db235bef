// The strings by which Lua knows the GPU's enums. The binding layer finds `names_of` by argument-dependent lookup, so
// each overload is in its enum's namespace, and lists the names in the enum's order.
#pragma once

#include "gpu/gpu.hpp"
#include "love/core/call.hpp"
#include "love/image/pixel_format.hpp"

namespace coinop {

love::Names names_of(TextureFilter filter);
love::Names names_of(Wrap wrap);
love::Names names_of(Comparison comparison);
love::Names names_of(TextureType type);
love::Names names_of(StencilOp action);
love::Names names_of(CullMode cull);
love::Names names_of(Winding winding);
love::Names names_of(Primitive primitive);
love::Names names_of(VertexFormat type);

namespace love {

template <Named Enum>
std::string name_of(Enum value) {
  return std::string(names_of(value).names[static_cast<std::size_t>(value)]);
}

// Swaps a comparison's operands. LÖVE puts the stored value on the left, and OpenGL puts it on the right.
Comparison mirrored(Comparison comparison);

}  // namespace love
}  // namespace coinop
