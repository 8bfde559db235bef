#include <algorithm>
#include <cmath>
#include <fstream>
#include <set>

#include "games/platformer/sketch.hpp"
#include "platformer/pilot.hpp"

namespace platformer {
namespace {

using Room = StageTest;

TEST_F(Room, IsTheTutorials) {
  const Level level = shipped(1);
  EXPECT_EQ(level.area, (Rect{0, 0, 800, 600}));
  EXPECT_EQ(&level.movement(), &tutorial_movement);
  std::vector<std::string> rows(12, std::string(16, '.'));
  for (int cell = 0; cell < 16 * 12; ++cell) {
    const int row = cell / 16;
    const Vec2 middle = (Vec2{static_cast<float>(cell % 16), static_cast<float>(row)} + Vec2{0.5F, 0.5F}) * tile;
    if (std::ranges::any_of(level.walls, [&](const Rect& wall) { return wall.contains(middle); }))
      rows[row][cell % 16] = '#';
  }
  EXPECT_THAT(rows, ElementsAre("################", "#..............#", "#..............#", "#..............#",
                                "#..............#", "#..............#", "#............###", "#............###",
                                "#............###", "#.....##########", "#.....##########", "################"));
  EXPECT_EQ(level.start, feet_of({100, 100, 50, 50}));
  const auto box = std::ranges::find(level.things, Kind::box, &Thing::kind);
  ASSERT_NE(box, level.things.end());
  EXPECT_EQ(box->area, (Rect{400, 150, 50, 50}));
}

TEST_F(Room, ItsExitIsOutOfReachWithoutTheBox) {
  Level level = shipped(1);
  std::erase_if(level.things, [](const Thing& thing) { return thing.kind == Kind::box; });
  begin(std::move(level));
  for (int jump = 0; jump < 10; ++jump) {
    land({.walk = 1, .jump = true});
    run(1);
  }
  EXPECT_EQ(feet(), (Vec2{634, 450}));
}

TEST(Levels, HoldEveryKindOfThingAndAllButTheFirstScroll) {
  std::set<Kind> kinds;
  for (int number = 1; number <= level_count; ++number) {
    const Level level = shipped(number);
    for (const Thing& thing : level.things) kinds.insert(thing.kind);
    EXPECT_EQ(level.area.width > 800, number > 1) << number;
    EXPECT_EQ(level.has_quick_rules, number > 1) << number;
    EXPECT_EQ(level.world, static_cast<World>((number - 1) / levels_in_a_world)) << number;
  }
  EXPECT_EQ(kinds.size(), static_cast<std::size_t>(Kind::owl));
}

TEST(Levels, HaveNoGateThatTheHeroCanReachFromAPlate) {
  float least = 1e9F;
  for (int number = 1; number <= level_count; ++number) {
    const Level level = shipped(number);
    for (const Thing& gate : level.things) {
      for (const Thing& plate : level.things) {
        if (gate.kind == Kind::gate && plate.kind == Kind::plate)
          least = std::min(least, std::abs(gate.area.x - plate.area.x));
      }
    }
  }
  EXPECT_EQ(least, 2 * tile);
}

class EachLevel : public testing::TestWithParam<int> {
 protected:
  // The bot plays until the level is lost or cleared, or it reaches a new checkpoint.
  static void play_on(Stage& stage, Pilot& pilot) {
    const Vec2 last = stage.checkpoint();
    for (int update = 0; update < 6000 && stage.state() == Stage::State::playing && stage.checkpoint() == last;
         ++update)
      stage.update(pilot.steer(stage));
  }
};

TEST_P(EachLevel, CanBeFinishedAtNineTenthsOfFullSpeed) {
  Stage stage(shipped(GetParam()));
  EXPECT_TRUE(finishes(stage, Pilot({.pace = 0.9F})));
}

TEST_P(EachLevel, CanBeFinishedWhereverItsLiftsAndBatsAre) {
  Stage stage(shipped(GetParam()));
  for (int late = 0; late < 2; ++late) {
    for (int update = 0; update < 157; ++update) stage.update({});
    Stage copy = stage;
    copy.respawn();
    EXPECT_TRUE(finishes(copy, Pilot())) << late;
  }
}

TEST_P(EachLevel, CanBeFinishedAfterARespawnAtEachCheckpoint) {
  Stage stage(shipped(GetParam()));
  Pilot pilot;
  for (auto flags = std::ranges::count(stage.level().things, Kind::checkpoint, &Thing::kind); flags > 0; --flags) {
    const Vec2 last = stage.checkpoint();
    play_on(stage, pilot);
    ASSERT_NE(stage.checkpoint(), last) << "stopped at " << testing::PrintToString(stage.hero().feet() / tile);
    Stage copy = stage;
    copy.respawn();
    EXPECT_TRUE(finishes(copy, pilot)) << "from " << testing::PrintToString(stage.checkpoint() / tile);
  }
}

TEST_P(EachLevel, HidesAGemThatCanBeFetchedOnTheWay) {
  Stage stage(shipped(GetParam()));
  const int gems = GetParam() == 1 || GetParam() == level_count ? 0 : 1;
  EXPECT_EQ(stage.level().gems, gems);
  Stage direct = stage;
  EXPECT_TRUE(finishes(stage, Pilot({.explores = true})));
  EXPECT_EQ(stage.gems(), gems);
  EXPECT_TRUE(finishes(direct, Pilot()));
  EXPECT_EQ(direct.gems(), 0);
}

TEST_P(EachLevel, HasEachCoinWithinAJumpOfSomeFooting) {
  const Level level = shipped(GetParam());
  const Movement& movement = level.movement();
  std::vector<Rect> reaches;
  const auto above = [&](const Rect& floor, float rise) {
    const float dash = movement.has_dash ? dash_speed * dash_updates * dt : 0;
    const float run = hero_size.x + dash + movement.walk_speed * std::sqrt(2 * rise / movement.rising_weight);
    reaches.push_back({floor.x - run, floor.y - rise - hero_size.y, floor.width + 2 * run, rise + hero_size.y});
  };
  for (const auto* floors : {&level.walls, &level.ledges, &level.ice}) {
    for (const Rect& floor : *floors) above(floor, 100);
  }
  for (const Thing& thing : level.things) {
    if (thing.kind == Kind::crumble || thing.kind == Kind::trestle || thing.kind == Kind::feather)
      above(thing.area, 100);
    if (thing.kind == Kind::spring) above(thing.area.moved({0, tile}), 300);
    for (int second = 0; thing.kind == Kind::lift && second < 10; ++second) above(Lift{&thing}.box_at(second), 100);
  }
  const Stage stage(level);
  for (const auto [ref, fixture] : stage.things().all<Fixture>()) {
    const Rect& wanted = fixture.reach;
    EXPECT_TRUE(std::ranges::any_of(reaches, [&](const Rect& reach) { return touches(reach, wanted); }))
        << testing::PrintToString(wanted.center() / tile);
  }
}

// The bot has the controls for two seconds in three, which takes the blunders all through the level.
TEST_P(EachLevel, NoBlunderPutsTheHeroOrABoxInAWall) {
  Stage stage(shipped(GetParam()));
  Pilot pilot;
  coinop::Random random(1);
  Controls blunder;
  const auto is_in_a_wall = [&stage](const Body& body) { return !stage.solids().in_area(body.box, {"wall"}).empty(); };
  for (int update = 0; update < 2700; ++update) {
    if (update % 8 == 0)
      blunder = {random.real(-1, 1), random.real(0, 1) < 0.5F, random.real(0, 1) < 0.2F, random.real(0, 1) < 0.3F};
    const Controls wanted = update % 180 < 120 ? pilot.steer(stage) : blunder;
    stage.update(wanted);
    if (stage.state() != Stage::State::playing || update % 900 == 899) stage.respawn();
    ASSERT_FALSE(is_in_a_wall(stage.hero().body())) << update;
    for (const auto [ref, box] : stage.things().all<Box>()) ASSERT_FALSE(is_in_a_wall(box.body)) << update;
  }
}

// UPDATE_GOLDEN=1 rewrites the file.
TEST(Levels, HaveMedalTimesThatComeFromTheBotsRuns) {
  std::string text = "// In hundredths of a second. A test measures these: see docs/games/platformer.md.\n[\n";
  for (int number = 1; number <= level_count; ++number) {
    const Stage start(shipped(number));
    const auto limit = [&](const Pilot::Style& style, int reaction, int percent) {
      Stage stage = start;
      EXPECT_TRUE(finishes(stage, Pilot(style), {reaction, 0})) << number;
      return (stage.hundredths() * percent / 100 + 49) / 50 * 50;
    };
    const int gold = limit({.hurries = true}, 0, 102);
    const int silver = limit({}, coinop::Skill::expert.reaction, 115);
    const int bronze = limit({}, coinop::Skill::novice.reaction, 150);
    EXPECT_LT(gold, silver) << number;
    EXPECT_LT(silver, bronze) << number;
    const auto times =
        coinop::Data::table({{"level", level_code(number)}, {"gold", gold}, {"silver", silver}, {"bronze", bronze}});
    text += "  " + times.json() + (number < level_count ? ",\n" : "\n]\n");
  }
  const std::string path = SOURCE_DIR "/games/platformer/assets/medals.json";
  if (coinop::is_updating_golden()) std::ofstream(path, std::ios::binary) << text;
  EXPECT_EQ(coinop::Assets("assets/platformer").data("medals.json").json(), coinop::Data::parse(text, path).json());
}

INSTANTIATE_TEST_SUITE_P(Platformer, EachLevel, testing::Range(1, level_count + 1), testing::PrintToStringParamName());

}  // namespace
}  // namespace platformer
