// The campaign as a script: four dives of three waves, each a list of cues.
#pragma once

#include <array>
#include <span>

#include "submarine/creatures.hpp"
#include "submarine/progress.hpp"

namespace submarine {

inline constexpr int campaign_dives = 4;
inline constexpr int campaign_waves = campaign_dives * waves_a_dive;

enum class Formation : std::uint8_t {
  scatter,  // one by one, at any depth
  file,     // a squad, nose to tail
  wedge,    // a squad, in a V
  rank,     // abreast, spread over the whole depth
  chase,    // one by one, each at the submarine's depth
  curtain,  // walls of jellyfish, each with a gap
  narrows,  // the same, with a smaller gap
  mines,
  geysers,
  upgrade,  // carried by a goldfish, as a shield is
  shield,
};

struct Cue {
  float time;  // from the start of the wave
  Formation formation;
  int count = 1;
  Species species = Species::goldfish;  // for the first five formations
  std::string_view hint{};              // shown to explain something new
};

struct WaveScript {
  Place place;
  std::span<const Cue> cues;
};

struct DiveScript {
  std::string_view name;
  std::string_view story;
  std::string_view boss_hint;
  std::array<WaveScript, waves_a_dive - 1> waves;  // the boss waits in the place of the last
};

// `dive` is from 0.
const DiveScript& dive_script(int dive);

}  // namespace submarine
