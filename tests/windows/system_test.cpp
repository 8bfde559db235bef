// What only Windows can get wrong: its names, its paths, and files that other programs hold open.
#include <cstdio>
#include <filesystem>
#include <thread>

#include "files/disk.hpp"
#include "files/path.hpp"
#include "files/save_store.hpp"
#include "os/paths.hpp"
#include "os/runtime.hpp"
#include "os/scratch_file.hpp"
#include "support/support.hpp"
// This comes last, and loses a macro that has the name of one of our matchers.
#include "os/windows/win32.hpp"
#undef near

namespace coinop {
namespace {

// Opens a file as a virus scanner may, so that it cannot be replaced.
HANDLE hold_open(const std::string& path) {
  return CreateFileW(os::native_path(path).c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                     OPEN_EXISTING, 0, nullptr);
}

TEST(Windows, ASaveWaitsForAProgramThatHoldsTheOldOne) {
  const TempFolder temp;
  os::Handle held(hold_open(temp.write("slot", "old")));
  ASSERT_TRUE(held);
  Replacement file(temp.path("slot"));
  file.write_at(0, "new");
  const std::jthread scanner([&] {
    Sleep(50);
    held.reset();
  });
  file.commit(false);
  EXPECT_EQ(temp.read("slot"), "new");
}

TEST(Windows, ASaveThatIsNeverReleasedStaysWhole) {
  const TempFolder temp;
  const os::Handle held(hold_open(temp.write("slot", "old")));
  EXPECT_THAT(failure([&] { write_atomically(temp.path("slot"), "new"); }),
              HasSubstr("slot: cannot be replaced: Permission denied"));
  EXPECT_EQ(temp.read("slot"), "old");
  EXPECT_THAT(temp.list(), ElementsAre("slot"));
}

TEST(Windows, DevicesStreamsAndDrivesAreNoNames) {
  for (const char* name : {"NUL", "nul.txt", "a/Con .tar.gz", "COM1", "lpt²", "file:stream", "C:/Windows", "C:x", "a?",
                           "dot.", "a/.. /b", "space ", "tab\t", "\xE9"})
    EXPECT_THAT(failure([&] { path_within("saves", name); }), HasSubstr("is not allowed as a file's name")) << name;
  for (const std::string name : {"null", "COM10", ".hidden", "a.b/console.txt", "Игра 游戏"})
    EXPECT_EQ(path_within("saves", name), "saves/" + name);
  EXPECT_THAT(failure([] { path_within("saves", "..\\out"); }), HasSubstr("leads out"));
}

TEST(Windows, AFolderHasNoFileByAnotherOfItsNames) {
  const TempFolder temp;
  temp.write("a long name.text", "");
  const Folder folder(temp.path());
  for (const char* name : {"NUL", "a long name.text.", "a long name.text::$DATA", "a long*", "ALONGN~1.TEX"})
    EXPECT_FALSE(folder.contains(name)) << name;
}

TEST(Windows, ARecordedSaveWithAForbiddenNameIsNotRestored) {
  const JournalEntry file{.info = os::FileInfo{os::FileKind::file, 1, 0}, .content = "1"};
  SaveJournal journal({{"game", {.info = os::FileInfo()}}, {"game/slot:stream", file}, {"game/slot", file}},
                      [](const std::string& /*name*/, const JournalEntry& /*entry*/) {});
  SaveStore store({.journal = &journal});
  EXPECT_THAT(warnings([&] { store.prepare("game"); }), HasSubstr(R"("slot:stream" is not allowed)"));
  EXPECT_THAT(Folder(store.folder_path("game")).list(), ElementsAre("slot"));
}

TEST(Windows, PathsKeepTheirDriveOrServer) {
  EXPECT_EQ(os::lexically_normal(R"(C:\games\..\..\pong)"), "C:/pong");
  EXPECT_EQ(os::lexically_normal(R"(\\server\share\a\..\..\pong)"), "//server/share/pong");
  EXPECT_EQ(os::absolute_path(R"(\\server\share\pong)"), "//server/share/pong");
  EXPECT_EQ(os::absolute_path(R"(\\?\C:\pong)"), "C:/pong");
  EXPECT_EQ(parent_folder("//server/share/pong"), "//server/share");
  EXPECT_EQ(parent_folder("C:/pong"), "C:/");
  EXPECT_EQ(resolved_path("C:\\"), "C:/");
  for (const char* path : {"C:/a", "c:a", "\\a", "/a"}) EXPECT_TRUE(os::is_rooted(path)) << path;
  EXPECT_FALSE(os::is_rooted("ab:c"));
}

TEST(Windows, AFileMayHaveALongPath) {
  const TempFolder temp;
  const std::string path = temp.path(std::string(250, 'x'));
  write_file(path, "far");
  EXPECT_EQ(read_file(path, 100), "far");
  EXPECT_FALSE(os::remove_file(path));
}

TEST(Windows, TheDataFolderIsAppData) {
  const TempFolder temp;
  const std::string usual = must(os::data_folder());
  EXPECT_THAT(usual, testing::EndsWith("/AppData/Roaming"));
  os::set_variable("APPDATA", (temp.path() + "\\Данные\\").c_str());
  EXPECT_EQ(must(os::data_folder()), resolved_path(temp.path()) + "/Данные");
  os::set_variable("APPDATA", nullptr);
  EXPECT_EQ(must(os::data_folder()), usual);
}

TEST(Windows, TheScratchFileOfAKilledProcessGoes) {
  const std::string abandoned = os::temporary_path("coinop-scratch-killed.tmp");
  write_file(abandoned, "frames");
  const os::ScratchFile next;
  EXPECT_FALSE(os::file_info(abandoned));
}

}  // namespace
}  // namespace coinop
