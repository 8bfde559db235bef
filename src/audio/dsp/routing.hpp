// Turns a source's parameters into the gains, filters and speed with which its voice is mixed. This runs on the game's
// thread, which leaves the audio thread nothing to do but arithmetic on samples.
#pragma once

#include <map>
#include <string>

#include "audio/dsp/voice.hpp"

namespace coinop::dsp {

// All that decides how a source sounds, apart from the source itself.
struct Scene {
  struct NamedEffect {
    BusId bus;
    EffectSettings settings;
  };

  Format format;
  Listener listener{};
  std::map<std::string, NamedEffect> effects{};
};

// Updates the speed, pans and routes of `mix`, for a sound with that many channels and that sample rate.
void route(const SourceParams& params, std::size_t channels, int rate, const Scene& scene, VoiceMix& mix);

}  // namespace coinop::dsp
