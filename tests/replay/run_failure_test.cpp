#include "replay/run_failure.hpp"

#include "support/support.hpp"

namespace coinop {
namespace {

bool are_same_error(std::string_view a, std::string_view b) {
  return RunFailure::of_error(a).signature() == RunFailure::of_error(b).signature();
}

std::string place_of_backtrace(const std::string& calls) {
  return RunFailure{.kind = RunFailure::Kind::crash, .calls = calls}.place();
}

TEST(RunFailures, NumbersAndAddressesDoNotTellErrorsApartButNamesAndLinesDo) {
  EXPECT_TRUE(are_same_error("a.lua:3: no cell 7 in table: 0x0001af", "a.lua:3: no cell -1.5e+09 in table: 0x7f"));
  EXPECT_TRUE(are_same_error("a.lua:3: bad\nhp = true", "a.lua:3: bad\nhp = false"));
  EXPECT_FALSE(are_same_error("a.lua:3: bad", "a.lua:4: bad"));
  EXPECT_FALSE(are_same_error("a.lua:3: 'p1' is nil", "a.lua:3: 'p2' is nil"));
  EXPECT_FALSE(are_same_error("Thread error (0x1)\n\na.lua:3: bad", "Thread error (0x1)\n\na.lua:4: bad"));
}

TEST(RunFailures, AnErrorThatNamesNoPlaceTakesItFromItsTraceback) {
  const std::string head = "ouch\nstack traceback:\n\t[C]: in function 'assert'\n\t";
  EXPECT_EQ(RunFailure::of_error(head + "a.lua:3: in function 'f'\n\tb.lua:9: in main chunk").description(),
            "ouch, at a.lua:3");
  EXPECT_FALSE(are_same_error(head + "a.lua:3: in function 'f'", head + "a.lua:4: in function 'f'"));
}

TEST(RunFailures, ACrashIsPlacedInTheProgramAndAnOverflowInItsRecursion) {
  EXPECT_EQ(place_of_backtrace("  0x7f00\n  libc.so.6+0x1\n  MSVCRT.DLL+0x2\n  game+0x3\n  game+0x4\n"), "game+0x3");
  std::string recursion;
  for (int depth = 0; depth < 20; ++depth) recursion += "  game+0x7\n  game+0x8\n";
  EXPECT_EQ(place_of_backtrace("  game+0x1\n" + recursion), place_of_backtrace("  game+0x2\n  game+0x8\n" + recursion));
}

TEST(RunFailures, AHangIsPlacedByItsOutermostFunction) {
  const auto signature = [](std::string_view traceback) { return RunFailure::of_hang(traceback).signature(); };
  const std::string in_update = signature("\n\tmain.lua:4: in function 'update'");
  EXPECT_EQ(signature("\n\tb.lua:1: in function 'f'\n\tmain.lua:5: in function 'update'"), in_update);
  EXPECT_NE(signature("\n\tmain.lua:4: in function 'draw'"), in_update);
}

TEST(RunFailures, AStrangersMessageCannotControlTheTerminal) {
  EXPECT_EQ(RunFailure{.message = "a\033[2Jb"}.description(), "a [2Jb");
}

}  // namespace
}  // namespace coinop
