// Decides what comes, and when.
#pragma once

#include <coinop/chance_bag.hpp>

#include <vector>

#include "starpath/rules/rulebook.hpp"

namespace starpath {

class Field;

class Director {
 public:
  static constexpr float round_seconds = 22;
  static constexpr float resource_seconds = 16;
  static constexpr float attack_seconds = 30;
  static constexpr int most_points = 1000;

  struct Arrival {
    float time;
    const EnemyKind* kind;
  };

  // What a round may spend on enemies.
  static int points(int round);
  // What enemies' HP is multiplied by under the classic rules.
  static float toughness(int round);
  // The latest first.
  static std::vector<Arrival> plan(int round, int budget, const Rulebook& rules, coinop::Random& random);

  // `sp_share` multiplies the weight of skill points among resources.
  explicit Director(float sp_share);

  void update(Field& field);
  float round_age() const { return round_age_; }

 private:
  void begin_round(Field& field);
  void plan_wave(Field& field);
  bool is_round_over(Field& field);
  void end_round(Field& field);
  void work_undertow(Field& field);

  std::vector<Arrival> arrivals_;
  coinop::ChanceBag<Resource> resources_;
  bool has_begun_ = false;
  float round_age_ = 0;
  float wave_age_ = 0;  // a guardian's round has as many waves as it lasts for
  float calm_ = 0;      // seconds since the guardian fell
  int hits_before_ = 0;
  int unhurt_rounds_ = 0;
  coinop::Vec2 haunt_;  // about where the ship has been of late
  float lingering_ = 0;
  float undertow_force_ = 1;
  float resource_clock_ = 0;
  float attack_clock_ = attack_seconds;
};

}  // namespace starpath
