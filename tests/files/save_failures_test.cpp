// Saves that fail in the middle of a write, because POSIX's limit on a file's size is reached.
#include <sys/resource.h>

#include <csignal>

#include "support/support.hpp"

namespace coinop {
namespace {

int stored_number(Saves saves) {
  int number = -1;
  saves.load("slot", 1, [&](const Data& data, int /*version*/) { number = data["n"].integer(); });
  return number;
}

// Past this size the system refuses a write, or kills the writer.
void limit_file_size(rlim_t bytes) {
  const rlimit limit{bytes, bytes};
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_FSIZE, &limit);
  setrlimit(RLIMIT_CORE, &no_core);
}

Data large_save() { return Data::table({{"n", 2}, {"padding", std::string(10'000, 'x')}}); }

TEST(Saves, AKillInMidWriteLeavesTheOldOne) {
  const TempFolder temp;
  Saves(temp.path()).store("slot", 1, Data::table({{"n", 1}}));
  const auto die_saving = [&] {
    limit_file_size(4000);
    Saves(temp.path()).store("slot", 1, large_save());
  };
  EXPECT_EXIT(die_saving(), testing::KilledBySignal(SIGXFSZ), "");
  EXPECT_EQ(stored_number(Saves(temp.path())), 1);
}

TEST(Saves, AFullDiskLeavesTheOldOneAndTheGameGoesOn) {
  const TempFolder temp;
  Saves(temp.path()).store("slot", 1, Data::table({{"n", 1}}));
  const auto save_to_full_disk = [&] {
    std::signal(SIGXFSZ, SIG_IGN);
    limit_file_size(4000);
    Saves saves(temp.path());
    saves.store("slot", 1, large_save());
    std::_Exit(stored_number(saves));
  };
  EXPECT_EXIT(save_to_full_disk(), testing::ExitedWithCode(2), "slot.json was not saved");
  EXPECT_EQ(stored_number(Saves(temp.path())), 1);
  EXPECT_THAT(temp.list(), ElementsAre("slot.json"));
}

}  // namespace
}  // namespace coinop
