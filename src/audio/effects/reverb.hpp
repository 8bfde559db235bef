// How fast a reverb dies away. This also decides how much of a distant source reaches it.
#pragma once

#include "audio/effects/effect_unit.hpp"

namespace coinop::dsp {

// The seconds in which the sound falls by 60 dB.
struct Decay {
  explicit Decay(const EffectSettings& reverb);

  float low;
  float high;  // at 5 kHz
};

}  // namespace coinop::dsp
