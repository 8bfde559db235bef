// The bot. It follows the level's route, or one that it plans, and rehearses each move before it makes it.
#pragma once

#include <optional>
#include <vector>

#include "platformer/rehearsal.hpp"

namespace platformer {

// One pilot serves one stage.
class Pilot {
 public:
  struct Style {
    bool hurries = false;   // it dashes wherever it safely can, and not only where it must
    bool explores = false;  // it takes the route's detours
    float pace = 1;         // the share of full walking speed that it uses
  };

  // A person's, at this moment.
  struct Limits {
    int reaction = 0;  // in updates
    float error = 0;   // from -1 to 1, which are a newcomer's worst
  };

  Pilot() = default;
  explicit Pilot(const Style& style) : style_(style) {}

  // Call before each update.
  Controls steer(const Stage& stage) { return steer(stage, {0, 0}); }
  Controls steer(const Stage& stage, const Limits& limits);
  // Whether it has lost the level's route, and would press retry.
  bool is_stuck(const Stage& stage) const;

 private:
  void keep_up(const Stage& stage);
  Rehearsal choose(const Rehearsal& start, const Limits& limits);
  std::optional<Rehearsal> go_on(const Rehearsal& start) const;
  std::optional<Rehearsal> rejoin(const Rehearsal& start);
  Rehearsal within(const Limits& limits, const Rehearsal& start, Rehearsal plan);

  Style style_;
  std::vector<Step> route_;
  std::size_t step_ = 0;
  std::vector<Rehearsal::Beat> beats_;  // to come, last first
  std::size_t step_after_beats_ = 0;
  std::optional<float> post_;  // where it stood when it began to stall
  double deadline_ = 0;        // for this step, on the stage's clock
  int respawns_ = -1;
  Vec2 checkpoint_;
  std::size_t checkpoint_step_ = 0;       // in the level's route
  std::optional<std::size_t> looked_at_;  // the last step that it paused before
  bool planned_ = false;
  bool has_strayed_ = false;
};

}  // namespace platformer
