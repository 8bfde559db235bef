#include <cstdlib>

#include "replay/runner.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

// Stands for a change to a game's code between a recording and its replay.
enum class Change : std::uint8_t { none, rules, picture, one_picture, mended, mended_with_new_rules };

struct Walker {
  Walker(Setup& setup, Change change) : change(change), place(setup.random.point_in(setup.screen)) {
    for (const std::string& arg : setup.args) place.y += static_cast<float>(arg.size());
  }

  void update(Tick& tick) {
    place += tick.input.direction();
    is_odd_frame = tick.frame == 99;
    const bool is_mended = change >= Change::mended;
    if ((change == Change::rules || change == Change::mended_with_new_rules) && tick.frame == 70) ++place.x;
    if (tick.frame == 5)
      tick.saves.load("bonus", 1, [this](const Data& data, int /*version*/) { place.x += data.number(); });
    if (tick.frame == 6) tick.saves.store("bonus", 1, place.x);
    if (tick.input.pressed(Key::s)) tick.saves.store("bonus", 1, 123);
    if (tick.input.pressed(Key::t) && !is_mended) throw Error("thrown in frame " + std::to_string(tick.frame));
    cannot_draw = tick.input.down(Key::b);
    if (tick.input.pressed(Key::a) && !is_mended) std::abort();
    // Like a kill, this runs no handler and flushes no stream.
    if (tick.input.pressed(Key::k) && !is_mended) std::_Exit(9);
  }
  void draw(Canvas& canvas) const {
    if (cannot_draw) throw Error("thrown in draw");
    canvas.circle(place, change == Change::picture || (change == Change::one_picture && is_odd_frame) ? 3 : 2,
                  {.fill = colors::red});
  }
  void report(Data& values) const { values.set("place", Data::list({place.x, place.y})); }

  Change change;
  Vec2 place;
  bool cannot_draw = false;
  bool is_odd_frame = false;
};

class Replay : public testing::Test {
 protected:
  static std::string play(const RunOptions& options, Change change = Change::none) {
    Runner runner(Program::of<Walker>({.title = "Walker"}, change), options, RunInput::read(options));
    while (!runner.is_done()) runner.step();
    runner.draw_last_frame();
    const std::string state = runner.state();
    runner.finish();
    return state;
  }

  std::string record(std::string_view script) {
    return play({.args = {"caf\xE9", "two\nlines"},
                 .headless = true,
                 .frames = 150,
                 .seed = 18446744073709551615U,
                 .input = temp.write("moves.txt", script),
                 .record = temp.path("run.rec"),
                 .save_dir = temp.path("saves")});
  }

  std::string replay(Change change = Change::none) { return play({.replay = temp.path("run.rec")}, change); }

  std::string refusal_of(const std::string& bytes) {
    temp.write("run.rec", bytes);
    return failure([&] { replay(); });
  }

  TempFolder temp;
};

TEST_F(Replay, RepeatsTheRunWithItsSeedArgumentsAndSaves) {
  temp.write("saves/bonus.json", R"({"version": 1, "data": 40})");
  const std::string state = record("3 press right\n90 tilt pad2:lefty+ 0.7\n");
  const std::string save = temp.read("saves/bonus.json");
  EXPECT_THAT(state, HasSubstr(R"({"frame":150,"hash":")"));
  EXPECT_EQ(replay(), state);
  EXPECT_EQ(temp.read("saves/bonus.json"), save);
  EXPECT_NE(record("3 press right\n90 tilt pad2:lefty+ 0.7\n"), state);
}

TEST_F(Replay, CanStopEarlyAndBeRecordedAgain) {
  temp.write("saves/bonus.json", "damaged \xFF");
  record("3 press right\n");
  const std::string state = play({.frames = 100, .record = temp.path("short.rec"), .replay = temp.path("run.rec")});
  EXPECT_THAT(state, HasSubstr(R"("frame":100,)"));
  EXPECT_EQ(play({.replay = temp.path("short.rec")}), state);
}

TEST_F(Replay, NamesTheFirstFrameThatDiffers) {
  record("");
  EXPECT_EQ(failure([&] { replay(Change::rules); }),
            "error: " + temp.path("run.rec") +
                ": the replay diverged at frame 71: the game draws another picture or reports other values");
  EXPECT_THAT(failure([&] { replay(Change::picture); }), HasSubstr("at frame 1:"));
  EXPECT_THAT(failure([&] { replay(Change::one_picture); }), HasSubstr("at frame 100:"));
}

TEST_F(Replay, AHeadlessBotDrawsOnlyOnceASecondSoOnlyItsValuesAreExact) {
  Runner runner(Program::of<Walker>({.title = "Walker"}, Change::mended),
                {.headless = true, .autoplay = true, .record = temp.path("run.rec")}, {});
  for (int frame = 0; frame < 120; ++frame) runner.step();
  EXPECT_THAT(failure([&] { replay(Change::rules); }), HasSubstr("at frame 71: the game reports other values"));
  EXPECT_THAT(failure([&] { replay(Change::picture); }), HasSubstr("by frame 60: the game draws another picture"));
}

TEST_F(Replay, FailsAsTheRecordedRunDid) {
  EXPECT_EQ(failure([&] { record("77 press t"); }), "error: thrown in frame 77");
  EXPECT_EQ(failure([&] { replay(); }), "error: thrown in frame 77");
}

TEST_F(Replay, SaysThatAMendedGameNoLongerFailsEvenIfItPlaysDifferently) {
  failure([&] { record("130 press t"); });
  const std::string verdict = "The recorded run failed at frame 131: thrown in frame 130\n";
  EXPECT_EQ(warnings([&] { replay(Change::mended); }),
            "note: " + temp.path("run.rec") + ": the game no longer fails. " + verdict);
  EXPECT_THAT(warnings([&] { replay(Change::mended_with_new_rules); }),
              testing::AllOf(HasSubstr("diverged at frame 71"), HasSubstr("took another course. " + verdict)));
  EXPECT_EQ(failure([&] { replay(Change::rules); }), "error: thrown in frame 130");
  EXPECT_THAT(warnings([&] { play({.frames = 130, .replay = temp.path("run.rec")}, Change::mended); }),
              Not(HasSubstr("no longer")));
}

TEST_F(Replay, ADriverPlaysARecordingFromItsStartAndThenPlaysOn) {
  temp.write("saves/bonus.json", R"({"version": 1, "data": 40})");
  const Data state = Data::parse(record("3 press right\n"), "state");
  Driver driver(Program::of<Walker>({.title = "Walker"}, Change::picture));
  driver.step(9);
  driver.replay(temp.path("run.rec"));
  EXPECT_EQ(driver.frame(), 150);
  EXPECT_EQ(driver.report()["place"].json(), state["place"].json());
  EXPECT_EQ(failure([&] { driver.tap(Key::t); }), "error: thrown in frame 150");

  failure([&] { record("77 press t"); });
  EXPECT_EQ(failure([&] { driver.replay(temp.path("run.rec")); }), "error: thrown in frame 77");
  Driver other(Program::of<Walker>({.title = "Other"}, Change::none));
  EXPECT_THAT(failure([&] { other.replay(temp.path("run.rec")); }), HasSubstr("another game"));
}

TEST_F(Replay, AKeptRecordingEndsAtItsLimitAndIsThenNotOfferedForACrash) {
  Recorder recorder("run.rec", {.game = "walker"}, {.is_held = true, .is_kept = true, .max_kept_bytes = 200'000});
  recorder.move_to(temp.path("first/run.rec"));
  recorder.move_to(temp.path("second/run.rec"));
  EXPECT_THAT(temp.list("first"), IsEmpty());
  const auto play_on = [&] {
    for (int frame = 0; frame < 8000; ++frame) recorder.add_update(std::array{Event::press(Key::a)});
    return recorder.write_copy(temp.path("copy.rec").c_str(), temp.path("old.rec").c_str());
  };
  EXPECT_TRUE(play_on());
  EXPECT_EQ(Recording::parse(temp.read("copy.rec"), "copy.rec").frames, 8000);
  EXPECT_FALSE(play_on());
  EXPECT_NEAR(static_cast<double>(Recording::parse(temp.read("second/run.rec"), "run.rec").frames), 15'000, 200);
}

TEST_F(Replay, FailsAsTheRecordedRunDidInDraw) {
  Recorder(temp.path("run.rec"), {.game = "walker"}).add_update(std::array{Event::press(Key::b)});
  EXPECT_EQ(failure([&] { replay(); }), "error: thrown in draw");
}

TEST_F(Replay, SurvivesAKillUpToTheKill) {
  EXPECT_EXIT(record("3 press right\n77 press k"), testing::ExitedWithCode(9), "");
  EXPECT_EQ(Recording::parse(temp.read("run.rec"), "run.rec").frames, 78);
  EXPECT_THAT(play({.frames = 77, .replay = temp.path("run.rec")}), HasSubstr(R"("frame":77,)"));
  EXPECT_EXIT(replay(), testing::ExitedWithCode(9), "");
  EXPECT_THAT(warnings([&] { replay(Change::mended); }), Not(HasSubstr("no longer")));
}

TEST_F(Replay, TheCommandNamesTheRecordingAfterAnException) {
  std::vector<std::string> words{"walker",   "--headless",        "--input", temp.write("moves.txt", "7 press t"),
                                 "--record", temp.path("run.rec")};
  std::vector<char*> argv;
  argv.reserve(words.size());
  for (std::string& word : words) argv.push_back(word.data());
  const Program walker = Program::of<Walker>({.title = "Walker"}, Change::none);
  EXPECT_EXIT(std::_Exit(run(static_cast<int>(argv.size()), argv.data(), walker)), testing::ExitedWithCode(1),
              "error: thrown in frame 7\nnote: the run is recorded in .*run.rec");
}

TEST_F(Replay, AFatalSignalNamesTheRecording) {
  EXPECT_DEATH(record("77 press a"), "the run is recorded in .*run.rec");
  EXPECT_THAT(play({.frames = 77, .replay = temp.path("run.rec")}), HasSubstr(R"("frame":77,)"));
  EXPECT_DEATH(replay(), "");
  EXPECT_THAT(warnings([&] { replay(Change::mended); }), HasSubstr("failed at frame 78: abort (SIGABRT)"));
}

// Faster and more restless than any hand, in the finest steps that a window gives.
TEST_F(Replay, AnHourOfMovingTheMouseIsUnderAMegabyteAndComesBackExactly) {
  Random random(1);
  Recorder recorder(temp.path("run.rec"), {.game = "walker"});
  std::vector<TimedEvent> all;
  Vec2 place;
  constexpr int minutes = 4;
  for (int frame = 0; frame < minutes * 3600; ++frame) {
    place += Size{random.integer(-400, 400), random.integer(-400, 400)}.vec() / 4;
    std::vector events{Event::mouse(frame % 999 == 0 ? Vec2{0.1F, -1e30F} : place)};
    if (random.chance(0.2F))
      events.push_back(
          Event::tilt(random.pick(std::array<Button, 3>{Key::w, Key::a, Mouse::left}), frame % 2 == 0 ? 1 : 0));
    recorder.add_update(events);
    if (frame % 60 == 59) recorder.add_checkpoint({random.bits(), random.bits()});
    for (const Event& event : events) all.push_back({frame, event});
  }
  const std::string bytes = temp.read("run.rec");
  EXPECT_TRUE(std::ranges::equal(Recording::parse(bytes, "run.rec").script.events(), all));

  // Only the last lines are not packed.
  const std::size_t packed = bytes.find(" mouse ", bytes.rfind("\npack ") + 9000);
  const auto packed_frames = static_cast<std::size_t>(std::stoi(bytes.substr(bytes.rfind('\n', packed))));
  EXPECT_LT(packed * 216'000 / packed_frames, 1'000'000U - 70'000U);
  for (std::size_t at = 0; at < packed; at += packed / 20) {
    std::string changed = bytes;
    changed[at] = static_cast<char>(changed[at] + 1);
    ASSERT_THAT(refusal_of(changed), HasSubstr("input: " + temp.path("run.rec:"))) << at;
  }
}

TEST_F(Replay, ReadsARecordingThatPassedThroughAnEditor) {
  const std::string state = record("3 press right\n");
  std::string edited = "\xEF\xBB\xBF# found by a player\r\n";
  for (const char letter : temp.read("run.rec")) edited += letter == '\n' ? " \r\n\r\n" : std::string(1, letter);
  temp.write("run.rec", edited);
  EXPECT_EQ(replay(), state);
}

TEST_F(Replay, RefusesEveryCutAndEveryChangedByte) {
  record("3 press right\n");
  const std::string whole = temp.read("run.rec");
  for (std::size_t place = 0; place + 1 < whole.size(); ++place) {
    std::string changed = whole;
    changed[place] = changed[place] == '1' ? '2' : '1';
    ASSERT_THAT(refusal_of(changed), HasSubstr("input: " + temp.path("run.rec:"))) << changed;
    ASSERT_THAT(refusal_of(whole.substr(0, place)), HasSubstr("input: " + temp.path("run.rec:"))) << place;
  }
}

TEST_F(Replay, ARunBeginsAgainFromItsFirstSavesAndWritesOnlyOnceItHasCaughtUp) {
  const Program walker = Program::of<Walker>({.title = "Walker"}, Change::none);
  const RunOptions options{.watch = true, .save_dir = temp.path("saves")};
  std::optional<Runner> runner;
  runner.emplace(walker, options, RunInput());
  const auto begin_again = [&] {
    RunInput input = runner->rerun_input();
    runner.emplace(walker, options, std::move(input));
  };
  runner->send(Event::press(Key::right));
  for (int frame = 0; frame < 20; ++frame) runner->step();
  const std::string state = runner->state();
  temp.write("saves/bonus.json", R"({"version": 1, "data": 40})");

  begin_again();
  runner->step();
  begin_again();
  runner->send(Event::press(Key::s));
  while (runner->is_catching_up()) runner->step();
  EXPECT_EQ(runner->state(), state);
  EXPECT_EQ(temp.read("saves/bonus.json"), R"({"version": 1, "data": 40})");
  runner->step();
  EXPECT_THAT(temp.read("saves/bonus.json"), HasSubstr("123"));
  EXPECT_THAT(temp.list("saves"), ElementsAre("bonus.json"));
}

TEST_F(Replay, NamesAnotherFormat) {
  EXPECT_THAT(refusal_of("coinop recording 4\n"),
              HasSubstr("run.rec:1: the recording has format 4, and this Coinop reads up to 3"));
  EXPECT_THAT(refusal_of("30 press space\n"), HasSubstr("run.rec:1: not a Coinop recording"));
}

}  // namespace
}  // namespace coinop
