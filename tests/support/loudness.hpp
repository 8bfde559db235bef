// A loudness meter for a game's sound, which needs no sound device and draws nothing. See docs/games.md.
//
//   EXPECT_THAT(loudness_of(asteroids::program(), 60, {.seed = 1}), has_standard_loudness());
#pragma once

#include <coinop/session.hpp>
#include <gmock/gmock.h>

#include <ostream>
#include <span>
#include <vector>

namespace coinop {

// Both are minus infinity for silence.
struct Loudness {
  double lufs = 0;  // the gated, integrated loudness of ITU-R BS.1770
  double peak = 0;  // the largest sample, in dBFS
};

void PrintTo(const Loudness& loudness, std::ostream* out);

// Measures interleaved stereo samples.
Loudness loudness_of(std::span<const float> samples, int rate);
// Returns a program's first seconds of sound while its bot plays, as interleaved stereo at 44.1 kHz. A save in
// `options` can choose a mode or a level.
std::vector<float> sound_of(const Program& program, int seconds, SessionOptions options = {});
// Measures what sound_of returns.
Loudness loudness_of(const Program& program, int seconds, SessionOptions options = {});

// Matches the level that every built-in game is mixed to: -20 LUFS give or take 1.2, with peaks under -1 dBFS.
testing::Matcher<Loudness> has_standard_loudness();

}  // namespace coinop
