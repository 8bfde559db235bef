// The marks that show where danger is about to be.
#pragma once

#include "submarine/art.hpp"
#include "submarine/boss.hpp"

namespace submarine {

inline constexpr auto danger_color = coinop::Color::hex(0xFF5048);

coinop::Color color_of(Orb::Look look);
// Each kind of attack has a colour of its own.
coinop::Color signal_color(const Boss& boss);

void draw_warning(const coinop::Canvas& canvas, const Boss& boss);
void draw_warning(const coinop::Canvas& canvas, const Lance& lance);
void draw_warning(const coinop::Canvas& canvas, const Creature& creature);

}  // namespace submarine
