// Runs the game in sweep/ on Debian's LÖVE and then on Coinop, which compares the two.
#include "support/support.hpp"

namespace coinop {
namespace {

class LoveSweep : public testing::TestWithParam<std::string> {
 protected:
  // Each run has saves of its own.
  TempFolder::Outcome sweep(const std::string& program, const std::string& arguments) {
    const std::string saves = home.path("saves-" + std::to_string(++runs));
    // The runs share Mesa's cache of compiled shaders. LÖVE plays through OpenAL, and Coinop through SDL.
    return home.run(
        "XDG_CACHE_HOME=$PWD/cache SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy ALSOFT_DRIVERS=null "
        "XDG_DATA_HOME='" +
        saves + "' " + program + " '" SOURCE_DIR "/tests/love/sweep' " + arguments);
  }

  TempFolder home;
  int runs = 0;
};

TEST_P(LoveSweep, CoinopAnswersAsLoveDoes) {
  const TempFolder::Outcome reference = sweep("love", GetParam());
  ASSERT_EQ(reference.status, 0) << reference.errors;
  const std::string arguments = "-- " + GetParam() + " '" + home.write("expected.txt", reference.out) + "'";
  for (const char* mode : {"", " no-jit"}) {
    const TempFolder::Outcome outcome = sweep("coinop", arguments + mode);
    EXPECT_EQ(outcome.status, 0) << mode << "\n" << outcome.out << outcome.errors;
    EXPECT_THAT(outcome.out, HasSubstr(" 0 faults"));
  }
}

INSTANTIATE_TEST_SUITE_P(, LoveSweep,
                         testing::Values("names", "drawing", "graphics", "drawables", "physics", "audio", "data",
                                         "system"),
                         [](const testing::TestParamInfo<std::string>& part) { return part.param; });

}  // namespace
}  // namespace coinop
