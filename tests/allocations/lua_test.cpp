#include "allocations/rig.hpp"
#include "love/program/program.hpp"

namespace coinop {
namespace {

TEST(Allocations, ABusyLuaGameMakesNoneOnceItIsWarm) {
  constexpr int frames = 300;
  Rig rig(love::program(SOURCE_DIR "/tests/allocations/busy_game", {.headless = true}));
  rig.run(frames);
  const Tally tally = tally_allocations([&rig] { rig.run(frames); });
  EXPECT_EQ(tally.framework, 0) << tally.culprits;
  record_for_bench("A busy Lua game", frames, tally.framework == 0 ? frames : 0, tally);
}

}  // namespace
}  // namespace coinop
