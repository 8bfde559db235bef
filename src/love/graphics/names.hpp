// What Lua calls the renderer's enums.
#pragma once

#include "gpu/gpu.hpp"
#include "love/core/call.hpp"
#include "love/image/pixel_format.hpp"

namespace coinop {

love::Names names_of(TextureFilter filter);
love::Names names_of(Wrap wrap);
love::Names names_of(Comparison comparison);
love::Names names_of(TextureType shape);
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

// With its two sides exchanged.
Comparison mirrored(Comparison comparison);

}  // namespace love
}  // namespace coinop
