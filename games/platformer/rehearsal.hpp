// The bot's moves, tried in a copy of the stage and noted down to be played for real.
#pragma once

#include <vector>

#include "platformer/leg.hpp"
#include "platformer/stage.hpp"

namespace platformer {

class Rehearsal {
 public:
  struct Beat {
    Vec2 feet;  // before it
    Controls controls;
    std::size_t step;  // of the route
    Vec2 after{};
  };

  static constexpr int longest_leg = 900;
  static constexpr int time_to_dodge = 14;

  // `step` is the one to do next.
  Rehearsal(Stage stage, std::size_t step, float pace) : stage_(std::move(stage)), step_(step), pace_(pace) {}

  // These return whether it went well: the hero is alive, and did what was asked.
  bool play(Leg leg, int most_updates = longest_leg);
  // The next step, and as many more as it takes to reach a place where the hero can stay.
  bool follow(const std::vector<Step>& route, bool hurries);
  bool stand(int updates);
  // Whether the hero, left alone, would still have time to dodge. Nothing may be tried after this.
  bool ends_safely(int updates = time_to_dodge);
  // Plays another rehearsal's moves as a person would: the buttons come this many updates after the steering.
  void mistime(const Rehearsal& plan, int late);

  const Stage& stage() const { return stage_; }
  const std::vector<Beat>& beats() const { return beats_; }
  std::size_t step() const { return step_; }
  // Where the last beat leaves the hero.
  Vec2 landing() const { return beats_.back().after; }
  bool has_stomped() const { return stomped_; }

 private:
  void update(Controls controls);
  bool is_at(const Step& step) const;
  bool is_playing() const { return stage_.state() == Stage::State::playing; }
  bool is_alive() const { return stage_.state() != Stage::State::lost; }

  Stage stage_;
  std::vector<Beat> beats_;
  std::size_t step_;
  float pace_;
  bool stomped_ = false;
};

}  // namespace platformer
