// One level being played. It knows nothing of pictures, sounds or the score.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "platformer/owl.hpp"
#include "platformer/things.hpp"

namespace platformer {

struct Happening {
  enum class What : std::uint8_t {
    jumped,
    landed,
    sprang,
    coin,
    bumped,
    smashed,
    defeated,
    thudded,
    gate_moved,
    crumbled,
    dashed,
    fluttered,
    cracked,
    shattered,
    screeched,
    slammed,
    struck,
    checkpoint,
    gem,
    gloves,
    died,
    cleared,
  };

  What what;
  Vec2 place{};
  Kind kind = Kind::player;  // of the thing that it happened to
};

// A copy plays on by itself, so the bot can try a move in it.
class Stage {
 public:
  enum class State : std::uint8_t { playing, lost, cleared };

  explicit Stage(Level level);

  void update(const Controls& controls);
  // Puts the hero back at the last checkpoint, and every box where it began.
  void respawn();

  const Level& level() const { return *level_; }
  const coinop::Solids& solids() const { return solids_; }
  const Things& things() const { return things_; }
  const Hero& hero() const { return hero_; }
  const Owl* owl() const { return owl_ ? &*owl_ : nullptr; }
  State state() const { return state_.state(); }
  float state_age() const { return state_.age(); }
  double time() const { return static_cast<double>(updates_) / coinop::updates_per_second; }
  // The time that the level has taken, which stops when it is cleared.
  int hundredths() const;
  Vec2 checkpoint() const { return checkpoint_; }
  int respawns() const { return respawns_; }
  // From enemies, for a moment after a respawn.
  bool is_shielded() const { return respawns_ > 0 && !state_.has_lasted(1.5F); }
  int coins() const { return coins_; }
  int gems() const { return gems_; }
  // The sign that the hero stands by, or null.
  const Thing* sign() const { return sign_; }
  // In the last update.
  std::span<const Happening> happenings() const { return happenings_; }
  bool has_happened(Happening::What what) const;

  // Whether a hero here is on a hazard, or has fallen off the map.
  bool is_deadly(const Body& body) const;

 private:
  using What = Happening::What;

  void add(const Thing& thing);
  coinop::Solid add_wall(const Rect& area);
  coinop::Solid add_ledge(const Rect& area);
  void add_box(const Thing& thing);

  void move_lifts();
  void move_boxes();
  void move_walkers();
  void work_gates();
  void work_crumbles();
  void move_icicles();
  void move_avalanches();
  void move_owl(Owl& owl);
  void move_hero(const Controls& controls);

  void bump(coinop::Solid solid);
  void ram(coinop::Solid solid);
  void touch_fixtures();
  void touch(const coinop::Ref<Fixture>& ref, Fixture& fixture);
  void touch_enemies();
  void touch_owl(Owl& owl);
  void hurt_by(const Rect& area);
  bool stomps(const Body& enemy, bool can_be_stomped);
  void defeat_walkers_in(const Rect& area);
  void take_coin(Vec2 place, Kind from);
  void end(State state);
  void note(What what, Vec2 place, Kind kind = Kind::player) { happenings_.push_back({what, place, kind}); }

  std::shared_ptr<const Level> level_;  // its things point into this
  coinop::Solids solids_;
  Things things_;
  Hero hero_;
  std::optional<Owl> owl_;
  coinop::StateMachine<State> state_;
  Vec2 checkpoint_;
  std::int64_t updates_ = 0;
  std::int64_t timed_updates_ = 0;
  int respawns_ = 0;
  int coins_ = 0;
  int gems_ = 0;
  bool has_exit_ = false;  // or an owl
  const Thing* sign_ = nullptr;
  std::vector<Happening> happenings_;
};

}  // namespace platformer
