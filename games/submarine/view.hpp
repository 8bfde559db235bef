// Draws what is in the sea.
#pragma once

#include "submarine/art.hpp"
#include "submarine/sea.hpp"

namespace submarine {

// `gloom` is 0 in full sun and 1 in the abyss, where lamps and glows show most.
void draw_things(const coinop::Canvas& canvas, const Art& art, const Sea& sea, float gloom);
// Shots go over everything else, so that no explosion hides one.
void draw_orbs(const coinop::Canvas& canvas, const Art& art, const Sea& sea);
// The submarine of a run that is being raced.
void draw_ghost(const coinop::Canvas& canvas, const Art& art, const Sub& sub);
// The light that they cast on the scenery.
void draw_lamps(const coinop::Canvas& adding, const Art& art, const Sea& sea);

}  // namespace submarine
