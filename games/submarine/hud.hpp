// The score, lives and gauges along the seabed, and the words that appear over the sea.
#pragma once

#include <coinop/cabinet.hpp>

#include "submarine/art.hpp"
#include "submarine/campaign.hpp"

namespace submarine {

// `campaign` is null in the classic mode.
void draw_instruments(const coinop::Canvas& canvas, const coinop::Hud& hud, const Art& art, const Sea& sea,
                      const Progress& progress, const Campaign* campaign);

}  // namespace submarine
