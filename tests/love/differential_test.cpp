// Holds compiled Lua, which takes the fast paths, to the interpreter, on the loops that differential/ generates.
#include <set>

#include "love/lua_game.hpp"
#include "love/program/program.hpp"

namespace coinop {
namespace {

constexpr int loops_per_setting = 100;
constexpr const char* differential_game = SOURCE_DIR "/tests/love/differential";

// A first seed, and options for jit.opt.start.
class CompiledLoops : public testing::TestWithParam<std::vector<std::string>> {};

TEST_P(CompiledLoops, GiveTheInterpretersValuesAndDrawLists) {
  Driver driver(love::program(differential_game, {.headless = true, .state = true}), {.args = GetParam()});
  std::set<std::uint64_t> pictures;
  for (int loop = 0; loop < loops_per_setting; ++loop) {
    driver.step();
    const std::uint64_t interpreted = driver.session().hash();
    driver.step();
    ASSERT_FALSE(driver.has_quit());
    ASSERT_EQ(driver.session().hash(), interpreted) << "in loop " << loop;
    pictures.insert(interpreted);
  }
  EXPECT_EQ(pictures.size(), loops_per_setting);
}

// Only a live run renders a frame in parts.
TEST_P(CompiledLoops, GiveTheInterpretersValuesAndPixelsInPlainPlay) {
  std::string command = std::string("SDL_VIDEODRIVER=offscreen coinop '") + differential_game + "' --frames " +
                        std::to_string(loops_per_setting) + " --";
  for (const std::string& word : GetParam()) command += " " + word;
  const TempFolder::Outcome outcome = TempFolder().run(command);
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
}

using Setting = std::vector<std::string>;
INSTANTIATE_TEST_SUITE_P(Under, CompiledLoops,
                         testing::Values(Setting{"1", "3"}, Setting{"101", "3", "hotloop=2", "hotexit=1"},
                                         Setting{"201", "2", "+fuse"}, Setting{"301", "3", "-loop"},
                                         Setting{"401", "3", "-fwd", "-dse"}, Setting{"501", "3", "-cse", "-narrow"}),
                         [](const auto& setting) { return "FromSeed" + setting.param.front(); });

}  // namespace
}  // namespace coinop
