// What Lua calls the renderer's enums.
#pragma once

#include "gpu/pipeline.hpp"
#include "love/core/call.hpp"
#include "love/image/pixel_format.hpp"

namespace coinop {

love::Names names_of(Filter filter);
love::Names names_of(Wrap wrap);
love::Names names_of(Comparison comparison);
love::Names names_of(TextureShape shape);
love::Names names_of(StencilAction action);
love::Names names_of(Cull cull);
love::Names names_of(Winding winding);
love::Names names_of(Primitive primitive);
love::Names names_of(NumberType type);

namespace love {

template <Named Enum>
std::string name_of(Enum value) {
  return std::string(names_of(value).names[static_cast<std::size_t>(value)]);
}

// With its two sides exchanged.
Comparison turned_round(Comparison comparison);

}  // namespace love
}  // namespace coinop
