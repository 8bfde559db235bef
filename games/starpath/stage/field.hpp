// The world of one run. It knows nothing of devices: controls go in; sounds and jolts come out.
#pragma once

#include <coinop/game.hpp>
#include <coinop/particles.hpp>
#include <coinop/timers.hpp>

#include <algorithm>
#include <utility>
#include <variant>
#include <vector>

#include "starpath/stage/director.hpp"
#include "starpath/stage/draft.hpp"
#include "starpath/stage/effects.hpp"
#include "starpath/stage/enemy.hpp"
#include "starpath/stage/guardian.hpp"
#include "starpath/stage/hazard.hpp"
#include "starpath/stage/info_text.hpp"
#include "starpath/stage/pickup.hpp"
#include "starpath/stage/player.hpp"
#include "starpath/stage/shot.hpp"
#include "starpath/stage/zone.hpp"

namespace starpath {

namespace classes {
inline constexpr std::string_view player = "Player", shot = "Shot", enemy_shot = "EnemyShot", rock = "Rock",
                                  craft = "Craft", pickup = "Pickup";
}  // namespace classes

enum class Cue : std::uint8_t {
  shot,
  enemy_shot,
  charge,
  beam,
  blast,
  zap,
  hit,
  deflect,
  kill,
  big_kill,
  hurt,
  wreck,
  ammo,
  pickup,
  skill,
  attack,
  key,
  empty,
  cycle,
  round,
  alarm,
  promotion,
};

struct Noise {
  Cue cue;
  coinop::Vec2 position;
};

struct Jolt {
  float shake = 0;  // pixels
  float shake_seconds = 0;
  int flash_frames = 0;
  float slow = 1;  // the rate that time falls to
  float slow_seconds = 0;
  friend bool operator==(const Jolt&, const Jolt&) = default;
};

// What a body belongs to.
using Owner = std::variant<coinop::Ref<Player>, coinop::Ref<Enemy>, coinop::Ref<Shot>, coinop::Ref<Pickup>>;

class Field {
 public:
  static constexpr int max_things = 3000;

  // Without a director, nothing comes unless it is sent.
  Field(const Rulebook& rules, const Loadout& loadout, std::uint64_t seed, bool directed = true);
  Field(const Field&) = delete;
  Field& operator=(const Field&) = delete;
  ~Field() = default;

  // `seconds` is above 0, and less than a tick in slow motion.
  void update(const Controls& wishes, float seconds = coinop::Tick::dt);
  void draw(const Brush& brush) const;
  bool is_over() const { return coinop::has_reached(since_wreck_, 1); }

  // The ship's; once that is wrecked, a plain ship's.
  float stat(Stat stat) const { return player ? (*player)[stat] : Stats{}[stat]; }
  // What an enemy's HP, and all damage to the ship, is multiplied by.
  float toughness(const EnemyKind& kind) const;
  float ferocity() const;
  // In a newcomer's long edge guard, which also halves all damage.
  bool is_learning() const {
    return loadout.edge_guard > Loadout::short_guard && outcome.seconds < static_cast<float>(loadout.edge_guard);
  }
  // Takes away every enemy shot, pool, lance and strike.
  void clear_hazards();
  float pick(coinop::Range range) { return range.low == range.high ? range.low : random.real(range.low, range.high); }
  // Asked before each shot, pool or passive's deed, so that no data file can flood the field.
  bool take_room() { return std::exchange(room_, std::max(room_ - 1, 0)) > 0; }
  // Any but the first.
  const Attack& pick_attack();
  // One that is on the screen; the handle tests false if there is none.
  coinop::Ref<Enemy> pick_enemy(coinop::Vec2 from, float within);

  // Gives a mover a body, which takes its velocity in each update and goes when it dies.
  template <class Kind>
  void embody(const coinop::Ref<Kind>& mover, const coinop::Shape& shape, std::string_view kind,
              coinop::BodyOptions options) {
    options.position = mover->position;
    options.angle = mover->angle;
    options.velocity = mover->velocity;
    options.owner = mover;
    mover->body = physics.add(shape, kind, mover, options);
  }

  void sound(Cue cue, coinop::Vec2 position) { noises.push_back({cue, position}); }
  void jolt(const Jolt& jolt) { jolts.push_back(jolt); }
  void spray(coinop::Vec2 position, coinop::Color color, int fewest, int most, float speed = 150);
  void shatter(const Mover& mover, coinop::Color color);

  const Rulebook& rules;
  const Loadout loadout;
  const std::uint64_t seed;
  // For what comes in a round. It starts afresh with each, so that flights of one seed meet the same enemies.
  coinop::Random script;
  coinop::Random random;
  coinop::Random sparkle;
  coinop::Entities<Player, Enemy, Shot, Pickup, Zone, Hazard, Pop, PickupGlow, MuzzleFlash, CycleSweep, Charge, Mote,
                   BeamFlash, BlastFlash, Lightning, Ripple, InfoText>
      things;
  coinop::PhysicsWorld<Owner> physics;
  coinop::Timers timers;
  coinop::Particles trails;  // under all else
  coinop::Particles sparks;
  coinop::Ref<Player> player;
  std::optional<Director> director;
  std::optional<Guardian> guardian;  // from the start of its round to the end
  std::optional<Draft> draft;        // nothing moves while there is one
  float edge_guard;                  // seconds left in which the edge turns the ship back
  Outcome outcome;
  // Of the last update.
  Controls controls;
  float dt = coinop::Tick::dt;
  std::vector<Noise> noises;
  std::vector<Jolt> jolts;

 private:
  void take_class(const ShipClass& taken);
  void move_bodies();
  void settle_contacts();

  int room_ = max_things;
  double age_ = 0;
  double since_wreck_ = 0;
};

}  // namespace starpath
