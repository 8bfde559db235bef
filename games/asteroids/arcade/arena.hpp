// The arcade rules of Asteroids, for one player or two, with no drawing, sound or devices. arena.cpp runs the waves,
// ships.cpp the players' ships, and combat.cpp the hazards and what hits them.
#pragma once

#include <span>
#include <vector>

#include "asteroids/arcade/player.hpp"
#include "asteroids/arcade/waves.hpp"
#include "asteroids/happening.hpp"

namespace asteroids {

struct ArenaOptions {
  std::uint64_t seed = 0;
  int players = 1;
  int first_wave = 1;  // each wave that is skipped gives an upgrade
};

class Arena {
 public:
  enum class Phase : std::uint8_t { fighting, cleared, choosing };

  static constexpr float dt = coinop::Tick::dt;
  static constexpr float arrival = 1;  // for which a wave's hazards are ghosts
  static constexpr float boss_arrival = 2;
  static constexpr float respawn_delay = 1.5F;
  static constexpr float cleared_time = 1.5F;
  static constexpr float choice_delay = 0.5F;  // so that a player who is still firing does not take a card unseen
  static constexpr float choice_time = 15;

  static constexpr int updates_in(float seconds) { return static_cast<int>(seconds * coinop::updates_per_second); }

  explicit Arena(const ArenaOptions& options);

  // Takes the controls of each player.
  void update(std::span<const Controls> controls);

  std::span<const Player> players() const { return players_; }
  const coinop::Pool<Hazard>& hazards() const { return hazards_; }
  const coinop::Pool<Shot>& shots() const { return shots_; }
  const coinop::Pool<Gem>& gems() const { return gems_; }
  // Of the last update.
  const std::vector<Happening>& happenings() const { return happenings_; }
  // Before the first update, it is the wave before the first.
  int wave() const { return wave_; }
  float pace() const { return arcade_pace(wave_); }
  Phase phase() const { return phase_; }
  float phase_time() const { return phase_time_; }
  float time() const { return time_; }
  // From 1 down to 0, which it also is in a wave without a boss.
  float boss_health() const;
  std::int64_t score() const;
  // Once the last ship has had time to burn.
  bool is_over() const;
  // Where one of a player's satellites is, from their ship.
  Vec2 satellite_offset(int satellite) const;

  // What the hazards' behaviours work with. A reference to a hazard is good until that hazard is removed.
  std::span<Player> players() { return players_; }
  coinop::Pool<Hazard>& hazards() { return hazards_; }
  coinop::Pool<Shot>& shots() { return shots_; }
  coinop::Pool<Gem>& gems() { return gems_; }
  coinop::Random& random() { return random_; }
  void note(const Happening& happening) { happenings_.push_back(happening); }
  // A size of 0 is the breed's own.
  Hazard& add(Breed breed, Vec2 position, int size = 0);
  // The flying ship that is nearest to a point or, if none flies, the nearest to have flown.
  const Body& prey(Vec2 from) const;
  // Takes a hit point from a hazard, to a player's credit. True if it broke, and so is gone.
  bool strike(Hazard& hazard, int player);
  // Strikes all that lies within a circle, and sweeps away the bolts there.
  void blast(const Body& area, coinop::Color color, int player);
  // Costs a player a shield, or else their ship.
  void harm(Player& player);

 private:
  // arena.cpp
  void run_phase(std::span<const Controls> controls);
  void begin_wave();
  void send_visitors();
  void beat_heart(int hits_left);
  void clear_wave();
  void choose(Player& player, const Controls& controls);
  void take_offer(Player& player);
  int boss_hit_points() const;
  Vec2 far_from_ships();

  // ships.cpp
  void fly(Player& player, const Controls& controls);
  void fire(Player& player);
  void jump(Player& player);
  void respawn(Player& player);
  void test_hull(Player& player);
  void sweep_satellites(Player& player);
  void move_gems();
  float room_at(Vec2 point) const;
  Vec2 start_of(const Player& player) const;

  // combat.cpp
  void move_hazards();
  void attack(Hazard& hazard);
  void move_shots();
  void home_in(Shot& shot) const;
  bool land(Shot& shot, Hazard& hazard);
  Hazard* target_at(const Body& body);
  void extend_chain(Player& player);
  int earn(Player& player, int points) const;

  std::uint64_t seed_;
  coinop::Random random_;
  std::vector<Player> players_;
  coinop::Pool<Hazard> hazards_;
  coinop::Pool<Shot> shots_;
  coinop::Pool<Gem> gems_;
  std::vector<Happening> happenings_;
  int wave_;
  Phase phase_ = Phase::choosing;  // with nothing on offer, so the first update begins a wave
  float phase_time_ = 0;
  float time_ = 0;
  int wave_hits_ = 0;  // that it took to clear the wave when it began
  int full_boss_hit_points_ = 0;
  std::array<float, 2> next_visit_{};  // in the phase's time
  std::array<int, 2> visits_{};
  float next_beat_ = 0;
  int beats_ = 0;
};

}  // namespace asteroids
