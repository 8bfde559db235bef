// A boss in play. Its body and parts are ordinary enemies, which it leads through the moves of its GuardianKind.
#pragma once

#include <vector>

#include "starpath/rules/guardian_kind.hpp"
#include "starpath/stage/enemy.hpp"

namespace starpath {

class Guardian {
 public:
  static constexpr float arrival_seconds = 3;
  static constexpr float quick_seconds = 20;
  static constexpr float rage_tempo = 1.3F;

  // It marks the place where it will arrive.
  Guardian(Field& field, const GuardianKind& kind, bool has_key);

  void update(Field& field);
  // What goes under its body.
  void draw(const Brush& brush) const;

  const GuardianKind& kind() const { return *kind_; }
  // Null before it has arrived, and once it is beaten.
  const Enemy* body() const { return body_.get(); }
  bool is_beaten() const { return is_beaten_; }
  // Seconds since its arrival, so below 0 at first.
  float age() const { return age_; }
  // Above 0 once the fight has gone on too long, and growing: it adds this share to all damage.
  float rage() const { return rage_; }
  // What it adds to the velocity of a ship at `place`, as a share of the ship's speed.
  coinop::Vec2 pull_at(coinop::Vec2 place) const;

 private:
  const Move& move() const { return kind_->phases[phase_].moves[move_]; }
  void begin_phase(Field& field, std::size_t phase);
  void begin_move(Field& field, std::size_t index);
  void act(Field& field);
  void steer(Field& field);
  void lead_parts(Field& field);
  void fall(Field& field);

  const GuardianKind* kind_;
  coinop::Ref<Enemy> body_;
  std::vector<coinop::Ref<Enemy>> parts_;
  coinop::Vec2 goal_;
  coinop::Vec2 place_;  // of the body, kept for when it has gone
  std::size_t phase_ = 0;
  std::size_t move_ = 0;
  float clock_ = 0;  // of the move
  float age_ = -arrival_seconds;
  float rage_ = 0;
  int hits_before_;
  bool has_key_;
  bool has_arrived_ = false;
  bool has_acted_ = false;
  bool is_beaten_ = false;
};

}  // namespace starpath
