// One go at the game: the levels in turn, a time trial of one, the daily course, or a level of the player's own.
#pragma once

#include <coinop/cabinet.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "platformer/effects.hpp"
#include "platformer/hud.hpp"
#include "platformer/picker.hpp"
#include "platformer/pilot.hpp"
#include "platformer/view.hpp"

namespace platformer {

class Round {
 public:
  Round(coinop::Setup& setup, const coinop::Settings& settings);

  void update(coinop::Tick& tick);
  void draw(coinop::Canvas& canvas) const;
  void draw_rival(coinop::Canvas& canvas, const Round& rival) const;
  void draw_hud(coinop::Canvas& canvas, const coinop::Hud& hud) const;
  void report(coinop::Data& values) const;
  void autoplay(coinop::Bot& bot) const;

  std::int64_t score() const { return tally_.score; }
  bool is_over() const { return phase_.is(Phase::over); }
  bool has_won() const { return is_over() && scene_->stage.state() == Stage::State::cleared; }
  // A time trial keeps times and not scores, since the scores of different levels cannot be compared.
  bool is_practice() const { return !has_lives(); }

 private:
  enum class Mode : std::uint8_t { adventure, time_trial, daily, own_level };
  // The iris closes on the hero between one try or level and the next.
  enum class Phase : std::uint8_t { picking, playing, closing, over };

  struct Scene {
    Scene(coinop::Assets& assets, const Art& art, Level level, const Pilot::Style& style)
        : stage(std::move(level)), view(assets, art, stage), pilot(style) {
      trail.follow(stage);
    }

    Stage stage;
    View view;
    mutable Pilot pilot;  // the bot's memory, which is no part of the game
    Ghost trail;          // this run
    std::optional<Ghost> ghost;
    std::optional<int> best_before;  // the level's best time when this run began
  };

  bool has_lives() const { return mode_ == Mode::adventure || mode_ == Mode::daily; }
  const MedalTimes* medal_times() const;
  std::optional<int> next_level() const;
  // For clearing the level at this moment.
  int bonus() const;

  void load(int number);
  void begin(coinop::Saves& saves);
  void pick(coinop::Tick& tick);
  void count(coinop::Tick& tick);
  void finish_level(coinop::Saves& saves);
  void watch_for_an_end();
  bool has_ended() const;
  void go_on(coinop::Saves& saves);
  void draw_iris(const coinop::Canvas& canvas) const;

  std::optional<std::string> own_level_;
  Mode mode_ = Mode::adventure;
  bool shows_ghost_;
  const coinop::Input* input_;
  coinop::Assets pixels_;  // keeps pixels square at any size of window
  coinop::Theme theme_;
  Art art_;
  Effects effects_;
  std::vector<MedalTimes> medals_;
  std::vector<int> daily_course_;
  std::optional<Progress> progress_;  // the daily course and an own level have none
  std::optional<Picker> picker_;
  std::unique_ptr<Scene> scene_;
  coinop::StateMachine<Phase> phase_{Phase::playing};
  Tally tally_;
  int number_ = 1;
  bool wants_retry_ = false;
};

}  // namespace platformer
