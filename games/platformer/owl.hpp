// The last boss. It works through a script of attacks, each with a warning, and can be stomped while it lies dazed
// after a dive, or by the daring as it sweeps past. It has no randomness, so a fight can be practised and timed.
#pragma once

#include <coinop/state_machine.hpp>

#include <cstdint>
#include <span>
#include <vector>

#include "platformer/hero.hpp"

namespace platformer {

class Owl {
 public:
  enum class Act : std::uint8_t {
    asleep,
    soaring,
    stalking,
    aiming,
    diving,
    dazed,
    lining_up,
    sweeping,
    ruffling,
    beaten
  };

  // A quill that it threw, or a gust that runs along the floor.
  struct Missile {
    Body body{};
    Vec2 velocity{};
    bool is_gust = false;
  };

  static constexpr int hits_to_win = 6;
  static constexpr float dazed_seconds = 2.8F;

  // `home` is the middle of the floor of its arena.
  explicit Owl(Vec2 home);

  void update(Vec2 hero);
  void take_hit();
  // For the hero's next life. The fight goes back to the start of its present phase.
  void restart();

  Act act() const { return act_.state(); }
  float age() const { return act_.age(); }
  // Whether the act began in the last update.
  bool has_just_begun() const { return act_.age() == 0; }
  bool is_awake() const { return act() != Act::asleep; }
  bool is_harmful() const { return act() == Act::diving || act() == Act::sweeping; }
  bool is_exposed() const { return act() == Act::dazed || act() == Act::sweeping; }
  int hits() const { return hits_; }
  float facing() const { return facing_; }
  const Body& body() const { return body_; }
  Vec2 feet() const { return feet_of(body_.box); }
  std::span<const Missile> missiles() const { return missiles_; }
  // The space that it flies in.
  Rect arena() const { return standing_at(home_, {14 * tile, 10 * tile}); }

 private:
  void act_out(Vec2 hero);
  void begin_attack(Vec2 hero);
  // Returns whether it has arrived.
  bool fly_to(Vec2 place, float speed);
  void land();
  void throw_quills(Vec2 hero);
  void move_missiles();

  Vec2 home_;
  Body body_;
  coinop::StateMachine<Act> act_;
  std::vector<Missile> missiles_;
  std::size_t attacks_ = 0;  // since the last hit
  int hits_ = 0;
  float facing_ = -1;
};

}  // namespace platformer
