// Each promise of the save store is tested for whole files and for folders alike.
#include "files/save_store.hpp"

#include "support/support.hpp"

namespace coinop {
namespace {

class OneSaveStore : public testing::TestWithParam<bool> {
 protected:
  static bool uses_folder() { return GetParam(); }

  static std::string read_slot(SaveStore& store) {
    if (!uses_folder()) return store.read("slot").value_or("");
    const std::string path = store.folder_path("game") + "/slot";
    store.record_read(path);
    return start_of_file(path, 100);
  }
  static void write_slot(SaveStore& store, const std::string& content) {
    if (!uses_folder()) return store.write("slot", content);
    ASSERT_TRUE(store.prepare("game"));
    const auto file = store.open("slot", store.folder_path("game") + "/slot", false);
    file->write_at(0, content);
    file->commit();
    store.begin_frame(0);
  }
  // Plays a run that finds "first" and saves "second".
  void play_first_run() {
    temp.write("slot", "first");
    SaveStore store({.save_dir = temp.path(), .journal = &journal});
    ASSERT_EQ(read_slot(store), "first");
    write_slot(store, "second");
    ASSERT_EQ(temp.read("slot"), "second");
  }

  TempFolder temp;
  SaveJournal journal{{}, [](const std::string& /*name*/, const JournalEntry& /*entry*/) {}};
};

INSTANTIATE_TEST_SUITE_P(, OneSaveStore, testing::Bool());

TEST_P(OneSaveStore, AReplayFindsWhatTheFirstRunFoundAndChangesNothing) {
  play_first_run();
  SaveStore replay({.journal = &journal});
  EXPECT_EQ(read_slot(replay), "first");
  write_slot(replay, "third");
  EXPECT_EQ(read_slot(replay), "third");
  replay.finish();
  EXPECT_EQ(temp.read("slot"), "second");
}

TEST_P(OneSaveStore, ARerunWritesOnlyOnceItHasCaughtUp) {
  play_first_run();
  std::atomic<bool> catching_up = true;
  SaveStore rerun({.save_dir = temp.path(), .journal = &journal, .is_rerun = true, .catching_up = &catching_up});
  EXPECT_EQ(read_slot(rerun), "first");
  write_slot(rerun, "repeated");
  EXPECT_EQ(temp.read("slot"), "second");
  catching_up = false;
  write_slot(rerun, "third");
  EXPECT_EQ(temp.read("slot"), "third");
  EXPECT_THAT(temp.list(), ElementsAre("slot"));
}

TEST_P(OneSaveStore, ARunThatOnlyReadsStartsFromThePlayersSaves) {
  temp.write("slot", "first");
  SaveStore store({.save_dir = temp.path(), .only_reads_saves = true, .journal = &journal});
  EXPECT_EQ(read_slot(store), "first");
  write_slot(store, "second");
  store.finish();
  EXPECT_EQ(temp.read("slot"), "first");
}

}  // namespace
}  // namespace coinop
