// The player's ship.
#pragma once

#include <vector>

#include "starpath/stage/loadout.hpp"
#include "starpath/stage/mover.hpp"

namespace starpath {

struct Controls {
  float turn = 0;  // from -1, left, to 1
  bool boost = false;
  bool brake = false;
};

// What hurt the ship, as the two halves of a sentence.
struct Blow {
  std::string_view how = "Wrecked";
  std::string_view who{};
};

class Player : public Mover {
 public:
  static constexpr float base_radius = 12;
  static constexpr float base_speed = 100;
  static constexpr float acceleration = 100;
  static constexpr float base_turn = 1.66F * coinop::pi;
  static constexpr float cycle_seconds = 5;
  static constexpr float heavy_damage = 30;

  static coinop::Ref<Player> launch(Field& field, const Loadout& loadout);
  Player(const Loadout& loadout, const Attack& attack);

  void update(Field& field);
  void draw(const Brush& brush) const;

  void hit(Field& field, float damage = 10, const Blow& blow = {});
  // As hit(), but at most twice a second: for what the ship stays inside.
  void burn(Field& field, float damage, const Blow& blow);
  // Healing by a passive, which draws on the round's repair.
  void mend(Field& field, float amount);
  void restock_repair() { repaired_ = 0; }
  // Takes a class's gift, and starts again from a standstill.
  void promote(const Gift& gift);
  // These take either sign, and keep within 0 and the ship's most. At 0 HP the ship is wrecked.
  void add_hp(Field& field, float amount);
  void add_ammo(float amount);
  void add_boost(float amount);
  // With full ammo.
  void set_attack(const Attack& attack);
  // Fires the present attack, turned by `offset`, for no ammo. False if it found nothing to fire at.
  bool fire_attack(Field& field, float offset = 0) const;
  // `stats` must outlast the effect. Giving the same again renews it, and does not stack.
  void affect(const Stats& stats, float seconds);
  // Gives each chance that waits for this event its roll.
  void notice(Field& field, Event event, coinop::Vec2 where);

  float operator[](Stat stat) const { return stats_[stat]; }
  const Attack& attack() const { return *attack_; }
  float hp() const { return hp_; }
  float repair_left() const { return std::max(stats_[Stat::repair] - repaired_, 0.0F); }
  int lives() const { return static_cast<int>(stats_[Stat::lives]) - lives_spent_; }
  bool is_phased() const { return stats_[Stat::damage_taken] == 0; }
  bool can_phase() const { return while_boosting_[Stat::damage_taken] == 0; }
  float ammo() const { return ammo_; }
  float boost() const { return boost_; }
  float cycle() const { return cycle_ / cycle_seconds; }
  float speed() const { return speed_; }
  bool is_boosting() const { return boosting_; }
  bool is_boost_locked() const { return boost_lock_ > 0; }
  bool is_invincible() const { return invincible_ > 0; }
  bool is_visible() const;

 private:
  struct Chance {
    const Trigger* trigger;
    int ranks;
    float clock = 0;
  };
  struct Influence {
    const Stats* stats;
    float left;
  };

  void accept(const Gift& gift, int ranks);
  void reckon_stats(float dt);
  float throttle(const Controls& controls, float dt);
  void shoot(Field& field);
  void run_clocks(Field& field);
  void roll(Field& field, const Chance& chance, coinop::Vec2 where);
  void leave_trail(Field& field) const;
  void turn_back(Field& field);
  void wreck(Field& field);

  const Ship* ship_;
  const Attack* attack_;
  Stats always_;
  Stats while_boosting_;
  Stats stats_;  // in this update
  std::vector<Chance> chances_;
  std::vector<Influence> influences_;
  float hp_ = 0;
  float repaired_ = 0;  // in this round
  int lives_spent_ = 0;
  Blow last_blow_;
  float ammo_ = 0;
  float boost_ = 0;
  float speed_ = 0;
  float reload_ = 0;
  float cycle_ = 0;
  float boost_lock_ = 0;
  float invincible_ = 0;
  float since_hit_ = 0;
  float since_burn_ = 1;
  bool boosting_ = false;
};

}  // namespace starpath
