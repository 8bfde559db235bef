// Runs as a player meets them in the cabinet.
#include <filesystem>
#include <map>

#include "files/disk.hpp"
#include "input/monkey.hpp"
#include "kit/gleaner.hpp"
#include "replay/runner.hpp"

namespace coinop {
namespace {

constexpr int new_year_2030 = 21915;

class CabinetRuns : public testing::Test {
 protected:
  // Each `home` is one player's machine.
  Driver start(const std::string& home, SessionOptions options = {}, int worth = 10) const {
    options.saves = Saves(temp.path(home));
    if (options.time == 0) options.time = std::int64_t{new_year_2030} * 86400 + 5;
    return Driver(gleaner_program(worth), std::move(options));
  }

  // Loses the round, accepts any initials, and returns the round's last values.
  Data lose() {
    driver.tap(Key::l);
    const Data values = driver.report();
    driver.step(30);
    if (driver.session().wants_plain_text()) driver.tap(Key::enter);
    return values;
  }
  void choose(int row) {
    for (int step = 0; step < row; ++step) driver.tap(Key::down);
    driver.tap(Key::enter);
  }
  Data watch_to_the_end() {
    EXPECT_EQ(driver.scene(), "watch");
    EXPECT_TRUE(driver.wait_until([this] { return driver.report()["has_ended"].boolean(); }));
    return driver.report();
  }
  // Plays a round with three gleanings, saves it as a file, and returns the file's path.
  std::string share_a_run() {
    driver.tap({Key::right, Key::enter, Key::x, Key::x, Key::x});
    shared = lose();
    choose(save_row);
    return temp.path("ann/downloads/" + temp.list("ann/downloads").at(0));
  }
  void drop(const std::string& path) {
    driver.send({.kind = Event::Kind::drop, .detail = path});
    driver.step();
  }
  std::map<std::string, std::string> files_of(const std::string& home) const {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(temp.path(home))) {
      if (entry.is_regular_file()) files[entry.path().string()] = read_file(entry.path().string(), Data::max_bytes);
    }
    return files;
  }
  std::int64_t value(std::string_view name) const { return driver.report()[name].integer64(); }

  static constexpr int watch_row = 2;
  static constexpr int race_row = 3;
  static constexpr int save_row = 4;
  TempFolder temp;
  Driver driver = start("ann");
  Data shared;
};

TEST_F(CabinetRuns, TurningThemOnChangesNoSeedsPlay) {
  CabinetOptions plain = Gleaner::options();
  plain.runs = {};
  const auto numbers = [this](const Program& program) {
    driver = Driver(program, {.seed = 4});
    driver.tap({Key::enter, Key::x, Key::x});
    const std::int64_t score = lose()["score"].integer64();
    driver.tap(Key::enter);
    return std::pair(score, value("first_number"));
  };
  EXPECT_EQ(numbers(gleaner_program()), numbers(cabinet(CabinetRound::of<Gleaner>(Gleaner::config(), 10), plain)));
}

TEST_F(CabinetRuns, ARunSurvivesPausesRebindingSettingsAndLostDevices) {
  driver.send(Event::connect(2));
  driver.press(Key::left);
  driver.tap({Key::enter, Key::x, Button(Pad::x, 2), Key::escape});
  driver.release(Key::left);
  // This turns `double` on, and binds the keyboard's first action to Z.
  driver.tap(
      {Key::down, Key::down, Key::enter, Key::right, Key::up, Key::up, Key::enter, Key::down, Key::enter, Key::z});
  driver.tap({Key::escape, Key::escape, Key::escape, Key::z, Key::x});
  ASSERT_EQ(driver.scene(), "play");
  ASSERT_THAT(temp.read("ann/settings.json"), testing::AllOf(HasSubstr(R"("z")"), HasSubstr(R"("double": true)")));
  for (const Event& interruption : {Event::blur(), Event::disconnect(2)}) {
    driver.press(Key::z);
    driver.send(interruption);
    driver.step(3);
    driver.send(Event::resize({900, 600}));
    driver.tap({Key::escape, Key::z, Key::x});
  }
  const Data played = lose();
  choose(watch_row);
  const Data watched = watch_to_the_end();
  EXPECT_EQ(watched["trace"].text(), played["trace"].text());
  EXPECT_EQ(watched["score"].integer(), played["score"].integer());
  EXPECT_EQ(watched.find("differs_at"), nullptr);
}

TEST_F(CabinetRuns, WatchingPausesHurriesRestartsAndLeaves) {
  driver.tap(Key::enter);
  driver.step(200);
  lose();
  choose(watch_row);
  driver.tap(Pad::a);
  const std::int64_t paused = value("watched_frames");
  driver.step(10);
  EXPECT_EQ(value("watched_frames"), paused);
  driver.tap({Pad::a, Pad::right, Pad::right});
  const std::int64_t before = value("watched_frames");
  driver.step(10);
  EXPECT_EQ(value("watched_frames"), before + 40);
  driver.tap({Pad::start, Pad::down, Pad::down, Pad::a});
  EXPECT_EQ(value("watched_frames"), 1);
  driver.tap(Pad::b);
  EXPECT_EQ(driver.scene(), "game_over");
}

TEST_F(CabinetRuns, TheDailyRoundIsTheSameForEveryoneAndHasItsOwnTable) {
  const auto play_daily = [this](const std::string& home, std::uint64_t seed, int day) {
    driver = start(home, {.seed = seed, .time = std::int64_t{day} * 86400 + 100 * static_cast<std::int64_t>(seed)});
    driver.tap({Key::down, Key::enter, Key::x});
    EXPECT_EQ(value("daily"), day);
    return lose()["first_number"].integer();
  };
  const int number = play_daily("ann", 1, new_year_2030);
  driver.tap(Key::enter);
  EXPECT_EQ(value("first_number"), number);
  EXPECT_EQ(number, Random(daily_seed("gleaner", new_year_2030)).integer(0, 1'000'000));
  EXPECT_EQ(play_daily("bob", 2, new_year_2030), number);
  EXPECT_THAT(temp.list("bob"), ElementsAre("daily.json", "diary.json", "runs"));
  const std::vector<std::string> yesterdays = temp.list("bob/runs");

  EXPECT_NE(play_daily("bob", 2, new_year_2030 + 1), number);
  Saves saves(temp.path("bob"));
  EXPECT_EQ(HighScores(saves, "daily", new_year_2030 + 1).entries().size(), 1U);
  EXPECT_THAT(temp.list("bob/runs"), ElementsAre(Not(yesterdays.at(0))));
  driver.tap({Key::escape, Key::enter});
  EXPECT_EQ(value("daily"), -1);
}

TEST_F(CabinetRuns, TheDailyRoundChangesAtMidnightUtc) {
  driver = start("ann", {.time = std::int64_t{new_year_2030} * 86400 - 1});
  driver.step(60);
  driver.tap({Key::down, Key::enter});
  EXPECT_EQ(value("daily"), new_year_2030);
}

// A player's date comes from the machine, and the recording holds it as an answer.
TEST_F(CabinetRuns, AReplayHasTheDateThatThePlayerHad) {
  Recording recording;
  recording.start.game = "gleaner";
  recording.frames = 5;
  recording.saves["answer/today#0.1"].content = "21000";
  recording.script = Script({{1, Event::press(Key::down)}, {3, Event::press(Key::enter)}});
  write_recording(temp.path("session.rec"), recording);
  driver.replay(temp.path("session.rec"));
  EXPECT_EQ(value("daily"), 21000);
}

TEST_F(CabinetRuns, AFileIsNeverOverwrittenAndHoldsOnlyWhatTheRoundRead) {
  temp.write("ann/purse.json", R"({"version": 1, "data": 7000})");
  temp.write("ann/diary.json", R"({"version": 1, "data": "secret"})");
  driver = start("ann");
  driver.tap({Key::enter, Key::x});
  driver.type("Ω");
  driver.press(Key::t);
  driver.type("é");
  const Data played = lose();
  choose(save_row);
  driver.tap(Key::enter);
  const std::string stem = "gleaner-2030-01-01-AAA-" + std::to_string(played["score"].integer());
  EXPECT_THAT(temp.list("ann/downloads"), ElementsAre(stem + "-2.rec", stem + ".rec"));
  const std::string file = temp.read("ann/downloads/" + stem + ".rec");
  EXPECT_THAT(file, testing::AllOf(HasSubstr("purse.json"), HasSubstr("é")));
  for (const char* secret : {"secret", "Ω", "scores.json", "settings.json"}) EXPECT_THAT(file, Not(HasSubstr(secret)));
  driver.replay(temp.path("ann/downloads/" + stem + ".rec"));
  EXPECT_EQ(driver.report()["trace"].text(), played["trace"].text());
}

TEST_F(CabinetRuns, AFriendWatchesAndRacesAFileAndNothingOfTheirsChanges) {
  temp.write("ann/purse.json", R"({"version": 1, "data": 7000})");
  driver = start("ann");
  const std::string file = share_a_run();
  temp.write("bob/purse.json", R"({"version": 1, "data": 5})");
  temp.write("bob/settings.json", R"({"version": 1, "data": {"effects": 1, "music": 1, "shake": 10, "fullscreen": false,
    "keys": {"glean": ["g"]}, "game": {"double": true}}})");
  const auto before = files_of("bob");
  driver = start("bob", {.seed = 9});
  drop(file);
  ASSERT_EQ(driver.scene(), "run");
  driver.tap(Key::enter);
  EXPECT_EQ(watch_to_the_end()["trace"].text(), shared["trace"].text());

  driver.tap({Key::escape, Key::down, Key::enter});
  EXPECT_EQ(driver.scene(), "play");
  EXPECT_EQ(driver.report()["mode"].text(), "wild");
  driver.step(20);
  EXPECT_EQ(value("lead"), 7000 - shared["score"].integer());
  driver.tap({Key::g, Key::g, Key::g, Key::x});
  EXPECT_EQ(value("lead"), 0);
  driver.tap(Key::g);
  EXPECT_GT(lose()["lead"].integer(), 0);
  choose(watch_row);
  EXPECT_EQ(watch_to_the_end().find("differs_at"), nullptr);
  driver.tap({Key::escape, Key::escape, Key::enter});
  EXPECT_EQ(driver.report()["mode"].text(), "calm");
  EXPECT_EQ(value("score"), 5);
  EXPECT_EQ(files_of("bob"), before);
}

TEST_F(CabinetRuns, TheRivalIsDrawnWhileItPlays) {
  driver.tap(Key::enter);
  driver.step(10);
  lose();
  choose(race_row);
  EXPECT_EQ(driver.screenshot().at(100, 200), colors::red);
  driver.step(20);
  EXPECT_EQ(driver.screenshot().at(100, 200), colors::black);
}

TEST_F(CabinetRuns, ADropPausesTheRoundAndTheListOpensAFile) {
  const std::string file = share_a_run();
  driver.tap({Key::escape, Key::enter});
  drop(file);
  driver.tap(Key::escape);
  EXPECT_EQ(driver.scene(), "pause");

  temp.write("bob/downloads/Gleaner-from Ann (1).REC", read_file(file, SavedRun::max_bytes));
  temp.write("bob/downloads/another-game.rec", "");
  driver = start("bob");
  choose(3);
  EXPECT_EQ(driver.scene(), "runs");
  driver.tap(Key::enter);
  EXPECT_EQ(value("score"), shared["score"].integer());
  driver.tap({Key::escape, Key::down, Key::enter});
  EXPECT_EQ(driver.scene(), "title");
}

TEST_F(CabinetRuns, AChangedGamePlaysTheRunAndNamesTheFrameAndTheVersion) {
  const std::string file = share_a_run();
  driver = start("bob", {}, 11);
  drop(file);
  driver.tap(Key::enter);
  EXPECT_EQ(watch_to_the_end()["differs_at"].integer(), 2);

  const auto replay = [&file](int worth) {
    const RunOptions options{.headless = true, .replay = file};
    Runner runner(gleaner_program(worth), options, RunInput::read(options));
    while (!runner.is_done()) runner.step();
    runner.finish();
  };
  EXPECT_EQ(warnings([&] { replay(10); }), "");
  EXPECT_THAT(failure([&] { replay(11); }), testing::AllOf(HasSubstr("diverged at frame 2:"), HasSubstr(R"("1.0")")));
}

TEST_F(CabinetRuns, ASessionThatOpenedAndSavedFilesReplaysWithoutThem) {
  const std::string file = share_a_run();
  const std::string script = temp.write("script.txt",
                                        "5 press return\n6 release return\n40 press escape\n"
                                        "50 press down\n51 release down\n52 press down\n54 press return\n");
  const auto state_of = [](const RunOptions& options) {
    Runner runner(gleaner_program(), options, RunInput::read(options));
    while (!runner.is_done()) runner.step();
    runner.draw_last_frame();
    return runner.state();
  };
  const std::string recording = temp.path("session.rec");
  const std::string state = state_of({.headless = true,
                                      .frames = 60,
                                      .input = script,
                                      .record = recording,
                                      .open = file,
                                      .save_dir = temp.path("bob")});
  EXPECT_THAT(state, HasSubstr(R"("scene":"run")"));
  EXPECT_EQ(temp.list("bob/downloads").size(), 1U);
  std::filesystem::remove_all(temp.path("ann"));
  std::filesystem::remove_all(temp.path("bob"));
  EXPECT_EQ(state_of({.headless = true, .replay = recording}), state);
  EXPECT_THAT(temp.list(), ElementsAre("script.txt", "session.rec"));
}

TEST_F(CabinetRuns, AHighScoreKeepsItsRunUntilItLeavesTheTable) {
  temp.write("ann/scores.json",
             R"({"version": 1, "data": {"entries": [{"name": "OLD", "score": 9999}], "last_name": "ANN"}})");
  driver = start("ann");
  driver.tap({Key::enter, Key::x});
  const Data first = lose();
  const std::string first_file = temp.list("ann/runs").at(0);

  driver = start("ann");
  driver.tap({Key::down, Key::down, Key::enter, Key::enter});
  EXPECT_EQ(driver.scene(), "scores");
  driver.tap({Key::down, Key::enter, Key::enter});
  EXPECT_EQ(watch_to_the_end()["trace"].text(), first["trace"].text());

  temp.write("ann/purse.json", R"({"version": 1, "data": 1000})");
  driver = start("ann");
  driver.tap(Key::enter);
  for (int round = 0; round < 9; ++round) driver.tap({Key::x, Key::escape, Key::down, Key::enter});
  EXPECT_THAT(temp.list("ann/runs"), testing::AllOf(testing::SizeIs(9), Not(testing::Contains(first_file))));
  Saves saves(temp.path("ann"));
  EXPECT_EQ(HighScores(saves).entries().front(), (HighScores::Entry{"OLD", 9999}));
}

TEST_F(CabinetRuns, StoredRunsAreNotReadUntilAskedFor) {
  driver.tap({Key::enter, Key::x});
  lose();
  const RunOptions options{
      .headless = true,
      .input = temp.write("script.txt", "1 press down\n2 release down\n3 press down\n4 press return"),
      .record = temp.path("session.rec"),
      .save_dir = temp.path("ann")};
  Runner runner(gleaner_program(), options, RunInput::read(options));
  for (int frame = 0; frame < 6; ++frame) runner.step();
  EXPECT_EQ(runner.session().report()["scene"].text(), "scores");
  EXPECT_THAT(temp.read("session.rec"), Not(HasSubstr(R"(save "runs/)")));
}

TEST_F(CabinetRuns, ABadFileGivesAMessageAndTheGameGoesOn) {
  const std::string file = share_a_run();
  const std::string good = read_file(file, SavedRun::max_bytes);
  const auto forged = [&](const std::string& name, const std::function<void(Recording&)>& change) {
    Recording recording = Recording::parse(good, file);
    change(recording);
    write_recording(temp.path(name), recording);
    return temp.path(name);
  };
  const auto crowd = [](Recording& run) { run.script = Script(std::vector<TimedEvent>(1001, {0, Event::blur()})); };
  const std::vector<std::pair<std::string, const char*>> cases{
      {temp.path("missing.rec"), "missing.rec"},
      {temp.path("ann"), "it is not a file"},
      {temp.write("picture.rec", "\x89PNG\xff"), "it is not a saved run"},
      {temp.write("cut.rec", good.substr(0, good.size() / 2)), "cut.rec:"},
      {forged("a.rec", [](Recording& run) { run.saves.erase("run"); }), "a whole session"},
      {forged("b.rec", [](Recording& run) { run.start.game = "pong"; }), R"(a run of "pong")"},
      {forged("c.rec", [](Recording& run) { run.start.args = {"--cheat"}; }), "--cheat"},
      {forged("d.rec", [](Recording& run) { run.saves["run/start"].content = R"({"screen": [0, 9]})"; }), "screen"},
      {forged("e.rec", [](Recording& run) { run.saves["run/digests"].content = "00"; }), "lacks its checks"},
      {forged("f.rec", [](Recording& run) { run.saves["run"].content = R"({"format": 2})"; }), "newer version"},
      {forged("i.rec", [](Recording& run) { run.start.args = {"--length=/dev/stdin"}; }), "the same arguments"},
      {forged("j.rec", [](Recording& run) { run.start.args = {"--length", "a/../../b"}; }), "the same arguments"},
      {forged("g.rec", crowd), "too much input in one frame"}};
  driver = start("bob");
  for (const auto& [path, words] : cases) {
    drop(path);
    ASSERT_EQ(driver.scene(), "run_error") << path;
    EXPECT_THAT(driver.report()["message"].text(), HasSubstr(words));
    driver.session().hash();
    driver.tap(Key::enter);
    EXPECT_EQ(driver.scene(), "title");
  }

  drop(forged("h.rec", [](Recording& run) { run.start.args = {"--break", "3"}; }));
  driver.tap(Key::enter);
  EXPECT_EQ(watch_to_the_end()["message"].text(), "the gleaner broke");
  driver.tap({Key::escape, Key::down, Key::enter});
  driver.step(5);
  EXPECT_EQ(driver.scene(), "game_over");
  driver.session().hash();
}

TEST(CabinetRunsUnderTheMonkey, EveryFinishedRoundsRunEndsInTheSameState) {
  const TempFolder temp;
  int finished = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Saves saves;
    saves.store("purse", 1, 1);
    Driver driver(gleaner_program(), {.seed = seed, .saves = saves, .args = {"--length", "150"}});
    Monkey monkey(seed);
    for (const Button button : std::initializer_list<Button>{Key::x, Pad::x, Key::t, Key::escape})
      monkey.prefer(button);
    monkey.allow_touching();
    monkey.allow_resizing(Size{640, 600});
    driver.tap(Key::enter);
    for (std::vector<Event> events; driver.frame() < 1500 && !driver.has_quit(); events.clear()) {
      const std::string scene = driver.scene();
      if (scene != "play" && scene != "pause" && scene != "settings" && scene != "keys") break;
      monkey.play(driver.session().config().size, events);
      for (const Event& event : events) driver.send(event);
      driver.step();
    }
    if (driver.scene() != "game_over") continue;
    ++finished;
    const Data played = driver.report();
    const HighScores scores(saves);
    // A round that the monkey restarted may have left the same score, and the later of equals comes last.
    std::string name;
    for (const HighScores::Entry& entry : scores.entries()) {
      if (entry.score == played["score"].integer()) name = entry.run;
    }
    driver.replay(temp.write("run.rec", must(SavedRun::load(saves, name)).bytes()));
    EXPECT_EQ(driver.report()["trace"].text(), played["trace"].text()) << "seed " << seed;
    EXPECT_EQ(driver.report().find("differs_at"), nullptr) << "seed " << seed;
  }
  EXPECT_GE(finished, 6);
}

}  // namespace
}  // namespace coinop
