// Drawing a Video decodes nothing. It draws with three empty textures, one for each plane, and notes which frame they
// stand for. Only when the draw list is flushed, and the drawing that nobody will see has been dropped from it, are the
// frames that remain decoded. So a headless run, or a seek in a replay, passes over a video at almost no cost.
#pragma once

#include "draw/draw_list.hpp"
#include "love/core/common.hpp"

namespace coinop::love {

// Fills the textures of the videos that the list still draws. Call it just before the list is rendered.
void decode_drawn_videos(const Game& game, const DrawList& list);

}  // namespace coinop::love
