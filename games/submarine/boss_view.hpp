// Draws the bosses.
#pragma once

#include "submarine/art.hpp"
#include "submarine/boss.hpp"

namespace submarine {

void draw_boss(const coinop::Canvas& canvas, const Art& art, const Boss& boss);

}  // namespace submarine
