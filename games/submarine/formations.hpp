// Turns one cue of a script into things in the sea.
#pragma once

#include "submarine/dives.hpp"
#include "submarine/sea.hpp"

namespace submarine {

class Launcher {
 public:
  Launcher(const Cue& cue, std::uint64_t seed) : cue_(&cue), random_(seed) {}

  // Sends whatever is due by `time`, in seconds from the start of the wave. Returns how many creatures that was.
  int update(Sea& sea, float time);
  bool is_done() const { return sent_ == cue_->count; }

 private:
  void send(Sea& sea);
  void send_creature(Sea& sea, float depth, float setback = 0) const;
  void send_curtain(Sea& sea, int gap);

  const Cue* cue_;
  coinop::Random random_;  // its own, so that a seed gives the same waves however they are played
  int sent_ = 0;
  float depth_ = random_.real(130, 440);
  std::optional<int> squad_;
};

}  // namespace submarine
