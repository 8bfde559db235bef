#include "love/graphics/bindings.hpp"
#include "love/libraries.hpp"

namespace coinop::love {

Library graphics_library() {
  Library whole{"graphics"};
  for (const auto make : {state_bindings, shapes_bindings, drawable_bindings, texture_bindings, image_bindings,
                          canvas_bindings, targets_bindings, shader_bindings, mesh_bindings, device_bindings,
                          text_bindings, sprite_batch_bindings, particles_bindings, video_bindings}) {
    const Library part = make();
    whole.functions.insert(whole.functions.end(), part.functions.begin(), part.functions.end());
    whole.types.insert(whole.types.end(), part.types.begin(), part.types.end());
  }
  return whole;
}

}  // namespace coinop::love
