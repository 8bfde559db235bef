#include "player/shipped.hpp"

namespace coinop {
namespace {

using Players = Shipped;

constexpr const char* counting_game = R"(
  local frames = 0
  function love.update() frames = frames + 1 end
  function love.keypressed(key) print(key:upper()) io.stdout:flush() end
  function love.draw()
    if frames == 2 then print("started") io.stdout:flush() end
    love.graphics.print(frames + math.random())
  end)";

TEST_F(Players, HoldNoneOfTheDevelopersTools) {
  // The list is read from the libraries, so it follows whatever is added to them.
  const TempFolder::Outcome listed = home.run(R"(
    for library in devtools/libcoinop_devtools.a love/libcoinop_love_devtools.a love/libcoinop_love_testing_scripts.a; do
      nm --defined-only ')" BUILD_DIR R"('/src/$library | awk '$2 == "T" { print $3 }'
    done | sort -u >tools.txt; wc -l <tools.txt)");
  const int all = std::stoi(listed.out);
  ASSERT_GT(all, 50) << listed.errors;
  const auto count_in = [&](const std::string& program) {
    const TempFolder::Outcome found = home.run("nm --defined-only '" BUILD_DIR "/" + program +
                                               "' | awk '{ print $3 }' | sort -u | comm -12 - tools.txt | wc -l");
    EXPECT_EQ(found.errors, "");
    return std::stoi(found.out);
  };
  EXPECT_GT(count_in("coinop"), all / 2);
  for (const char* program : {"love-player", "arcade-player", "tests/crasher"})
    EXPECT_EQ(count_in(program), 0) << program;
}

TEST_F(Players, EachLacksTheOthersHalf) {
  const auto holds = [&](const std::string& program, const std::string& symbol) {
    return home.run("nm --demangle '" BUILD_DIR "/" + program + "' | grep -q " + symbol).status == 0;
  };
  EXPECT_TRUE(holds("love-player", "lua_pcall"));
  EXPECT_FALSE(holds("arcade-player", "lua_pcall"));
  EXPECT_TRUE(holds("arcade-player", "starpath::"));
  EXPECT_FALSE(holds("love-player", "starpath::"));
  EXPECT_TRUE(holds("coinop", "ImGui::"));
  EXPECT_FALSE(holds("love-player", "ImGui::"));
}

TEST_F(Players, RefuseTheOptionsOfTheToolsAndSayHowToGetThem) {
  ship_lua(counting_game);
  for (const std::string option : {"--watch", "--video"}) {
    const TempFolder::Outcome outcome =
        home.run("out/comet --headless --frames 1 " + option + (option == "--video" ? " a.gif" : ""));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr("error: " + option + " needs"), HasSubstr("--devtools")));
    EXPECT_THAT(home.run("out/comet --help").out, testing::AllOf(HasSubstr("--replay"), Not(HasSubstr(option))));
  }
}

TEST_F(Players, TheWholeCommandPlaysAPackedFolderWithItsTools) {
  ship_lua(counting_game, "coinop");
  const TempFolder::Outcome outcome = home.run("out/comet --headless --frames 3 --watch");
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(outcome.out, "started\n");
}

TEST_F(Players, ARecordingMatchesWithAndWithoutTheTools) {
  ship_lua(counting_game);
  ship_asteroids();
  home.write("moves.txt", "5 press space\n");
  const std::string options = " --headless --frames 70 --input moves.txt --state --screenshot a.png --record ";
  const TempFolder::Outcome rocks = home.run("out/rocks" + options + "rocks.rec");
  ASSERT_THAT(rocks.out, HasSubstr(R"("frame":70)")) << rocks.errors;
  EXPECT_EQ(home.run("coinop --headless --state --replay rocks.rec").out, rocks.out);

  home.write("out/coinop-pack.json", R"({"game": "comet.love", "love_version": ""})");
  const TempFolder::Outcome comet = home.run("out/comet" + options + "comet.rec");
  ASSERT_THAT(comet.out, HasSubstr("SPACE\n")) << comet.errors;
  EXPECT_EQ(home.run("coinop --headless --state --replay comet.rec").out, comet.out);
  EXPECT_EQ(home.run("out/comet --headless --state --replay comet.rec").out, comet.out);
}

TEST_F(Players, ATimeoutStillSaysWhereLuaWas) {
  ship_lua("\nwhile true do end");
  EXPECT_THAT(home.run("out/comet --headless --timeout 3").errors, HasSubstr("main.lua:2"));
}

TEST_F(Players, SayWhichOfTheirFilesIsMissingOrWrong) {
  const auto refusal = [&](const std::string& command) {
    const TempFolder::Outcome outcome = home.run(command);
    EXPECT_EQ(outcome.status, 2);
    return outcome.errors;
  };
  EXPECT_THAT(refusal("love-player"), HasSubstr("coinop-pack.json is missing from " BUILD_DIR));
  ship("love-player", "comet", "comet.love");
  EXPECT_THAT(refusal("out/comet"), HasSubstr("comet.love is missing from"));
  ship("arcade-player", "rocks", "comet.love");
  EXPECT_THAT(refusal("out/rocks"), HasSubstr(R"("comet.love", which this program cannot play)"));
  home.write("out/coinop-pack.json", "{");
  EXPECT_THAT(refusal("out/rocks"), HasSubstr("coinop-pack.json:1"));
}

TEST_F(Players, APackedGameFindsTheSavesOfTheUnpackedOne) {
  ship_lua(R"(print(love.filesystem.isFused(), (love.filesystem.read("best"))) love.event.quit())");
  home.write(".local/share/love/comet/best", "1200");
  EXPECT_EQ(home.run("SDL_VIDEODRIVER=offscreen out/comet").out, "false\t1200\n");
}

TEST_F(Players, PrintingGoesNowhereElseAndEndsNothingWhenTheStreamsAreUnusable) {
  ship_lua(R"(
    local save = love.filesystem.newFile("save", "w")
    function love.update()
      print(("noise"):rep(20000))
      io.stderr:write("noise")
    end
    function love.quit() save:write("kept") save:close() end)");
  for (const std::string streams : {">&- 2>&-", ">/dev/full 2>/dev/full", "2>&1"}) {
    home.run("rm -f saves/save; (SDL_VIDEODRIVER=offscreen out/comet --frames 5 --save-dir saves --record a.rec " +
             streams + "; echo $? >status) | true");
    EXPECT_EQ(home.read("status"), "0\n") << streams;
    EXPECT_EQ(home.read("saves/save"), "kept") << streams;
  }
}

TEST_F(Players, F3ReachesACppGame) { on_a_desktop("keys '" BUILD_DIR "/tests/crasher'"); }

TEST_F(Players, F3ReachesALuaGame) {
  ship_lua(counting_game);
  on_a_desktop("keys out/comet");
}

TEST_F(Players, ABuiltInGamesWindowHasItsNameAndIcon) {
  ship_asteroids();
  on_a_desktop("identity out/rocks", "Asteroids");
  EXPECT_EQ(home.read("window.txt"), "WM_CLASS = \"asteroids\", \"asteroids\"\n_NET_WM_ICON = 256, 256\n");
}

TEST_F(Players, ALuaGameWithNoTitleIsCalledByItsName) {
  ship_lua("love.window.setIcon(love.image.newImageData(32, 16))");
  home.run("mv out/comet out/renamed");
  on_a_desktop("identity out/renamed", "comet");
  EXPECT_EQ(home.read("window.txt"), "WM_CLASS = \"comet\", \"comet\"\n_NET_WM_ICON = 32, 16\n");
}

TEST_F(Players, ADamagedIconIsOnlyAWarning) {
  ship_asteroids();
  home.write("out/assets/asteroids/icon.png", "not a picture");
  const TempFolder::Outcome outcome = home.run("SDL_VIDEODRIVER=offscreen out/rocks --frames 1");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr("warning: the window has no icon"), HasSubstr("icon.png")));
}

}  // namespace
}  // namespace coinop
