// The campaign: it runs each dive's script, then its boss and its tally, and after the fourth the ending.
#pragma once

#include <vector>

#include "submarine/formations.hpp"

namespace submarine {

// What a dive earned.
struct Tally {
  static constexpr int points_a_percent = 100;
  static constexpr int unscathed_points = 5000;

  int hunted = 0;  // the percentage of its waves' creatures that were killed
  bool unscathed = false;

  int points() const { return hunted * points_a_percent + (unscathed ? unscathed_points : 0); }
};

class Campaign {
 public:
  enum class Stage : std::uint8_t { briefing, lull, attack, boss, tally, ending };

  static constexpr float briefing_seconds = 3;
  static constexpr float tally_seconds = 6;
  static constexpr float lamp_seconds = 6.5F;  // when, in the ending, the lighthouse is lit
  static constexpr float ending_seconds = 15;
  static constexpr int points_a_life = 5000;

  // A later first wave starts with the weapon that a player who has missed nothing would have. One past the end is
  // the last boss.
  Campaign(Sea& sea, std::uint64_t seed, int first_wave = 1);

  // Call after the sea's own update. It waits while the submarine is lost.
  void update(Sea& sea, float dt);

  Progress progress() const;
  Stage stage() const { return stage_.state(); }
  float stage_age() const { return stage_.age(); }
  const DiveScript& dive() const { return dive_script((wave_ - 1) / waves_a_dive); }
  const Tally& tally() const { return tally_; }
  // Empty while there is none.
  std::string_view hint() const;
  // How far the screen has faded between two dives, from 0 to 1.
  float darkness() const;
  bool is_won() const { return stage_.is(Stage::ending) && stage_.has_lasted(ending_seconds); }

 private:
  const WaveScript& script() const;
  bool is_boss_wave() const { return wave_ % waves_a_dive == 0; }
  void begin_dive(Sea& sea);
  void begin_wave(Sea& sea);
  void attack(Sea& sea);
  void end_dive(Sea& sea);

  coinop::Random random_;
  int wave_;
  int first_wave_ = wave_;
  coinop::StateMachine<Stage> stage_{Stage::briefing};
  std::vector<Launcher> launchers_;
  float age_ = 0;
  int sent_ = 0;
  int kills_before_ = 0;
  int losses_before_ = 0;
  Tally tally_;
  bool is_lamp_lit_ = false;
};

}  // namespace submarine
