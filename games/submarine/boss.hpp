// The fight that every boss shares. It hovers, shows an attack, makes it, and roars at each third of its health. Where
// an attack will go is fixed as its warning begins, so the marks on the screen never lie.
#pragma once

#include <coinop/chance_bag.hpp>
#include <coinop/entities.hpp>

#include <vector>

#include "submarine/boss_plans.hpp"

namespace submarine {

// A crab's claw or a wyrm's coil. Its boss moves it.
struct Limb {
  static constexpr std::string_view kind = "boss";

  Body body{};
  float radius = 0;
  bool is_armored = false;

  coinop::Circle shape() const { return {body.position, radius}; }
};

class Boss {
 public:
  enum class State : std::uint8_t { arrive, hover, warn, strike, roar, sink };

  static constexpr std::string_view kind = "boss";
  static constexpr int weak_spot_factor = 3;
  static constexpr float warn_seconds = 1.2F;
  static constexpr float sink_seconds = 2.4F;
  static constexpr float wall_gap = 170;

  explicit Boss(const BossPlan& plan);

  void grow_limbs(Sea& sea);
  void update(const coinop::Ref<Boss>& self, Sea& sea, float dt);
  // False if it shrugs the blow off, as it does while it roars or sinks.
  bool hurt(Sea& sea, int damage);
  // Drops its attack and swims back to its post.
  void withdraw();

  const BossPlan& plan() const { return plan_; }
  State state() const { return state_.state(); }
  float state_age() const { return state_.age(); }
  Attack attack() const { return attack_; }
  bool warns_of(Attack attack) const { return state_.is(State::warn) && attack_ == attack; }
  bool strikes_with(Attack attack) const { return state_.is(State::strike) && attack_ == attack; }
  bool is_attacking() const { return state_.is(State::warn) || state_.is(State::strike); }
  // The kraken's weak spot is its eye, which opens only to attack.
  bool is_exposed() const { return plan_.beast != Beast::kraken || is_attacking(); }
  // From 1 to `boss_phases`.
  int phase() const { return phase_; }
  int health() const { return health_; }
  float since_hurt() const { return body.age - hurt_at_; }
  // 1 for right and -1 for left.
  float facing() const { return facing_; }
  std::span<const coinop::Ref<Limb>> limbs() const { return limbs_; }

  coinop::Circle shape() const { return {body.position, plan_.radius}; }
  coinop::Circle weak_spot() const;
  Vec2 mouth() const { return body.position + plan_.mouth; }

  // Where the submarine was as the warning began.
  Vec2 aim() const { return aim_; }
  // The way from there to open water: 1 for down and -1 for up.
  float roomy_side() const { return aim_.y < screen.center().y ? 1 : -1; }
  Rect lane() const;
  Vec2 beam_end() const;
  int fan_size() const { return 1 + 2 * phase_; }
  Vec2 fan_way(int index) const;
  // `along` runs from 0 to 1 through the sweep.
  Vec2 flame_way(float along) const;
  float wall_gap_depth(int index) const;
  // The depth of a coil or an ambush at `x`.
  float wave_depth(float x) const;

  Body body;
  coinop::Collider weak_spot_collider{};

 private:
  void hover(Sea& sea, float dt);
  void warn(Sea& sea, float dt);
  void strike(Sea& sea, float dt);
  void cross(float dt);
  void sink(const coinop::Ref<Boss>& self, Sea& sea);
  bool roar_if_due(Sea& sea);
  bool is_crossing() const { return strikes_with(Attack::coil) || strikes_with(Attack::ambush); }
  void glide_to(Vec2 goal, float speed, float dt);
  Vec2 claw_goal(float side) const;
  Vec2 coil_place(float index) const;
  void move_limbs(float dt);

  BossPlan plan_;
  int health_ = plan_.health;
  int phase_ = 1;
  coinop::StateMachine<State> state_{State::arrive};
  coinop::ChanceBag<Attack> attacks_;
  std::vector<coinop::Ref<Limb>> limbs_;
  Attack attack_ = Attack::spit;
  Vec2 aim_;
  int volleys_ = 0;
  float facing_ = -1;
  float sway_ = 0;  // the lure's clock, which stops while it aims
  float hurt_at_ = -1;
};

}  // namespace submarine
