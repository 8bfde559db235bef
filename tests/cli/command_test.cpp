#include "support/support.hpp"

namespace coinop {
namespace {

class Command : public testing::Test {
 protected:
  std::string output(const std::string& command) {
    const TempFolder::Outcome outcome = home.run(command);
    EXPECT_EQ(outcome.status, 0) << command << "\n" << outcome.errors;
    return outcome.out;
  }

  Data state(const std::string& command) { return Data::parse(output(command + " --state"), "state"); }

  // Of a command that must exit with 2.
  std::string complaint(const std::string& command) {
    const TempFolder::Outcome outcome = home.run(command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_EQ(outcome.out, "") << command;
    return outcome.errors;
  }

  TempFolder home;
};

TEST_F(Command, HelpAndVersion) {
  const std::string help = output("coinop --help");
  for (const char* word : {"asteroids", "--headless", "--frames", "--seed", "--input", "--autoplay", "--screenshot",
                           "--state", "--record", "--replay", "--save-dir"}) {
    EXPECT_THAT(help, HasSubstr(word));
  }
  EXPECT_THAT(output("coinop --version"), testing::MatchesRegex("Coinop [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

class EachGame : public Command, public testing::WithParamInterface<const char*> {};

TEST_P(EachGame, TheBotScoresAndTheRunRepeatsBySeedAndByReplay) {
  const std::string run = "coinop run " + std::string(GetParam()) + " --headless --autoplay --frames 36000";
  const Data first = state(run + " --record run.rec");
  EXPECT_EQ(first["frame"].integer(), 36'000);
  EXPECT_GT(first["best_score"].integer(), 2000);
  EXPECT_EQ(state(run + " --seed 0").json(), first.json());
  EXPECT_EQ(state("coinop --replay run.rec --headless").json(), first.json());
  EXPECT_THAT(complaint(run + " -- --bogus"), HasSubstr(R"(not "--bogus")"));
  EXPECT_THAT(home.list(), ElementsAre("run.rec"));
}
INSTANTIATE_TEST_SUITE_P(Command, EachGame,
                         testing::Values("asteroids", "invaders", "submarine", "platformer", "starpath"),
                         [](const auto& game) { return std::string(game.param); });

TEST_P(EachGame, TheMonkeyPlaysToTheLastFrameAndReplays) {
  const Data first = state("coinop " + std::string(GetParam()) + " --headless --monkey --frames 3000 --record run.rec");
  EXPECT_EQ(first["frame"].integer(), 3000);
  EXPECT_EQ(state("coinop --replay run.rec --headless --frames 150")["scene"].text(), "play");
  EXPECT_EQ(state("coinop --replay run.rec --headless").json(), first.json());
}

TEST_F(Command, AnotherSeedGivesAnotherRun) {
  const std::string run = "coinop asteroids --headless --autoplay --frames 600";
  EXPECT_NE(state(run + " --seed 1")["hash"].text(), state(run)["hash"].text());
}

TEST_F(Command, AScriptPlaysAndAScreenshotShowsTheLastFrameWithoutChangingIt) {
  home.write("moves.txt", "\uFEFF5 PRESS Return\r\n\r\n6\tpress\tup\r\n");
  const Data plain = state("coinop Asteroids --headless --frames 60 --input moves.txt");
  EXPECT_EQ(plain["scene"].text(), "play");
  EXPECT_EQ(state("coinop asteroids --headless --frames=60 --input moves.txt --screenshot shot.png").json(),
            plain.json());
  const Bitmap shot = Bitmap::decode(home.read("shot.png"), "shot.png");
  EXPECT_EQ(shot.size(), (Size{800, 600}));
  EXPECT_GT(shot.at(static_cast<int>(plain["ship"]["x"].number()), 300).b, 180);
}

TEST_F(Command, AHeadlessRunLoadsGlOnlyForAPicture) {
  const std::string run = "LD_DEBUG=libs coinop asteroids --headless --frames 5 --state";
  EXPECT_THAT(home.run(run).errors, Not(testing::ContainsRegex("libE?GL")));
  EXPECT_THAT(home.run(run + " --screenshot shot.png").errors, testing::ContainsRegex("libE?GL"));
}

TEST_F(Command, ScoresGoToTheSaveFolderAndBestScoreIsOfThisRun) {
  EXPECT_GT(state("coinop asteroids --headless --autoplay --frames 600 --save-dir kept")["best_score"].integer(), 0);
  EXPECT_THAT(home.list("kept"), ElementsAre("runs", "scores-arcade.json"));
  EXPECT_EQ(state("coinop asteroids --headless --frames 1 --save-dir kept")["best_score"].integer(), 0);
}

// Watched, it runs in real time, so the signal comes during the bot's first flight.
TEST_F(Command, ASignalLetsACppGameSave) {
  const Data last = Data::parse(output(R"(
    coinop starpath --headless --watch --autoplay --save-dir kept --record run.rec --state --timeout 100 &
    until grep -qs '^240 check' run.rec || ! kill -0 $!; do sleep 0.05; done
    cat kept/career.json >before.json
    kill $!; wait $!)"),
                                "state");
  EXPECT_EQ(last["scene"].text(), "play");
  EXPECT_NE(home.read("kept/career.json"), home.read("before.json"));
}

TEST_F(Command, WithNoGameItOpensTheArcade) {
  EXPECT_EQ(state("coinop --headless --frames 10")["scene"].text(), "arcade");
  const Data played = state("coinop --headless --autoplay --frames 1500 --record run.rec");
  EXPECT_GT(played["score"].integer(), 0);
  EXPECT_EQ(state("coinop --headless --replay run.rec").json(), played.json());
}

TEST_F(Command, WithNoDisplayItNamesHeadless) {
  EXPECT_THAT(complaint("coinop asteroids"),
              testing::MatchesRegex("error: there is no display[^\n]*--headless[^\n]*\n"));
}

TEST_F(Command, AWrongCallNamesItsCause) {
  home.write("moves.txt", "1 press a\n2 press spcae\n");
  output("coinop --headless --frames 1 --record arcade.rec");
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"asteriods", R"(unknown game "asteriods" (did you mean "asteroids"?); use submarine, platformer,)"},
           {"asteroids --frame 3", R"(unknown option "--frame" (did you mean "--frames"?))"},
           {"asteroids extra", R"(unexpected "extra")"},
           {"asteroids --frames -1", "--frames takes a whole number"},
           {"asteroids --seed 1.5", "--seed takes a whole number"},
           {"asteroids --frames", "--frames"},
           {"asteroids --input gone.txt", "gone.txt: cannot be read: No such file"},
           {"asteroids --input moves.txt", R"(moves.txt:2: unknown key "spcae")"},
           {"asteroids --input moves.txt --record ./moves.txt", "--record would write over"},
           {"asteroids --replay moves.txt", "moves.txt:1: not a Coinop recording"},
           {"asteroids --replay arcade.rec", R"(arcade.rec: it is a recording of another game, "arcade")"},
           {"--replay arcade.rec --seed 1", "--replay cannot go with --seed"},
           {"--input arcade.rec --seed 1", "arcade.rec: a recording holds its own start"},
           {"asteroids --seeds 3", "--seeds goes with --monkey"},
           {"asteroids --skill novice", "--skill goes with --autoplay"},
           {"asteroids --autoplay --skill best", "--skill takes novice, regular or expert"},
           {"asteroids --monkey --seeds 3 --state", "cannot go with --watch, --state"},
           {"asteroids --monkey --seeds 3 --input moves.txt", R"(moves.txt:2: unknown key "spcae")"},
           {"asteroids --screenshot gone/a.png", "gone/a.png: cannot be written"},
           {"asteroids --screenshot a.jpg", "must end in .png"},
           {"asteroids --frames 1 --record gone/a.rec", "gone/a.rec: cannot be written"},
           {"asteroids --save-dir moves.txt", "--save-dir takes a folder"}}) {
    EXPECT_THAT(complaint("coinop --headless " + arguments), HasSubstr(cause));
  }
}

TEST_F(Command, AUsersGameGetsTheOptionsAndNamesItsBadAssets) {
  EXPECT_EQ(Data::parse(output("coins --headless --state --frames 7 -- --frames 9"), "state")["frame"].integer(), 7);
  EXPECT_THAT(complaint("coins --headless --autoplay"), HasSubstr("Coins has no bot"));
  output("cp \"$(command -v coins)\" .");
  EXPECT_THAT(complaint("./coins --headless --frames 1"), HasSubstr("assets: the game's assets are missing"));
  home.write("assets/hero.png", Bitmap({8, 8}).png().substr(0, 40));
  EXPECT_THAT(complaint("./coins --headless --frames 1"), HasSubstr("assets/hero.png: damaged image"));
}

TEST_F(Command, ADivergedReplayExitsWithOne) {
  output("coins --headless --frames 100 --record run.rec && cp \"$(command -v coins)\" .");
  home.write("assets/hero.png", Bitmap({8, 8}).png());
  const TempFolder::Outcome outcome = home.run("./coins --headless --replay run.rec");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("diverged at frame 1:"));
  EXPECT_THAT(outcome.errors, HasSubstr("--screenshot FILE.png shows its picture"));
}

TEST_F(Command, TheRealWindowPlaysByRealKeysAndReplaysHeadless) {
  const TempFolder::Outcome outcome =
      home.run("xvfb-run --auto-servernum sh '" SOURCE_DIR "/tests/cli/play_by_hand.sh'");
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  const Data played = Data::parse(outcome.out, "state");
  EXPECT_EQ(played["scene"].text(), "title");
  EXPECT_THAT(outcome.errors, testing::MatchesRegex("warning: there is no sound device[^\n]*\n"));
  EXPECT_EQ(state("coinop --headless --replay run.rec").json(), played.json());
  EXPECT_THAT(home.read(".local/share/coinop/asteroids/settings.json"), HasSubstr(R"("effects": 7)"));

  // The window had been made 400 by 500, so the game stood at half size between bars of 100.
  const std::string recording = home.read("run.rec");
  EXPECT_THAT(recording, HasSubstr(" mouse 100 40\n"));
  const std::size_t pause = recording.find(" press escape");
  const std::size_t line = recording.rfind('\n', pause) + 1;
  const Data flying = state("coinop --headless --replay run.rec --frames " + recording.substr(line, pause - line));
  EXPECT_EQ(flying["scene"].text(), "play");
  EXPECT_GT(flying["ship"]["x"].number(), 401);
  EXPECT_NE(flying["ship"]["angle"].number(), 0);
  EXPECT_GT(flying["bullets"].integer() + flying["score"].integer(), 0);
}

// Files that a release wrote. Every later one must read them. Asteroids has had other rules since this recording.
TEST_F(Command, StoredFilesOfFormatOneStillOpen) {
  const std::string recording = "'" SOURCE_DIR "/tests/cli/format-1/asteroids.rec'";
  const TempFolder::Outcome replayed = home.run("coinop --headless --replay " + recording);
  EXPECT_EQ(replayed.status, 1);
  EXPECT_THAT(replayed.errors, HasSubstr("the replay diverged by frame 60: the game reports other values"));
  EXPECT_THAT(replayed.errors, HasSubstr(R"((Coinop "0.1.0" recorded it, and this is )"));
  const Data played = state("coinop --headless --input " + recording);
  EXPECT_EQ(played["frame"].integer(), 1200);
  EXPECT_GT(played["score"].integer(), 0);
  // It fires with Z, from frame 66, which only the bindings among its saves allow.
  EXPECT_EQ(state("coinop --headless --frames 70 --input " + recording)["bullets"].integer(), 1);

  output("cp -r '" SOURCE_DIR "/tests/cli/format-1/saves' .");
  Saves saves(home.path("saves"));
  EXPECT_EQ(HighScores(saves).entries().front(), (HighScores::Entry{"AAA", 1500}));
  home.write("moves.txt", "1 press return\n5 press z\n");
  EXPECT_EQ(state("coinop asteroids --headless --frames 8 --save-dir saves --input moves.txt")["bullets"].integer(), 1);
}

}  // namespace
}  // namespace coinop
