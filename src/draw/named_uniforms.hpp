// Matches the uniforms that a Canvas recorded by name to the slots of the compiled shader. A Canvas records without a
// GPU, so this is the first time that their types are known, and so the place where they are checked.
#pragma once

#include <vector>

#include "draw/draw_list.hpp"

namespace coinop {

class NamedUniforms {
 public:
  // Appends a binding for every uniform that the shader uses. One that the state does not name gets zeros, or `blank`.
  // The bindings are valid until the next call. Throws an Error for a value of the wrong type or size.
  void bind(const DrawList& list, const DrawState& state, const ShaderInterface& interface, const Texture& blank,
            std::vector<UniformBinding>& bindings);

 private:
  std::vector<float> zeros_;
  std::vector<float> integer_bits_;
};

}  // namespace coinop
