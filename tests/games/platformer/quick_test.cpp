// The quick rules: their movement, and the things that only they have.
#include "games/platformer/sketch.hpp"
#include "platformer/ghost.hpp"

namespace platformer {
namespace {

class Quick : public StageTest {
 protected:
  // Five empty rows, then these two. The floor is at 300.
  static Sketch plain(const std::string& row, char floor = '#') {
    Sketch sketch{std::vector<std::string>(5, std::string(40, '.'))};
    sketch.rows.push_back(row + std::string(40 - row.size(), '.'));
    sketch.rows.emplace_back(40, floor);
    return quick(sketch);
  }

  // From x = 100 the ground falls by 200 over 400, to the plain's floor.
  void begin_on_a_hill(const std::string& row = "") {
    Sketch hill = plain(row);
    hill.rows[1][0] = 'P';
    hill.objects = R"(<object type="slope" x="0" y="100"><polygon points="0,0 100,0 500,200 0,200"/></object>)";
    begin(hill);
  }
};

TEST_F(Quick, AJumpIsAsHighAsTheTutorialsButFallsFasterThanItRises) {
  begin(plain("P"));
  EXPECT_NEAR(jump_height(999), 112, 1);
  run(1, hold_jump);
  EXPECT_NEAR(run_until([this] { return hero().fall_speed() >= 0; }, hold_jump), 33, 1);
  EXPECT_NEAR(land(), 24, 1);
  run(60, go_right);
  EXPECT_THAT(feet(), near({305, 300}, 0.1F));
}

TEST_F(Quick, ASpringStillThrowsSixTilesHigh) {
  begin(plain("PS"));
  run_until(What::sprang, go_right);
  run_until([this] { return hero().fall_speed() >= 0; });
  EXPECT_NEAR(300 - feet().y, 312, 1);
}

TEST_F(Quick, ADashInTheAirIsLevelAndThereIsOnlyOne) {
  Sketch cliff = quick({std::vector<std::string>(60, "........")});
  cliff.rows[0][0] = 'P';
  begin(cliff);
  run(10);
  const Vec2 from = feet();
  run(dash_updates, {.dash = true});
  EXPECT_THAT(feet(), near(from + Vec2{128, 0}, 0.1F));
  for (int update = 0; update < 80; ++update) run(1, {.dash = update % 2 == 1});
  EXPECT_EQ(times(What::dashed), 1);
}

TEST_F(Quick, DashesOnTheGroundComeNoCloserThanTheirWait) {
  begin(plain("P"));
  for (int update = 0; update < 2 * updates_between_dashes + 1; ++update) run(1, {.dash = update % 2 == 0});
  EXPECT_EQ(times(What::dashed), 3);
}

TEST_F(Quick, AJumpOutOfADashGoesFarther) {
  const auto length_of_jump = [this](const Controls& run_up) {
    begin(plain("P"));
    run(4, run_up);
    const float from = feet().x;
    land({.walk = 1, .jump = true});
    return feet().x - from;
  };
  EXPECT_NEAR(length_of_jump(go_right), 266, 5);
  EXPECT_NEAR(length_of_jump(dash_right), 362, 5);
}

TEST_F(Quick, ADashBreaksBricksButPushesNoBox) {
  begin(plain("PBB"));
  run(30, go_right);
  EXPECT_EQ(times(What::smashed), 0);
  run(dash_updates, dash_right);
  EXPECT_EQ(times(What::smashed), 2);
  begin(plain("P.x"));
  run(30, {.dash = true});
  EXPECT_THAT(feet_of_each<Box>(), ElementsAre(Vec2{125, 300}));
}

TEST_F(Quick, ABoxStillDropsIntoAHoleOfOneTile) {
  for (int lead = 0; lead < 10; ++lead) {
    begin(quick({{"P.x.....", "####.###", "########"}}));
    run(lead, {.walk = 0.1F});
    run(120, go_right);
    EXPECT_THAT(feet_of_each<Box>(), ElementsAre(near({225, 100}, 2))) << lead;
  }
}

TEST_F(Quick, ASlopeHoldsTheHeroAndGivesSpeedDownhillThatFadesOnTheLevel) {
  begin_on_a_hill();
  while (feet().x < 480) {
    run(1, go_right);
    ASSERT_TRUE(hero().ground());
  }
  EXPECT_EQ(hero().run_speed(), 460);
  EXPECT_NEAR(figure_of(*stage).feet.y, 100 + (feet().x - 100) / 2, 0.1);
  run(60, go_right);
  EXPECT_EQ(hero().run_speed(), 280);
  walk_to(300);
  EXPECT_EQ(hero().run_speed(), -280);
  const Vec2 rest = feet();
  run(60);
  EXPECT_EQ(feet(), rest);
}

TEST_F(Quick, ABeetleTurnsAtTheFootOfASlope) {
  begin_on_a_hill("...........b");
  run(120);
  EXPECT_GT(feet_of_each<Walker>().at(0).x, 560);
  EXPECT_NEAR(feet_of_each<Walker>().at(0).y, 300, 0.01);
}

TEST_F(Quick, IceIsFastAndSlowToStopUnlessTheHeroJumps) {
  for (const bool jumps : {false, true}) {
    begin(plain("P", '-'));
    run(60, go_right);
    EXPECT_EQ(hero().run_speed(), 460);
    const float from = feet().x;
    run(90, {.jump = jumps});
    EXPECT_NEAR(feet().x - from, jumps ? 0 : 128, 2);
  }
}

TEST_F(Quick, AFeatherIsAJumpAndADashAndComesBack) {
  begin(plain("P.f"));
  run(1, dash_right);
  run_until(What::fluttered);
  EXPECT_TRUE(hero().can_dash());
  run_until([this] { return hero().fall_speed() >= 0; });
  EXPECT_NEAR(300 - feet().y, 112, 1);
  EXPECT_NEAR(run_until(What::fluttered), 120 - 34, 2);
}

TEST_F(Quick, AGemBehindAFalseWallIsTakenOnce) {
  begin(plain("P%%*"));
  run(60, go_right);
  EXPECT_EQ(stage->gems(), 1);
  EXPECT_EQ(stage->coins(), 0);
}

TEST_F(Quick, AHighIcicleMissesARunnerAndALowOneMissesOnlyADash) {
  const auto survives = [this](std::size_t row, const Controls& controls) {
    Sketch sketch = plain("P");
    sketch.rows[row][6] = 'V';
    begin(sketch);
    run_until(What::cracked, go_right);
    run(60, controls);
    return is_alive();
  };
  EXPECT_TRUE(survives(1, go_right));
  EXPECT_FALSE(survives(4, go_right));
  EXPECT_TRUE(survives(4, dash_right));
  EXPECT_TRUE(survives(4, {}));
}

TEST_F(Quick, AnAvalancheCatchesOnlyAHeroWhoStopsAndStartsAgainBehindTheCheckpoint) {
  begin(plain("AP........F"));
  run(360, go_right);
  EXPECT_TRUE(is_alive());
  EXPECT_THAT(run_until(What::died), testing::AllOf(testing::Gt(60), testing::Lt(120)));
  stage->respawn();
  EXPECT_GT(run_until(What::died), 150);
}

class OwlFight : public Quick {
 protected:
  void SetUp() override { begin(plain("..P....O")); }

  const Owl& owl() const { return *stage->owl(); }
  void fight_until(int hits) {
    Pilot pilot;
    for (int update = 0; update < 6000 && owl().hits() < hits && is_alive(); ++update) run(1, pilot.steer(*stage));
    ASSERT_EQ(owl().hits(), hits);
  }
};

TEST_F(OwlFight, ItDivesOnAHeroWhoStandsStillAfterAWarning) {
  run_until(What::screeched);
  EXPECT_GT(run_until(What::died), 45);
  EXPECT_EQ(owl().act(), Owl::Act::diving);
}

TEST_F(OwlFight, SixStompsWinAndNoAttackComesWithoutAWarningOfAThirdOfASecond) {
  Pilot pilot;
  int since_warning = 0;
  int attacks = 0;
  while (stage->state() == Stage::State::playing && stage->time() < 100) {
    const bool was_harmful = owl().is_harmful();
    run(1, pilot.steer(*stage));
    since_warning = stage->has_happened(What::screeched) ? 0 : since_warning + 1;
    if (was_harmful || !owl().is_harmful()) continue;
    ++attacks;
    EXPECT_THAT(since_warning, testing::AllOf(testing::Ge(20), testing::Le(120)));
  }
  EXPECT_GE(attacks, 10);
  EXPECT_EQ(times(What::struck), 6);
  EXPECT_EQ(stage->state(), Stage::State::cleared);
}

TEST_F(OwlFight, ALostLifeGoesBackToTheStartOfThePhase) {
  fight_until(3);
  run_until(What::died);
  stage->respawn();
  EXPECT_EQ(owl().hits(), 2);
  EXPECT_THAT(owl().missiles(), IsEmpty());
}

}  // namespace
}  // namespace platformer
