// The classic mode: endless waves of the tutorial's creatures, each a little thicker than the last.
#pragma once

#include "submarine/progress.hpp"
#include "submarine/sea.hpp"

namespace submarine {

struct WavePlan {
  int zone = 0;       // from 0, the shallows
  int boss_rank = 0;  // 0 for none
  int creatures = 0;
  float gap = 0;         // seconds between creatures
  float hazard_gap = 0;  // 0 for no hazards
};

WavePlan plan_of(int wave);

class Waves {
 public:
  enum class Stage : std::uint8_t { lull, attack, mop_up };

  explicit Waves(int first = 1) : number_(first) {}

  // Call after the sea's own update. It waits while the submarine is lost.
  void update(Sea& sea, float dt);

  int number() const { return number_; }
  Progress progress() const;

 private:
  enum class Hazard : std::uint8_t { jellyfish, mines, school };

  void send(Sea& sea);
  void send_hazard(Sea& sea);

  int number_;
  int first_ = number_;
  WavePlan plan_ = plan_of(number_);
  coinop::StateMachine<Stage> stage_{Stage::lull};
  coinop::ChanceBag<Species> species_{{Species::squid, 2}, {Species::shark, 2}, {Species::swordfish, 2}};
  coinop::ChanceBag<Hazard> hazards_{{Hazard::jellyfish, 3}, {Hazard::mines, 2}, {Hazard::school, 2}};
  int sent_ = 0;
  int hazards_sent_ = 0;
  float age_ = 0;
};

}  // namespace submarine
