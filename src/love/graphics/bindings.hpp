// love.graphics is too large for one file, so each topic's file lists its own Lua functions and types. library.cpp
// joins the lists into one library.
#pragma once

#include "love/core/common.hpp"

namespace coinop::love {

Library state_bindings();
Library shapes_bindings();
Library drawable_bindings();
Library texture_bindings();
Library image_bindings();
Library canvas_bindings();
Library targets_bindings();
Library shader_bindings();
Library mesh_bindings();
Library device_bindings();
Library text_bindings();
Library sprite_batch_bindings();
Library particles_bindings();
Library video_bindings();

}  // namespace coinop::love
