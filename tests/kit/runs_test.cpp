// The parts of runs, as a game with its own screens uses them.
#include "kit/gleaner.hpp"
#include "replay/recording.hpp"

namespace coinop {
namespace {

// Each press of X is a step, and the course has `--steps N` of them.
struct Sprint {
  explicit Sprint(Setup& setup) : steps(Arguments(setup.args, {"--steps"}).integer("--steps", 1, 99).value_or(1)) {}
  void update(Tick& tick) { taken += tick.input.pressed(Key::x) && !is_over() ? 1 : 0; }
  void draw(Canvas& /*canvas*/) const {}
  std::int64_t score() const { return taken; }
  bool is_over() const { return taken == steps; }
  bool has_won() const { return is_over(); }

  int steps;
  int taken = 0;
};

const CabinetRound& sprint_rules() {
  static const CabinetRound rules = CabinetRound::of<Sprint>({.title = "Sprint"});
  return rules;
}

// Return starts a round against the ghost of the best one, and B opens the best one's card.
class SprintHub {
 public:
  explicit SprintHub(Setup& setup) : setup_(setup), screens_(setup, theme_, sprint_rules()) {}

  void update(Tick& tick) {
    if (screens_.take_dropped(tick)) return;
    if (screens_.is_open()) {
      if (auto rival = screens_.update(tick)) round.emplace(setup_, sprint_rules(), RoundOptions{.rival = rival});
    } else if (round && !round->is_over()) {
      play(*round, tick);
    } else if (tick.input.pressed(Key::enter)) {
      start();
    } else if (tick.input.pressed(Key::b)) {
      screens_.show_stored("best");
    }
  }

  void draw(Canvas& canvas) const {
    if (round) round->draw(canvas);
    if (round) screens_.draw_race(canvas, *round);
    screens_.draw(canvas);
  }

  std::optional<RecordedRound> round;
  std::optional<RunPlayer> ghost;

 private:
  void start() {
    round.emplace(setup_, sprint_rules(), RoundOptions{.args = {{"--steps", "3"}}});
    if (auto best = SavedRun::load(setup_.saves, "best")) ghost.emplace(setup_, sprint_rules(), *best);
  }

  void play(RecordedRound& played, Tick& tick) {
    played.update(tick);
    if (ghost) ghost->step();
    if (!played.is_over() || played.rival() != nullptr || (ghost && ghost->is_done())) return;
    if (const auto run = played.run()) run->store(setup_.saves, "best");
  }

  Setup& setup_;
  Theme theme_;
  RunScreens screens_;
};

Program sprint_program() { return with_runs(Program::of<SprintHub>({.title = "Sprint"}), sprint_rules(), {}); }

class OwnRunScreens : public testing::Test {
 protected:
  void sprint(int wait) {
    driver.step(wait);
    driver.tap({Key::x, Key::x, Key::x});
  }
  const SprintHub& hub() const { return driver.game<SprintHub>(); }
  SavedRun best() { return must(SavedRun::load(saves, "best")); }

  Saves saves;
  Driver driver{sprint_program(), {.saves = saves}};
};

TEST_F(OwnRunScreens, AGhostOfTheBestRunPlaysBesideTheRound) {
  for (const int wait : {10, 20, 5}) {
    driver.tap(Key::enter);
    sprint(wait);
  }
  EXPECT_EQ(best().summary().frames, 11);
  driver.tap(Key::enter);
  driver.step(8);
  const std::optional<RunPlayer>& ghost = hub().ghost;
  EXPECT_EQ(ghost ? ghost->round<Sprint>()->taken : 0, 2);

  const TempFolder temp;
  driver.replay(temp.write("best.rec", best().bytes()));
  EXPECT_EQ(driver.report()["score"].integer(), 3);
  SavedRun::remove(saves, "best");
  EXPECT_FALSE(SavedRun::load(saves, "best").has_value());
}

TEST_F(OwnRunScreens, OfTwoWinsWithOneScoreTheQuickerWinsTheRace) {
  driver.tap(Key::enter);
  sprint(10);
  for (const auto& [wait, result] : {std::pair(9, RaceResult::won), {10, RaceResult::tied}, {11, RaceResult::lost}}) {
    driver.tap({Key::b, Key::down, Key::enter});
    sprint(wait);
    const std::optional<RecordedRound>& race = hub().round;
    EXPECT_TRUE(race && race->race_result() == result) << wait;
  }
}

TEST_F(OwnRunScreens, ALongRunIsPackedAndOpensAsItWas) {
  driver.tap(Key::enter);
  for (int frame = 0; frame < 3000; ++frame) {
    driver.send(Event::mouse({static_cast<float>(frame) / 4, 7}));
    driver.step();
  }
  sprint(0);
  const std::string bytes = best().named("A\nB").bytes();
  EXPECT_LT(bytes.size(), 3000U);
  const SavedRun again = SavedRun::parse(bytes, "long.rec");
  EXPECT_EQ(again.summary().player, "AB");
  EXPECT_EQ(again.bytes(), bytes);
  const TempFolder temp;
  EXPECT_TRUE(is_run_file(temp.write("long.rec", bytes)));
}

TEST(SavedRunLimits, ASmallFileCannotClaimManyEvents) {
  const std::string file = "coinop recording 3\n0 text \"" + std::string(100, 'a') + "\"\n";
  EXPECT_THAT(failure([&] { Recording::parse(file, "text.rec", 100); }),
              HasSubstr("text.rec:2: the recording is too long"));
  EXPECT_THAT(failure([&] { Recording::parse(file, "text.rec", 200); }), HasSubstr("cut short"));
}

// The menu of several games shares its date with them, and hands them what was dropped on it.
TEST(LaunchedGames, ShareTheDateAndGetTheDroppedFile) {
  struct Lobby {
    void update(Tick& tick) const {
      if (!tick.events.empty()) tick.host.launch = game;
    }
    void draw(Canvas& /*canvas*/) const {}
    Program game = gleaner_program();
  };
  Driver driver(Program::of<Lobby>({}), {.time = std::int64_t{20000} * 86400});
  driver.send({.kind = Event::Kind::drop, .detail = "no such file"});
  driver.step(2);
  EXPECT_EQ(driver.scene(), "run_error");
  driver.tap({Key::escape, Key::down, Key::enter});
  EXPECT_EQ(driver.report()["daily"].integer(), 20000);
}

}  // namespace
}  // namespace coinop
