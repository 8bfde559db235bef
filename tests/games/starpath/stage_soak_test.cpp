#include <coinop/high_scores.hpp>
#include <malloc.h>

#include "core/memory_pool.hpp"
#include "draw/draw_list.hpp"
#include "games/starpath/sortie.hpp"
#include "starpath/stage/pilot.hpp"
#include "starpath/starpath.hpp"

namespace starpath {
namespace {

Loadout random_build(coinop::Random& random) {
  Loadout loadout{.ship = &random.pick(rulebook().ships)};
  for (int count = random.integer(0, 60); count > 0; --count) {
    const Passive& passive = random.pick(rulebook().passives);
    loadout.skills.push_back({&passive, passive.amount ? random.integer(1, 6) : 1});
  }
  return loadout;
}

class StarpathBuild : public testing::TestWithParam<int> {};

// This earns its keep under the sanitizers: the debug preset.
TEST_P(StarpathBuild, FliesIntoALateRoundAndRepeats) {
  const auto fly = [seed = static_cast<std::uint64_t>(GetParam())] {
    coinop::Random random(seed);
    coinop::DrawList list;
    const coinop::Font font;
    Loadout loadout = random_build(random);
    // Every other one starts at a guardian.
    loadout.first_round = seed % 2 == 0 ? 5 + 5 * static_cast<int>(seed / 2) : random.integer(1, 45);
    Field field(rulebook(), loadout, seed);
    Pilot pilot;
    for (int update = 0; update < 3000; ++update) {
      if (update % 300 == 0 && field.player) field.player->set_attack(field.pick_attack());
      // The last ten seconds show what happens around a wreck.
      if (field.player) field.player->add_hp(field, update < 2400 ? 1000 : -1000);
      field.update(pilot.fly(field));
      if (update % 20 == 0)
        list.record({.game = screen_size}, coinop::Random(),
                    [&](const coinop::Canvas& canvas) { field.draw({canvas, font}); });
    }
    EXPECT_TRUE(field.is_over());
    return std::tuple(field.outcome.kills + field.outcome.hits, field.outcome.score, field.things.size(),
                      field.random.real());
  };
  const auto first = fly();
  EXPECT_GT(std::get<0>(first), 0);
  EXPECT_EQ(fly(), first);
}
INSTANTIATE_TEST_SUITE_P(Seeds, StarpathBuild, testing::Range(0, 20));

std::size_t heap_in_use() {
  const auto heap = mallinfo2();
  return heap.uordblks + heap.hblkhd - coinop::idle_pool_bytes();
}

TEST(Starpath, MemoryIsFlatOverAnHourOfOneFlight) {
  Sortie sortie(with_skill("kill_barrage", 20));
  sortie.make_invulnerable();
  sortie.controls.turn = 0.4F;
  sortie.field.director.emplace(1);
  // Each minute is as busy as the last, so the pools soon reach their size.
  const auto heap_after = [&sortie](int minutes) {
    for (int minute = 0; minute < minutes; ++minute) {
      sortie.field.outcome.round = 7;
      sortie.ship().set_attack(sortie.field.pick_attack());
      sortie.run(60);
      for (const Ref<Enemy>& enemy : sortie.all<Enemy>()) enemy.remove();
    }
    return heap_in_use();
  };
  const std::size_t early = heap_after(15);
  EXPECT_LT(heap_after(45), early + 100'000);
  EXPECT_GT(sortie.field.outcome.kills, 300);
}

TEST(Starpath, MemoryIsFlatOverAnHourOfPlay) {
  // A flight that enters the table keeps its run, which these saves would hold in memory. So none can.
  coinop::Saves saves;
  coinop::HighScores scores(saves);
  for (std::size_t place = 0; place < coinop::HighScores::capacity; ++place) scores.add(1'000'000'000);
  coinop::Driver driver(program(), {.saves = saves});
  // Taken at the console, as a flight holds more the busier it is.
  const auto heap_at = [&driver](int minute) {
    while (driver.frame() < minute * 3600L || driver.scene() != "console") driver.autoplay(30);
    return heap_in_use();
  };
  const std::size_t early = heap_at(10);
  // A leak of one byte an update would show.
  EXPECT_LT(heap_at(60), early + 100'000);
}

}  // namespace
}  // namespace starpath
