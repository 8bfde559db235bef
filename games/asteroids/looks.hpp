// What the rules decide about how things look: the ships' colours, and the colour and shape of a rock.
#pragma once

#include <coinop/color.hpp>
#include <coinop/random.hpp>

#include <array>

#include "asteroids/body.hpp"

namespace asteroids {

inline constexpr coinop::Color ship_color = coinop::Color::hex(0x4DE8FF);
inline constexpr coinop::Color second_ship_color = coinop::Color::hex(0xFFD84D);

using Outline = std::array<Vec2, 13>;

// The corners straddle the circle that collides, so that what looks like a hit is one.
Outline rough_outline(float radius, coinop::Random& random);

// A rock's colour may be nearly black. This is the same hue, bright enough to see against space.
coinop::Color lit(coinop::Color color);

}  // namespace asteroids
