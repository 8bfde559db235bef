// What the game makes of a player's own map.
#include <algorithm>
#include <filesystem>

#include "games/platformer/sketch.hpp"
#include "platformer/pilot.hpp"

namespace platformer {
namespace {

class OwnMap : public StageTest {
 protected:
  static std::string with_layer(const Sketch& sketch, const std::string& attributes, const Sketch& layer) {
    std::string text = sketch.tmx();
    return text.insert(text.rfind("</map>"), layer.layer(attributes));
  }

  // Less the folder's path.
  std::string refusal(const std::string& text) const {
    std::string message = coinop::failure([&] { open_level(write(text)); });
    if (const auto at = message.find(folder.path()); at != std::string::npos)
      message.erase(at, folder.path().size() + 1);
    return message;
  }

  bool bot_clears() {
    Pilot pilot;
    for (int update = 0; update < 3600 && stage->state() == Stage::State::playing; ++update)
      run(1, pilot.steer(*stage));
    return stage->state() == Stage::State::cleared;
  }
};

TEST_F(OwnMap, PlaysTheSameAtAnySizeOfTile) {
  for (const coinop::Size cell : {coinop::Size{8, 8}, {16, 16}, {21, 21}, {50, 50}, {32, 16}}) {
    const Level level = read({{"..o.", "P.=x", "####"}, "", cell});
    EXPECT_EQ(level.area, (Rect{0, 0, 200, 150}));
    EXPECT_EQ(level.start, (Vec2{25, 100}));
    EXPECT_THAT(level.walls, ElementsAre(Rect{0, 100, 200, 50}));
    EXPECT_THAT(level.ledges, ElementsAre(Rect{100, 50, 50, 50}));
    EXPECT_EQ(level.things.at(0).area, (Rect{100, 0, 50, 50}));
  }
}

TEST_F(OwnMap, ObjectsAndTracksAreScaledWithTheTiles) {
  const Level level = read({{"....", "P...", "####"},
                            R"(<object type="exit" x="48" y="16" width="16" height="16"/>
                               <object type="lift" x="16" y="8"><polyline points="0,0 32,0"/></object>)",
                            {16, 16}});
  EXPECT_THAT(level.things.at(0).path.points(), ElementsAre(Vec2{50, 25}, Vec2{150, 25}));
  EXPECT_EQ(level.things.at(1).area, (Rect{150, 50, 50, 50}));
}

TEST_F(OwnMap, PlainTilesAloneAreALevelThatStartsAtTheLeftmostFooting) {
  begin({{"#####", "#...#", "#...#", "#####"}, "", {16, 16}});
  run(60);
  EXPECT_EQ(feet(), (Vec2{75, 150}));
  EXPECT_EQ(stage->state(), Stage::State::playing);
  EXPECT_EQ(read({{"^..", "###"}}).start, (Vec2{75, 50}));
}

TEST_F(OwnMap, ALayersNameGivesItsPlainTilesAClass) {
  const Sketch ground{{"P..", "###"}};
  const Sketch one{{"..#", "..."}};
  EXPECT_EQ(open_level(write(with_layer(ground, R"(name="Coins")", one))).coins, 1);
  EXPECT_EQ(open_level(write(with_layer(ground, R"(name="LAVA")", one))).hazards.size(), 1U);
  EXPECT_EQ(open_level(write(with_layer(ground, R"(name="More")", one))).walls.size(), 2U);
  for (const char* unsolid : {R"(name="Background 2")", R"(name="far" parallaxx="0.5")", R"(name="notes" visible="0")"})
    EXPECT_EQ(open_level(write(with_layer(ground, unsolid, one))).walls.size(), 1U) << unsolid;
}

TEST_F(OwnMap, ACollisionLayerMakesOtherPlainTilesScenery) {
  const Level level =
      open_level(write(with_layer({{"P.#", "###"}}, R"(name="Collisions" visible="0")", {{"...", "##."}})));
  EXPECT_THAT(level.walls, ElementsAre(Rect{0, 50, 100, 50}));
}

TEST_F(OwnMap, ACoinPaintedInASceneryLayerCountsAndGroundDoesNot) {
  const Sketch ground{{"P..", "###"}};
  const Level level = open_level(write(with_layer(ground, R"(name="scenery")", {{".o=", "..."}})));
  EXPECT_EQ(level.coins, 1);
  EXPECT_THAT(level.ledges, testing::IsEmpty());
  EXPECT_EQ(open_level(write(with_layer(ground, R"(name="far" parallaxx="0.5")", {{".o=", "..."}}))).coins, 0);
}

TEST_F(OwnMap, AGateAndAPlateKnownOnlyByNamePairByTheirNumbers) {
  const auto with_plate = [](const std::string& name) {
    return Sketch{{"P...", "####"},
                  R"(<object name="Gate 2" x="150" y="0" width="50" height="50"/>
                                       <object x="75" y="50" name=")" +
                      name + "\"/>"}
        .tmx();
  };
  EXPECT_EQ(open_level(write(with_plate("plate2"))).things.size(), 2U);
  EXPECT_THAT(refusal(with_plate("plate")), testing::HasSubstr("is a gate with no plate"));
}

TEST_F(OwnMap, AnObjectIsKnownByClassOrNameInAnyCase) {
  const Level level =
      read({{"....", "####"}, R"(<object name="Spawn" x="75" y="50"/> <object type=" GOAL" x="175" y="50"/>
                                                 <object name="a note" x="0" y="0"/>)"});
  EXPECT_EQ(level.start, (Vec2{75, 50}));
  ASSERT_EQ(level.things.size(), 1U);
  EXPECT_EQ(level.things[0].kind, Kind::exit);
}

TEST_F(OwnMap, APlayerPlacedALittleIntoTheFloorStandsOnIt) {
  begin({{"...", "###"}, R"(<object type="player" x="75" y="58"/>)"});
  land();
  EXPECT_EQ(feet(), (Vec2{75, 50}));
}

TEST_F(OwnMap, BoxesAndEnemiesPlacedALittleIntoTheFloorStandOnIt) {
  begin({{"P......", "#######"},
         R"(<object type="box" x="125" y="58"/>)" + object_with(R"(type="beetle" x="275" y="53")", "speed", "0")});
  run(60);
  EXPECT_THAT(feet_of_each<Box>(), ElementsAre(Vec2{125, 50}));
  EXPECT_THAT(feet_of_each<Walker>(), ElementsAre(Vec2{275, 50}));
}

TEST_F(OwnMap, ACheckpointPlacedALittleIntoTheFloorRespawnsOnIt) {
  begin({{"P...", "####"}, R"(<object type="checkpoint" x="125" y="58"/>)"});
  run_until(What::checkpoint, go_right);
  stage->respawn();
  run(60);
  EXPECT_EQ(feet(), (Vec2{125, 50}));
}

TEST_F(OwnMap, ABadObjectIsNamedWithItsLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"(<object id="7" type="dragon"/>)", "has the unknown class \"dragon\"; use one of player, exit, "},
      {R"(<object id="7" type="coin" x="900"/>)", "lies outside the map"},
      {R"(<object id="7" type="solid"/>)", "must be a rectangle or a tile, with a width and a height"},
      {R"(<object id="7" type="sign"/>)", "is a sign with no \"text\" property"},
      {R"(<object id="7" type="gate" width="9" height="9"/>)", "is a gate with no plate of the same name"},
      {R"(<object id="7" type="player" x="75" y="150"/>)", "is inside a wall"},
      {R"(<object id="6" type="player" y="40"/><object id="7" type="player" y="50"/>)", "is a second player"},
      {object_with(R"(id="7" type="box")", "Weight", "heavy"), "needs a number from 0 to 10000 for \"weight\""},
      {object_with(R"(id="7" type="lift")", "speed", "0"), "needs a number from 1 to 1000 for \"speed\""}};
  for (const auto& [objects, cause] : cases) {
    EXPECT_THAT(refusal(Sketch{{"...", "###", "###"}, objects}.tmx()),
                testing::AllOf(testing::StartsWith("input: level.tmx:3: object 7 "), HasSubstr(cause)));
  }
}

TEST_F(OwnMap, ABadMapIsNamedWithItsCause) {
  EXPECT_THAT(refusal(Sketch{{"..", ".."}}.tmx()), testing::ContainsRegex("^input: level.tmx.* has nowhere to stand"));
  EXPECT_THAT(refusal(Sketch{{"PP", "##"}}.tmx()), HasSubstr("has a tile at (1, 0) that is a second player"));
  EXPECT_THAT(refusal(Sketch{{std::string(5001, 'o')}}.tmx()), HasSubstr("has more than 5000 coins"));
  EXPECT_THAT(refusal(R"(<map orientation="orthogonal" width="501" height="500" tilewidth="8" tileheight="8"/>)"),
              HasSubstr("is larger than 250000 cells"));
  std::string themed = Sketch{{"P", "#"}}.tmx();
  themed.insert(themed.find('\n'), R"(<properties><property name="Theme" value="moon"/></properties>)");
  EXPECT_THAT(refusal(themed), testing::ContainsRegex("^input: level.tmx:1.*meadow.*cave.*sky"));
}

TEST_F(OwnMap, WithoutTheQuickRulesTheirClassesAndTheDashMeanNothing) {
  const Sketch ground{{"P-%*f..", "#######"}, R"(<object name="owl" x="325" y="50"/>)"};
  const Level level = open_level(write(with_layer(ground, R"(name="Secret")", {{"......#", "......."}})));
  EXPECT_THAT(level.things, IsEmpty());
  EXPECT_THAT(level.walls,
              testing::UnorderedElementsAre(Rect{50, 0, 200, 50}, Rect{0, 50, 350, 50}, Rect{300, 0, 50, 50}));
  begin({{"P.....", "######"}});
  run(30, dash_right);
  EXPECT_THAT(feet(), near({125, 50}, 0.1F));
  EXPECT_THAT(refusal(Sketch{{"P", "#"}, R"(<object type="gem"/>)"}.tmx()), HasSubstr(R"("rules" to be "quick")"));
}

// The map is Box Yard as version 0.2 shipped it, which is what its players copied.
TEST_F(OwnMap, OneMadeWithAnEarlierTilesetCanStillBeFinished) {
  for (const std::string name : {"tiles.tsx", "tiles.png"})
    std::filesystem::copy_file(SOURCE_DIR "/games/platformer/assets/levels/" + name, folder.path(name));
  std::filesystem::copy_file(SOURCE_DIR "/tests/games/platformer/box-yard-0.2.tmx", folder.path("old.tmx"));
  begin(open_level(folder.path("old.tmx")));
  EXPECT_EQ(&stage->level().movement(), &tutorial_movement);
  EXPECT_TRUE(bot_clears());
}

TEST_F(OwnMap, SlopesAreScaledWithTheTilesAndThingsStandOnThem) {
  begin(quick({{"....", "....", "####"},
               R"(<object type="slope" x="0" y="32"><polygon points="0,0 64,-32 64,0"/></object>
                  <object type="player" x="32" y="16"/>)",
               {16, 16}}));
  land();
  EXPECT_THAT(feet(), near({100, 42}, 0.1F));
  EXPECT_THAT(refusal(quick({{"P", "#"}, R"(<object type="slope"><point/></object>)"}).tmx()), HasSubstr("no shape"));
}

TEST_F(OwnMap, TheBotFindsItsOwnWayToAnExitOrToEveryCoin) {
  begin({{"..............E.", "...........==###", "................", "......#..##.....", "P..^..#..##.....",
          "#######..#######"}});
  EXPECT_TRUE(bot_clears());
  begin({{"o.........", "==.....?..", "..........", "..==......", "....P....o", "##########"}});
  EXPECT_TRUE(bot_clears());
}

}  // namespace
}  // namespace platformer
