#include <thread>

#include "support/support.hpp"

namespace coinop {
namespace {

// The same files as a folder, as a zip of its contents, and as a zip of the folder made on a Mac.
class AnyFolder : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    for (const char* name : {"b.txt", "Z.txt", "a.txt", "Art/Hero.png"}) temp.write(std::string("game/") + name, name);
    temp.write("game/.DS_Store", "litter");
    temp.write("__MACOSX/game/._a.txt", "litter");
    ASSERT_EQ(temp.run("zip -qr mac.zip game __MACOSX && cd game && zip -qr ../plain.zip .").status, 0);
  }

  TempFolder temp;
};

INSTANTIATE_TEST_SUITE_P(, AnyFolder, testing::Values("game", "plain.zip", "mac.zip"));

TEST_P(AnyFolder, ReadsItsFiles) {
  const Folder folder(temp.path(GetParam()));
  for (const char* name : {"Art/Hero.png", "Art\\Hero.png", "./Art//Hero.png", "Art/../Art/Hero.png"}) {
    EXPECT_EQ(folder.read(name), "Art/Hero.png") << name;
  }
}

TEST_P(AnyFolder, ListsSorted) {
  EXPECT_THAT(Folder(temp.path(GetParam())).list(), ElementsAre("Art", "Z.txt", "a.txt", "b.txt"));
}

TEST_P(AnyFolder, FindsTheWrongLetterCaseWithOneWarning) {
  const Folder folder(temp.path(GetParam()));
  const auto read = [&] { EXPECT_EQ(folder.read("art/hero.PNG"), "Art/Hero.png"); };
  EXPECT_THAT(warnings(read), HasSubstr(R"("art/hero.PNG" is spelt "Art/Hero.png")"));
  EXPECT_EQ(warnings(read), "");
}

TEST_P(AnyFolder, NamesWhatItCannotRead) {
  const Folder folder(temp.path(GetParam()));
  EXPECT_EQ(failure([&] { folder.read("gone.png"); }), "input: " + temp.path(GetParam()) + "/gone.png: no such file");
  EXPECT_THAT(failure([&] { folder.read("Art"); }), HasSubstr("is a folder"));
  EXPECT_THAT(failure([&] { folder.read("../mac.zip"); }), HasSubstr("leads out of its folder"));
}

TEST(Folder, RefusesToGuessBetweenTwoSpellings) {
  const TempFolder temp;
  temp.write("Hero.png", "1");
  temp.write("HERO.png", "2");
  EXPECT_THAT(failure([&] { Folder(temp.path()).read("hero.png"); }),
              HasSubstr(R"(could be "HERO.png" or "Hero.png")"));
}

TEST(Folder, NoticesAChangedByteInAZip) {
  const TempFolder temp;
  temp.write("game/gold.txt", "gold=1234");
  ASSERT_EQ(temp.run("zip -0qr game.zip game").status, 0);
  std::string zip = temp.read("game.zip");
  zip[zip.find("gold=1234") + 5] = '9';
  EXPECT_THAT(failure([&] { Folder(temp.write("game.zip", zip)).read("gold.txt"); }), HasSubstr("gold.txt: damaged"));
}

TEST(Folder, NoticesAChangedByteUnderANameThatIsNotUtf8) {
  const TempFolder temp;
  temp.write("or\x82.txt", "gold=1234");
  ASSERT_EQ(temp.run("LC_ALL=C zip -0q game.zip or*").status, 0);
  EXPECT_EQ(Folder(temp.path("game.zip")).read("or\x82.txt"), "gold=1234");
  std::string zip = temp.read("game.zip");
  zip[zip.find("gold=1234") + 5] = '9';
  EXPECT_THAT(failure([&] { Folder(temp.write("game.zip", zip)).read("or\x82.txt"); }), HasSubstr(".txt: damaged"));
}

TEST(Folder, FollowsLinksInAZipButNotBrokenOnesOrLoops) {
  const TempFolder temp;
  temp.write("game/art/hero", "hero");
  const std::string links = "ln -s art/hero near && ln -s near far && ln -s gone broken && ln -s loop loop";
  ASSERT_EQ(temp.run("cd game && " + links + " && zip -qry ../game.zip .").status, 0);
  const Folder folder(temp.path("game.zip"));
  EXPECT_EQ(folder.read("far"), "hero");
  EXPECT_THAT(failure([&] { folder.read("broken"); }), HasSubstr("broken: not found"));
  EXPECT_THAT(failure([&] { folder.read("loop"); }), HasSubstr("loop: not found"));
}

TEST(Folder, ReadsAZipWithBackslashesAndSkipsNamesThatLeadOutOfIt) {
  const TempFolder temp;
  for (const char* name : {"art\\hero", "top", "XXYout"}) temp.write(std::string("game/") + name, name);
  ASSERT_EQ(temp.run("cd game && zip -q0r ../game.zip . && LC_ALL=C sed -i 's,XXY,../,g' ../game.zip").status, 0);
  const Folder folder(temp.path("game.zip"));
  EXPECT_THAT(folder.list(), ElementsAre("art", "top"));
  EXPECT_EQ(folder.read("art/hero"), "art\\hero");
}

TEST(Folder, RefusesAZipWithTwoFilesOfOneName) {
  const TempFolder temp;
  for (const char* name : {"slot-a", "slot-b"}) temp.write(name, "");
  ASSERT_EQ(temp.run("zip -q game.zip slot-? && LC_ALL=C sed -i s/slot-b/slot-a/g game.zip").status, 0);
  EXPECT_THAT(failure([&] { Folder{temp.path("game.zip")}; }), HasSubstr(R"(it holds "slot-a" twice)"));
}

TEST(Folder, PrefersTheUsualOfTwoSpellingsOfOnePathInAZip) {
  const TempFolder temp;
  temp.write("XYslot", "odd");
  temp.write("slot", "usual");
  for (const std::string order : {"XYslot slot", "slot XYslot"}) {
    ASSERT_EQ(
        temp.run("rm -f game.zip; zip -q0 game.zip " + order + " && LC_ALL=C sed -i s,XYslot,./slot,g game.zip").status,
        0);
    EXPECT_EQ(Folder(temp.path("game.zip")).read("slot"), "usual") << order;
  }
}

TEST(Folder, DoesNotFoldTheCaseOfANameThatIsNotUtf8) {
  const TempFolder temp;
  temp.write(
      "\x83"
      "A.txt",
      "one katakana in Shift-JIS");
  EXPECT_THAT(failure([&] {
                Folder(temp.path())
                    .read(
                        "\x83"
                        "a.txt");
              }),
              HasSubstr("no such file"));
}

TEST(Folder, SaysWhyAnEntryCannotBeUnzipped) {
  const TempFolder temp;
  for (const char* name : {"locked", "bzipped"}) temp.write(name, std::string(1000, 'a'));
  ASSERT_EQ(temp.run("zip -q -P word game.zip locked && zip -q -Z bzip2 game.zip bzipped").status, 0);
  const Folder folder(temp.path("game.zip"));
  EXPECT_THAT(failure([&] { folder.read("locked"); }), HasSubstr("locked: bad password"));
  EXPECT_THAT(failure([&] { folder.read("bzipped"); }), HasSubstr("a method other than Deflate"));
}

TEST(Folder, ThreadsReadOneZipAtOnce) {
  const TempFolder temp;
  ASSERT_EQ(temp.run("for n in 1 2 3 4; do seq $n 20000 >$n; done && zip -q game.zip 1 2 3 4").status, 0);
  const Folder folder(temp.path("game.zip"));
  std::vector<std::jthread> readers;
  for (const std::string name : {"1", "2", "3", "4"}) {
    readers.emplace_back([&folder, name, content = temp.read(name)] {
      for (int round = 0; round < 20; ++round) EXPECT_TRUE(folder.read(name) == content);
    });
  }
}

TEST(Folder, NamesABrokenZip) {
  const TempFolder temp;
  const std::string path = temp.write("broken.zip", "PK\3\4 and no more");
  EXPECT_THAT(failure([&] { Folder{path}; }), HasSubstr("input: " + path + ": not a folder or a readable zip"));
}

TEST(FolderOnDisk, AFileThatAppearsLaterIsStillFoundInAnyCase) {
  const TempFolder home;
  home.write("assets/old", "");
  const Folder folder(home.path("assets"));
  for (const std::string name : {"ÉTÉ", "HIVER"}) {
    EXPECT_FALSE(folder.contains(name));
    home.write(name == "HIVER" ? "assets/hiver" : "assets/été", "");
    EXPECT_TRUE(folder.contains(name));
  }
}

}  // namespace
}  // namespace coinop
