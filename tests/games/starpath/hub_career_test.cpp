#include <filesystem>

#include "hub_support.hpp"
#include "support/property.hpp"

namespace starpath::hub_test {
namespace {

Career career_in(Saves& saves) { return {shipped().rules, shipped().tree, saves}; }

TEST(Career, BuysTheCheapestPathOrNothing) {
  Saves saves = saves_with({{"skill_points", 7}});
  Career career = career_in(saves);
  EXPECT_EQ(career.offer(node("sword.tip")).cost, 19);
  EXPECT_EQ(career.buy(node("sword.tip")), Refusal::too_dear);
  EXPECT_EQ(career.node_count(), 0);
  EXPECT_THAT(career.offer(node("sword.cross")).path,
              ElementsAre(node("sword.gate"), node("sword.ring"), node("sword.grip"), node("sword.cross")));
  EXPECT_EQ(career.buy(node("sword.cross")), Refusal::none);
  EXPECT_EQ(career.skill_points(), 1);
  EXPECT_EQ(career.buy(node("sword.ring")), Refusal::owned);
}

TEST(Career, SumsTheRanksOfEachPassiveForAFlight) {
  Saves saves = saves_with({{"keys", 2}, {"skill_points", 5}});
  Career career = career_in(saves);
  career.buy(node("sword.grip"));
  const Loadout loadout = career.loadout(900);
  std::vector<std::string> skills;
  skills.reserve(loadout.skills.size());
  for (const Loadout::Skill& skill : loadout.skills) skills.push_back(skill.passive->describe(skill.ranks));
  EXPECT_THAT(skills, ElementsAre("+24% fire rate", "+20% damage"));
  EXPECT_EQ(loadout.ship->name, "Fighter");
  EXPECT_EQ(loadout.skill_points, 2);
  EXPECT_EQ(loadout.keys, 2);
  EXPECT_EQ(loadout.best_score, 900);
}

TEST(Career, RefundsOnlyWhatLeavesTheRestConnected) {
  Saves saves = saves_with({{"skill_points", 5}});
  Career career = career_in(saves);
  career.buy(node("sword.span"));
  EXPECT_EQ(career.refund(SkillTree::root), Refusal::is_root);
  EXPECT_EQ(career.refund(node("swift.gate")), Refusal::not_owned);
  EXPECT_EQ(career.refund(node("sword.gate")), Refusal::holds_others);
  career.buy(node("hive.gate"));
  career.buy(node("hive.ring"));
  EXPECT_EQ(career.refund(node("sword.gate")), Refusal::none);
  EXPECT_EQ(career.skill_points(), 1);
  EXPECT_EQ(career.refund_all(), 4);
  EXPECT_EQ(career.skill_points(), 5);
}

TEST(Career, StopsTwentyPastTheCapWhichGrowsWithEachLoop) {
  for (const auto& [loop, cap] : {std::pair{1, 40}, {2, 45}, {5, 60}, {Career::max_count, 60}}) {
    Saves saves = saves_with({{"skill_points", 9999}, {"loop", loop}});
    Career career = career_in(saves);
    for (NodeIndex index = 0; index < shipped().tree.nodes.size(); ++index) career.buy(index);
    EXPECT_EQ(career.node_count(), cap + 20);
    EXPECT_EQ(career.buy(node("shield.gate")), Refusal::over_cap);
  }
}

TEST(Career, NodesPastTheCapCostARisingRentWhichARefundOrAKeyReturns) {
  Saves saves = saves_with({{"skill_points", 999}});
  Career career = career_in(saves);
  for (NodeIndex index = 0; career.node_count() < 40; ++index) career.buy(index);
  const int before = career.skill_points();
  EXPECT_EQ(career.offer(node("swift.ring")).cost, 2 + 5 + 10);
  career.buy(node("swift.ring"));
  career = career_in(saves);
  EXPECT_EQ(career.node_count(), 42);
  EXPECT_EQ(career.skill_points(), before - 17);
  career.refund(node("swift.ring"));
  EXPECT_EQ(career.skill_points(), before - 6);
  career.bank({.keys = 1});
  EXPECT_EQ(career.node_cap(), 45);
  EXPECT_EQ(career.skill_points(), before - 1 + Career::key_bounty);
  career.refund_all();
  EXPECT_EQ(career_in(saves).skill_points(), 999 + Career::key_bounty);
}

TEST(Career, NoTradeMakesOrLosesAPointAndEachIsSaved) {
  holds([](const std::vector<std::uint16_t>& moves) {
    Saves saves = saves_with({{"skill_points", 60}});
    Career career = career_in(saves);
    const std::vector<SkillTree::Node>& nodes = shipped().tree.nodes;
    for (const NodeIndex move : moves) {
      if (career.buy(move % nodes.size()) == Refusal::owned) career.refund(move % nodes.size());
    }
    const Career reopened = career_in(saves);
    int spent = 0;
    for (NodeIndex index = 1; index < nodes.size(); ++index) {
      RC_ASSERT(reopened.owns(index) == career.owns(index));
      if (career.owns(index)) spent += nodes[index].cost();
    }
    RC_ASSERT(career.skill_points() >= 0);
    RC_ASSERT(reopened.skill_points() + spent + Career::rent_for(reopened.node_count() - reopened.node_cap()) == 60);
    RC_ASSERT(reopened.refunded() == 0);
  });
}

TEST(Career, PaysForAShipOnce) {
  Saves saves = saves_with({{"skill_points", 16}});
  Career career = career_in(saves);
  const Rulebook& rules = shipped().rules;
  EXPECT_EQ(career.board(*rules.ship("Wisp")), Refusal::too_dear);
  for (const char* name : {"Rogue", "Fighter", "Rogue"}) EXPECT_EQ(career.board(*rules.ship(name)), Refusal::none);
  EXPECT_EQ(career_in(saves).skill_points(), 1);
  EXPECT_EQ(career_in(saves).ship().name, "Rogue");
}

TEST(Career, AFlightPaysForPickupsRoundsAndNewKeys) {
  Saves saves = saves_with({{"keys", 1}});
  Career career = career_in(saves);
  EXPECT_EQ(career.bank({.round = 16, .skill_points = 4, .keys = 3}).total(), 4 + 15 + 2 * 3);
  EXPECT_EQ(career.bank({.round = 1, .keys = 3}).total(), 0);
  const Career reopened = career_in(saves);
  EXPECT_EQ(reopened.skill_points(), 28);
  EXPECT_EQ(reopened.keys(), 3);
  EXPECT_EQ(reopened.flights(), 2);
  EXPECT_EQ(reopened.best_round(), 16);
}

TEST(Career, OpensASaveOfTheFirstFormat) {
  const TempFolder temp;
  temp.write("career.json",
             "\xEF\xBB\xBF"
             R"({"version": 1, "data": {"loop": 2, "skill_points": 7, "keys": 3, "flights": 9, "best_round": 17,)"
             "\r\n"
             R"("ship": "bit hunter", "ships": {"Bit Hunter": 20}, "nodes": {"Hive.Ring": 1, "hive.gate": 1}}})");
  Saves saves(temp.path());
  const Career career = career_in(saves);
  EXPECT_EQ(career.loop(), 2);
  EXPECT_EQ(career.skill_points(), 7);
  EXPECT_EQ(career.ship().name, "Bit Hunter");
  EXPECT_TRUE(career.owns(node("hive.ring")));
  EXPECT_EQ(career.node_count(), 2);
}

TEST(Career, KeepsEveryNodeOfAVersionOneSaveAndWritesItAsVersionTwo) {
  const TempFolder temp;
  std::filesystem::copy_file(SOURCE_DIR "/tests/games/starpath/career-1/career.json", temp.path("career.json"));
  const Data old = Data::parse(temp.read("career.json"), "old")["data"];
  Saves saves(temp.path());
  Career career = career_in(saves);
  EXPECT_EQ(career.refunded(), 0);
  EXPECT_EQ(career.board(career.ship()), Refusal::none);
  const Data now = Data::parse(temp.read("career.json"), "new");
  EXPECT_EQ(now["version"].integer(), 2);
  ASSERT_GT(old["nodes"].fields().size(), 20U);
  for (const Data& field : old.fields()) EXPECT_EQ(now["data"][field.key()].json(), field.json()) << field.key();
}

const std::vector<Achievement>& achievements() {
  static const auto all = Achievement::read_all(shipped().assets.data("achievements.json"), shipped().rules);
  return all;
}

std::vector<std::string> awarded(Saves& saves, const Outcome& outcome, std::string_view ship = "Fighter",
                                 int points = 50) {
  std::vector<std::string> ids;
  for (const Achievement* won :
       career_in(saves).award(achievements(), {.ship = shipped().rules.ship(ship), .points = points}, outcome))
    ids.push_back(won->id);
  return ids;
}

TEST(Achievements, ThereAreOverThirtyAndEveryShipHasItsOwn) {
  EXPECT_GE(achievements().size(), 30U);
  for (const Ship& ship : shipped().rules.ships)
    EXPECT_EQ(std::ranges::count(achievements(), &ship, &Achievement::ship), 2) << ship.name;
}

TEST(Achievements, PayOnceForTheRightShipAndBuildAndOutlastALoop) {
  Saves saves;
  EXPECT_THAT(awarded(saves, {.kills = 999, .guardians = 2}), IsEmpty());
  EXPECT_EQ(career_in(saves).progress(*std::ranges::find(achievements(), "kills", &Achievement::id)), 999);
  EXPECT_THAT(awarded(saves, {.kills = 1000, .guardians = 2}, "Wisp"), ElementsAre("kills", "wisp_1"));
  EXPECT_THAT(awarded(saves, {.kills = 2000, .guardians = 2}, "Wisp", 10), ElementsAre("lean"));
  EXPECT_EQ(career_in(saves).skill_points(), 3 + 4 + 4 + 6);
  career_in(saves).begin_next_loop();
  EXPECT_THAT(awarded(saves, {.kills = 1000}), ElementsAre("first_key", "four_keys", "eight_keys", "loop"));
}

TEST(Achievements, AnOlderCareerIsCreditedAfterItsNextFlight) {
  Visitor visitor(saves_with({{"keys", 4}, {"best_round", 22}}));
  visitor.enter("start");
  visitor.choose({Key::escape, Key::up, Key::enter, Key::escape});
  EXPECT_THAT(visitor.text("console", "said"),
              HasSubstr("Achieved: Half the Helm\nAchieved: Deep Water\n10 SP earned."));
  visitor.enter("goals");
  visitor.choose({Pad::down, Key::left});
  EXPECT_EQ(visitor.report()["shown"].text(), "Ghost Story");
}

TEST(Career, RefundsWhatALaterTreeOrHangarNoLongerAllows) {
  Saves saves = saves_with({{"nodes", Data::table({{"sword.gate", 2}, {"gone", 6}, {"sword.cross", 3}})},
                            {"ships", Data::table({{"Dodo", 25}})},
                            {"ship", "Dodo"}});
  Career career = career_in(saves);
  EXPECT_EQ(career.refunded(), 6 + 3 + 25);
  EXPECT_EQ(career.skill_points(), 3 + 34);
  EXPECT_EQ(career.node_count(), 1);
  EXPECT_EQ(career.ship().name, "Fighter");
  // A refund is of what was paid, whatever the price is now.
  career.refund(node("sword.gate"));
  EXPECT_EQ(career_in(saves).skill_points(), 3 + 34 + 2);
}

TEST(Career, RefundsWhatASaveHoldsPastTheCap) {
  Data all = Data::table();
  for (const SkillTree::Node& each : std::span(shipped().tree.nodes).subspan(1)) all.set(each.id, 1);
  Saves saves = saves_with({{"nodes", all}});
  const Career career = career_in(saves);
  EXPECT_EQ(career.node_count(), 40);
  EXPECT_EQ(career.refunded(), std::ssize(all.fields()) - 40);
}

TEST(Career, StartsAfreshFromADamagedSaveAndSaysSo) {
  for (const auto& [field, value] : Fields{{"keys", 9}, {"loop", 0}, {"nodes", Data::list()}, {"ship", 1}}) {
    const Saves saves = saves_with({{"skill_points", 50}, {field, value}});
    warnings([&saves] {
      const Visitor visitor(saves);
      EXPECT_EQ(visitor.career("skill_points"), 3);
      EXPECT_THAT(visitor.text("console", "said"), HasSubstr("career"));
    });
  }
}

}  // namespace
}  // namespace starpath::hub_test
