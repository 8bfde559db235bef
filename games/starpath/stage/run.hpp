// One flight, from launch to wreck: the field with its controls, sound, HUD and screen effects. It is a game
// in its own right, and depends only on its seed, its loadout and its input, so it can be saved, watched and raced.
#pragma once

#include <coinop/round.hpp>

#include <memory>

#include "starpath/stage/loadout.hpp"

namespace starpath {

// For the game's Config.
std::vector<coinop::Action> flight_actions();
// For saved runs.
coinop::CabinetRound flight_rules(const coinop::Config& config);

class Run {
 public:
  // Its one argument is Loadout::data(), as JSON.
  explicit Run(coinop::Setup& setup);
  ~Run();
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  // It may go on once the run is over: the wreckage drifts.
  void update(coinop::Tick& tick);
  void draw(const coinop::Canvas& canvas) const;
  void draw_rival(const coinop::Canvas& canvas, const Run& rival) const;
  void report(coinop::Data& values) const;
  void autoplay(coinop::Bot& bot) const;

  // From a second after the wreck.
  bool is_over() const;
  // So far.
  const Outcome& outcome() const;
  std::int64_t score() const { return outcome().score; }

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace starpath
