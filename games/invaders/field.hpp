// One player's game of Invaders, with no drawing, sound or devices. Time is counted in frames.
#pragma once

#include <coinop/random.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "invaders/bombs.hpp"
#include "invaders/defences.hpp"
#include "invaders/gunner.hpp"
#include "invaders/masks.hpp"
#include "invaders/rack.hpp"
#include "invaders/saucer.hpp"

namespace invaders {

struct Controls {
  int direction = 0;  // -1 is left, 1 right
  bool fire = false;  // a fresh press
};

// Something to see or hear.
struct Happening {
  enum class Kind : std::uint8_t {
    note,
    shot,
    shot_burst,
    bomb_burst,
    shield_hit,
    invader_killed,
    saucer_hit,
    gunner_lost,
    gunner_arrived,
    wave_cleared,
    life_won,
  };

  Kind kind{};
  Vec2 place{};  // its middle
};

// What a shot leaves. The gunner cannot fire until it has faded.
struct Blast {
  static constexpr int frames = 16;

  Vec2 position{};
  bool killed = false;  // an invader, which holds up the march
  int age = 0;
};

struct Start {
  int wave = 1;
  std::int64_t score = 0;
  int lives = 3;
  Rules rules = machine_rules;
  // The seed of a daily run, which leaves gaps in each rack and changes the order of its bombs.
  std::optional<std::uint64_t> variation{};
};

class Field {
 public:
  static constexpr int bonus_life_score = 1500;
  static constexpr int truce_frames = 48;  // after the gunner appears, before the first bomb
  static constexpr int frames_between_waves = 90;
  static constexpr int notes = 4;
  static constexpr int varied_rack = 45;  // its invaders, in a daily run

  explicit Field(Masks masks, const Start& start = {});

  void update(const Controls& controls);
  // Ends a turn. The rack, the shields, the score, the lives and the wave stay for the next, and the rest starts
  // afresh.
  void set_aside();
  // The invader that a shot in `area` would strike, if the rack stood so.
  std::optional<std::size_t> invader_in(const Rect& area, const Rack& rack) const;

  // These change the field without scoring, to set a scene.
  Rack& rack() { return rack_; }
  Bombs& bombs() { return bombs_; }

  const Rack& rack() const { return rack_; }
  const Bombs& bombs() const { return bombs_; }
  const Defences& defences() const { return defences_; }
  const Gunner& gunner() const { return gunner_; }
  const std::optional<Shot>& shot() const { return shot_; }
  const std::optional<Blast>& blast() const { return blast_; }
  const std::optional<Saucer>& saucer() const { return saucer_; }
  // Of the last update.
  const std::vector<Happening>& happenings() const { return happenings_; }
  // The last of the march's notes to sound, from 0.
  int note() const { return note_; }
  const Rules& rules() const { return rules_; }
  std::int64_t score() const { return score_; }
  int lives() const { return lives_; }
  int wave() const { return wave_; }
  bool can_fire() const { return gunner_.ready() && !shot_ && !blast_ && rack_.alive() > 0; }
  bool is_over() const { return gunner_.state() == Gunner::State::gone; }

 private:
  void vary(coinop::Random random);
  void move_gunner(int direction);
  void move_shot(bool fire);
  void end_shot();
  bool strike_saucer(const Shot& shot);
  bool strike_invader(const Shot& shot);
  bool strike_obstacle(const Shot& shot);
  void march();
  void take_turn(BombKind kind);
  bool fly_saucer();
  void step_bomb(Bomb& bomb);
  void bomb_gunner();
  bool hits_gunner(const Bomb& bomb) const;
  void burst(Bomb& bomb);
  void lose_gunner(int lives_left);
  void await_wave();
  void earn(int points);
  void tell(Happening::Kind kind, const Rect& subject) { happenings_.push_back({kind, subject.center()}); }

  Masks masks_;
  Rules rules_;
  std::optional<std::uint64_t> variation_;
  int wave_;
  std::int64_t score_;
  int lives_;
  Rack rack_{wave_};
  Defences defences_{masks_.shield};
  std::size_t skipped_columns_ = 0;
  Bombs bombs_;
  Gunner gunner_{rules_};
  std::optional<Shot> shot_;
  std::optional<Blast> blast_;
  std::optional<Saucer> saucer_;
  std::vector<Happening> happenings_;
  int turn_ = 0;
  bool rolling_rests_ = false;  // it lets one turn pass after each burst
  int note_ = notes - 1;
  int until_note_ = 0;
  int shots_ended_ = 0;
  int saucer_wait_ = 0;
  bool saucer_due_ = false;
  int since_cleared_ = 0;
};

}  // namespace invaders
