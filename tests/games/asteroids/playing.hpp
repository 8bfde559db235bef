// What the tests of Asteroids share.
#pragma once

#include "asteroids/arcade/arena.hpp"
#include "asteroids/asteroids.hpp"
#include "support/support.hpp"

namespace asteroids {

// The saves of a player who has chosen a mode.
inline coinop::Saves saves_in_mode(const std::string& mode) {
  coinop::Saves saves;
  saves.store("settings", 1,
              coinop::Data::parse(R"({"effects": 8, "music": 6, "shake": 10, "fullscreen": false, "keys": {},)"
                                  R"("game": {"mode": ")" +
                                      mode + "\"}}",
                                  "settings"));
  return saves;
}

// An arena in its first wave, which one distant rock keeps from ending. No ship is in its time of grace.
class EmptyArena : public testing::Test {
 protected:
  using Kind = Happening::Kind;

  EmptyArena() { start({}); }

  void start(const ArenaOptions& options) {
    arena = Arena(options);
    run(1);
    arena.hazards().clear();
    still(Breed::rock, {15, 15}, 1).ghost = 1000;
    for (Player& each : arena.players()) each.ship.grace = 0;
    happenings.clear();
  }

  void run(int updates, Controls first = {}, Controls second = {}) {
    for (int i = 0; i < updates; ++i) {
      arena.update(std::array{first, second});
      happenings.insert(happenings.end(), arena.happenings().begin(), arena.happenings().end());
    }
  }

  // Returns how many updates it took.
  int run_until(Kind kind, int limit = 1200) {
    const int before = seen(kind);
    int updates = 0;
    for (; seen(kind) == before && updates < limit; ++updates) run(1);
    EXPECT_GT(seen(kind), before);
    return updates;
  }

  // Fires once, and waits for the shot to end.
  void shoot() {
    run(1, {.fire = true});
    run(47);
  }

  Hazard& still(Breed breed, Vec2 position, int size = 0) {
    Hazard& hazard = arena.add(breed, position, size);
    hazard.body.position = position;
    hazard.body.velocity = {};
    return hazard;
  }

  int count(Breed breed) const {
    int found = 0;
    for (const auto [id, hazard] : arena.hazards()) found += hazard.breed == breed && hazard.ghost < 100 ? 1 : 0;
    return found;
  }

  int seen(Kind kind) const { return static_cast<int>(std::ranges::count(happenings, kind, &Happening::kind)); }
  Player& player(int index = 0) { return arena.players()[index]; }
  Vec2 from_ship(float x, float y = 0) { return player().ship.body.position + Vec2{x, y}; }

  Arena arena{{}};
  std::vector<Happening> happenings;
};

}  // namespace asteroids
