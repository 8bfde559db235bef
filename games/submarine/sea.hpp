// The rules: what meets what, the score and the lives. It knows nothing of pictures, sound or keys.
#pragma once

#include <coinop/collision_world.hpp>

#include <optional>
#include <variant>
#include <vector>

#include "submarine/boss.hpp"
#include "submarine/weapons.hpp"

namespace submarine {

// Something in the last update that is worth a sight or a sound.
struct Happening {
  enum class Kind : std::uint8_t {
    shot,
    kill,
    wound,
    squad_sunk,
    charge,
    lurk,
    creature_fired,
    lance_struck,
    mine_blown,
    pearl_taken,
    gift_taken,
    upgraded,
    shield_lost,
    sub_lost,
    sub_arrived,
    wave_began,
    bonus,
    lamp_lit,
    boss_hit,
    weak_spot_hit,
    boss_unhurt,
    boss_warned,
    boss_spat,
    boss_lunged,
    boss_beamed,
    boss_roared,
    boss_beaten,
    boss_burst,
    boss_gone,
  };

  Kind kind = Kind::shot;
  Vec2 position{};
  int points = 0;
};

class Sea {
 public:
  using Things = coinop::Entities<Sub, Boss, Limb, Torpedo, Creature, Jellyfish, Mine, Orb, Lance, Pickup>;

  static constexpr int first_lives = 3;
  static constexpr int max_lives = 6;
  static constexpr float restart_seconds = 1;
  static constexpr float grace_seconds = 2;
  static constexpr float salvo_seconds = 8;
  static constexpr float chain_seconds = 2.5F;
  static constexpr int kills_a_step = 5;
  static constexpr int max_multiplier = 5;

  explicit Sea(std::uint64_t seed, const Rules& rules = classic_rules);
  // Its timers point back to it.
  Sea(const Sea&) = delete;
  Sea& operator=(const Sea&) = delete;

  void update(const Controls& controls, float dt);

  template <class Thing>
  coinop::Ref<Thing> add(Thing thing) {
    coinop::Ref<Thing> added = things_.add(std::move(thing));
    added->body.collider = world_.add(added->shape(), Thing::kind, added, added);
    return added;
  }
  coinop::Ref<Boss> summon_boss(const BossPlan& plan);
  // Returns a number for `size` creatures to share. Killing them all earns a bonus.
  int enlist_squad(int size);
  // Raises the weapon to `level` if it is lower. From then on, no loss takes it below that.
  void issue_weapon(int level);
  void award(Happening::Kind kind, Vec2 position, int points);

  const Rules& rules() const { return *rules_; }
  const Things& things() const { return things_; }
  const Sub* sub() const { return sub_.get(); }
  const Boss* boss() const { return boss_.get(); }
  // Where the submarine is, or last was.
  Vec2 prey() const { return prey_; }
  const std::vector<Happening>& happenings() const { return happenings_; }
  std::int64_t score() const { return score_; }
  int lives() const { return lives_; }
  int weapon() const { return weapon_; }
  int kills() const { return kills_; }
  int losses() const { return losses_; }
  bool is_over() const { return over_; }
  int multiplier() const { return std::min(1 + chain_ / kills_a_step, max_multiplier); }
  // From 1 just after a kill to 0 when the chain breaks.
  float chain_left() const { return timers_.remaining(chain_timer_) / chain_seconds; }

  // For the things that live in it.
  coinop::Random& random() { return random_; }
  coinop::Timers& timers() { return timers_; }
  void tell(const Happening& happening) { happenings_.push_back(happening); }
  void tow_sub(Vec2 velocity);
  void burn(Vec2 from, Vec2 to);
  void clear_dangers();
  // Leaves only the submarine.
  void clear_all();
  void reward_for(const Boss& boss);

 private:
  template <class... Kinds>
  using AnyOf = std::variant<coinop::Ref<Kinds>...>;
  using Owner = AnyOf<Sub, Boss, Limb, Torpedo, Creature, Jellyfish, Mine, Orb, Lance, Pickup>;
  using World = coinop::CollisionWorld<Owner>;

  struct Squad {
    int size;
    int kills = 0;
  };

  void launch_sub();
  void restart();
  void fire();
  void place_colliders();
  void resolve_torpedoes();
  void resolve_sub();
  void strike_boss(const Torpedo& torpedo, bool on_weak_spot);
  void wound(const coinop::Ref<Creature>& creature, int damage);
  void kill(const coinop::Ref<Creature>& creature);
  void blow_up(const coinop::Ref<Mine>& mine);
  void collect(const coinop::Ref<Pickup>& pickup);
  void harm_sub();

  const Rules* rules_;
  coinop::Random random_;
  Things things_;
  World world_;
  coinop::Timers timers_;
  coinop::ChanceBag<std::optional<Gift>> drops_;
  std::vector<Happening> happenings_;
  coinop::Ref<Sub> sub_;
  coinop::Ref<Boss> boss_;
  std::vector<Squad> squads_;
  Vec2 prey_ = rules_->start;
  std::int64_t score_ = 0;
  int lives_ = first_lives;
  int weapon_ = 1;
  int least_weapon_ = 1;
  int kills_ = 0;
  int losses_ = 0;
  int chain_ = 0;
  coinop::Timer chain_timer_;
  bool over_ = false;
};

}  // namespace submarine
