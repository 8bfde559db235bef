// How loudly each speaker plays a sound that comes from some direction. On two speakers the levels are those of OpenAL
// Soft, on which LÖVE games are balanced. Each function also sets the gain of the bus's unpanned channel.
#pragma once

#include "audio/dsp/bus.hpp"

namespace coinop::dsp {

// A direction as the listener faces it. It is the level part of a unit vector, so it is shorter for a sound overhead.
struct Bearing {
  float right = 0;
  float ahead = 1;
};

Gains gains_towards(Bearing bearing, std::size_t speakers);
// Places a channel of a mono or stereo sound between the front pair. `pan` runs from -1 (left) to 1 (right).
Gains gains_of_pan(float pan, std::size_t channel, std::size_t channels);
// Sends a channel of a stereo or surround sound to its own speaker or, if there is none, to where that would stand.
Gains gains_of_channel(std::size_t channel, std::size_t channels, std::size_t speakers);

}  // namespace coinop::dsp
