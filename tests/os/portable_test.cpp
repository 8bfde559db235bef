// What src/os promises on every system. On Linux these tests show that they expect what POSIX really does.
#include <atomic>
#include <filesystem>
#include <fstream>
#include <set>
#include <thread>

#include "files/disk.hpp"
#include "files/path.hpp"
#include "os/fiber.hpp"
#include "os/folder_watcher.hpp"
#include "os/glob.hpp"
#include "os/paths.hpp"
#include "os/scratch_file.hpp"
#include "os/time.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

TEST(OsFiles, KeepEveryByteUnderANameInAnyScript) {
  const TempFolder temp;
  const std::string bytes("a\nb\r\n\x1A\0c", 8);
  write_atomically(temp.path("Игра 游戏.sav"), bytes);
  EXPECT_EQ(temp.read("Игра 游戏.sav"), bytes);
  EXPECT_THAT(temp.list(), ElementsAre("Игра 游戏.sav"));
  EXPECT_EQ(must(os::file_info(temp.path("Игра 游戏.sav"))).size, 8);
}

TEST(OsFiles, TheStandardLibraryTakesPathsAsUtf8) {
  const TempFolder temp;
  const std::string name = "Zoë 😀 游戏😀";
  EXPECT_EQ(std::filesystem::path(name).string(), name);
  std::filesystem::create_directory(temp.path(name));
  EXPECT_EQ(must(os::file_info(temp.path(name))).kind, os::FileKind::folder);
  EXPECT_FALSE(std::filesystem::exists(temp.path("caf\xE9")));
}

TEST(OsFiles, AnOpenFileCanBeReplacedAndItsReaderKeepsTheOldContent) {
  const TempFolder temp;
  const std::string path = temp.write("slot", "old");
  const std::uint64_t old_id = must(os::file_info(path)).id;
  std::string word;
  {
    std::ifstream reader(path);
    write_atomically(path, "new");
    EXPECT_NE(must(os::file_info(path)).id, old_id);
    reader >> word;
  }
  EXPECT_EQ(word, "old");
  EXPECT_EQ(temp.read("slot"), "new");
  EXPECT_THAT(temp.list(), ElementsAre("slot"));
}

TEST(OsFiles, AReplacementGoesOnInPlaceOnceItIsCommitted) {
  const TempFolder temp;
  Replacement file(temp.write("slot", "something long"));
  file.write_at(0, "ab");
  file.commit();
  file.write_at(file.size(), "c");
  EXPECT_EQ(temp.read("slot"), "abc");
}

TEST(OsFiles, WritingInPlaceEmptiesTheFileFirst) {
  const TempFolder temp;
  write_file(temp.write("slot", "something long"), "ab");
  EXPECT_EQ(temp.read("slot"), "ab");
}

TEST(OsFiles, FailuresHavePosixCauses) {
  const TempFolder temp;
  temp.write("full/file", "");
  EXPECT_EQ(os::remove_file(temp.path("none")), std::errc::no_such_file_or_directory);
  EXPECT_EQ(os::remove_file(temp.path("full")), std::errc::directory_not_empty);
  EXPECT_EQ(os::rename_file(temp.write("file", ""), temp.path("full")), std::errc::is_a_directory);
  EXPECT_EQ(failure([&] { write_file(temp.path("none/file"), ""); }),
            "input: " + temp.path("none/file") + ": cannot be written: No such file or directory");
  EXPECT_FALSE(os::remove_file(temp.path("full/file")));
  EXPECT_FALSE(os::remove_file(temp.path("full")));
}

TEST(OsFiles, AScratchFileGoesWithItsObjectAndNotBefore) {
  std::string path;
  {
    const os::ScratchFile file;
    path = file.path();
    write_file(path, "frames");
    const os::ScratchFile other;
    EXPECT_EQ(start_of_file(path, 100), "frames");
  }
  EXPECT_FALSE(os::file_info(path));
}

TEST(OsFiles, AFolderFindsAWrongLetterCaseOnlyWithAWarning) {
  const TempFolder temp;
  temp.write("Art/Héro.png", "hero");
  const Folder folder(temp.path());
  EXPECT_EQ(warnings([&] { folder.read("Art\\Héro.png"); }), "");
  EXPECT_THAT(warnings([&] { EXPECT_EQ(folder.read("art/HÉRO.png"), "hero"); }), HasSubstr(R"(spelt "Art/Héro.png")"));
}

TEST(OsPaths, AreMadeNormalAsText) {
  for (const auto& [given, normal] : std::map<std::string, std::string>{{"a/./b//c", "a/b/c"},
                                                                        {"a/b/..", "a/"},
                                                                        {"a/b/../a", "a/a"},
                                                                        {"a/..", "."},
                                                                        {"a/../../b/", "../b/"},
                                                                        {"../..", "../.."},
                                                                        {"/../a/.", "/a/"},
                                                                        {"", ""}})
    EXPECT_EQ(os::lexically_normal(given), normal) << given;
}

TEST(OsPaths, ARealPathNeedNotExist) {
  const TempFolder temp;
  temp.write("a/file", "");
  const std::string real = resolved_path(temp.path());
  EXPECT_EQ(resolved_path(temp.path("a/../a/new/deep/")), real + "/a/new/deep");
  EXPECT_EQ(parent_folder(real + "/a"), real);
  EXPECT_TRUE(os::is_rooted(real));
}

TEST(OsGlob, MatchesAsAShellDoesInAnyCase) {
  for (const char* pattern : {"*.png", "art/*", "a?t/*o.PNG", "[a-c]*[!x].p[[:alpha:]]g", "art\\/hero.png", "**g*"})
    EXPECT_TRUE(os::matches_glob(pattern, "Art/Hero.png")) << pattern;
  for (const char* pattern : {"*.jpg", "art", "[!a]*", "art/hero.png?", "[a", ""})
    EXPECT_FALSE(os::matches_glob(pattern, "Art/Hero.png")) << pattern;
  for (const char* pattern : {"*.png", "art?hero.png", "art[/]hero.png", "*"})
    EXPECT_FALSE(os::matches_glob(pattern, "art/hero.png", false)) << pattern;
  EXPECT_TRUE(os::matches_glob("*/*.png", "art/hero.png", false));
  EXPECT_TRUE(os::matches_glob("[]a][", "][", false));
}

TEST(OsTime, ADateMayBeAnywhereAndOutOfRange) {
  const auto seconds = [](int year, int month, int day) {
    std::tm date{};
    date.tm_year = year - 1900;
    date.tm_mon = month - 1;
    date.tm_mday = day;
    return os::utc_seconds(date);
  };
  EXPECT_EQ(seconds(2030, 1, 1), 1'893'456'000);
  EXPECT_EQ(seconds(2031, -10, -30), 1'893'456'000);
  EXPECT_EQ(seconds(1900, 3, 1), -2'203'891'200);
  EXPECT_EQ(seconds(100'000, 1, 1), 3'093'527'980'800);
}

std::size_t use_stack(int megabytes) {
  std::array<volatile char, 1U << 20U> block{};
  return megabytes == 0 ? 0 : use_stack(megabytes - 1) + block.size() + static_cast<std::size_t>(block[7]);
}

TEST(OsFiber, HasADeepStackAndPassesOnExceptions) {
  std::vector<std::size_t> steps;
  os::Fiber fiber([&] {
    steps.push_back(use_stack(24) >> 20U);
    fiber.suspend();
    steps.push_back(failure([] { throw Error("caught"); }).size());
    throw Error("escaped");
  });
  fiber.resume();
  steps.push_back(0);
  EXPECT_EQ(failure([&] { fiber.resume(); }), "error: escaped");
  EXPECT_THAT(steps, ElementsAre(24, 0, 13));
  EXPECT_TRUE(fiber.has_ended());
}

TEST(OsThreads, AThreadLocalObjectIsWholeWhenItIsDestroyed) {
  static std::atomic<std::int64_t> sum = 0;
  struct Local {
    std::array<std::int64_t, 8> numbers{1, 2, 3, 4, 5, 6, 7, 8};
    ~Local() {
      for (const std::int64_t number : numbers) sum += number;
    }
  };
  std::thread([] {
    thread_local Local local;
    local.numbers[0] = 65;
  }).join();
  EXPECT_EQ(sum, 100);
}

TEST(OsFolderWatcher, ReportsEditsRemovalsAndNewFolders) {
  const TempFolder temp;
  for (const char* name : {"édité", "removed", "same"}) temp.write(name, "1");
  os::FolderWatcher watcher;
  ASSERT_TRUE(watcher.add(temp.path()));
  EXPECT_FALSE(watcher.add(temp.path("same")));
  temp.write("édité", "22");
  ASSERT_FALSE(os::remove_file(temp.path("removed")));
  std::filesystem::create_directory(temp.path("new"));
  std::set<std::pair<std::string, os::FolderChange>> changes;
  watcher.poll([&](os::FolderChange change, const auto& path) { changes.emplace(path.filename().string(), change); });
  using enum os::FolderChange;
  using testing::Pair;
  EXPECT_THAT(changes, ElementsAre(Pair("new", created), Pair("removed", changed), Pair("édité", changed)));
}

}  // namespace
}  // namespace coinop
