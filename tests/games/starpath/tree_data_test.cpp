#include <algorithm>
#include <array>
#include <set>

#include "hub_support.hpp"
#include "starpath/hub/shopper.hpp"

namespace starpath::hub_test {
namespace {

TEST(TreeData, Has300NodesAndTheOuterOnesCostThriceAsMuch) {
  const SkillTree& tree = shipped().tree;
  EXPECT_EQ(tree.nodes.size() - 1, 300U);
  std::set<int> prices;
  for (const SkillTree::Node& each : std::span(tree.nodes).subspan(1)) prices.insert(each.cost());
  EXPECT_THAT(prices, ElementsAre(1, 3, 6, 9, 18));
}

TEST(TreeData, UsesEveryPassive) {
  for (const Passive& passive : shipped().rules.passives)
    EXPECT_GT(std::ranges::count(shipped().tree.nodes, &passive, &SkillTree::Node::passive), 0) << passive.id;
}

TEST(TreeData, EveryNodeCanBeBoughtWithinTheFirstCap) {
  for (NodeIndex index = 1; index < shipped().tree.nodes.size(); ++index) {
    Saves saves = saves_with({{"skill_points", 100}});
    Career career(shipped().rules, shipped().tree, saves);
    EXPECT_EQ(career.buy(index), Refusal::none);
    EXPECT_TRUE(career.owns(index)) << shipped().tree.nodes[index].id;
  }
}

// Each stat at rest and while boosting, then the sum of the chances.
std::vector<float> powers_of(const Career& career) {
  Stats resting;
  Stats boosting;
  float chances = 0;
  for (const Loadout::Skill& skill : career.loadout(0).skills) {
    resting.add(skill.passive->gift.always, skill.ranks);
    boosting.add(skill.passive->gift.while_boosting, skill.ranks);
    for (const Trigger& trigger : skill.passive->gift.triggers)
      chances += std::min(trigger.chance * static_cast<float>(skill.ranks), 1.0F);
  }
  std::vector<float> powers{chances};
  for (std::size_t stat = 0; stat < stat_count; ++stat)
    powers.insert(powers.end(), {resting[static_cast<Stat>(stat)], boosting[static_cast<Stat>(stat)]});
  return powers;
}

TEST(TreeData, EveryNodeChangesTheShipBeyondThePathToIt) {
  for (NodeIndex index = 1; index < shipped().tree.nodes.size(); ++index) {
    Saves saves = saves_with({{"skill_points", 100}});
    Career career(shipped().rules, shipped().tree, saves);
    career.buy(index);
    const std::vector<float> with = powers_of(career);
    ASSERT_EQ(career.refund(index), Refusal::none);
    EXPECT_NE(powers_of(career), with) << shipped().tree.nodes[index].id;
  }
}

TEST(TreeData, ArrowsLeadToEveryNodeAndBack) {
  const SkillTree& tree = shipped().tree;
  std::vector<std::array<NodeIndex, 4>> steps;
  steps.reserve(tree.nodes.size());
  for (NodeIndex index = 0; index < tree.nodes.size(); ++index) {
    steps.push_back(
        {tree.step(index, {-1, 0}), tree.step(index, {1, 0}), tree.step(index, {0, -1}), tree.step(index, {0, 1})});
  }
  std::set<NodeIndex> from_root{SkillTree::root};
  std::set<NodeIndex> to_root{SkillTree::root};
  for (std::size_t pass = 0; pass < 40; ++pass) {
    for (NodeIndex index = 0; index < steps.size(); ++index) {
      for (const NodeIndex next : steps[index]) {
        if (from_root.contains(index)) from_root.insert(next);
        if (to_root.contains(next)) to_root.insert(index);
      }
    }
  }
  EXPECT_EQ(from_root.size(), tree.nodes.size());
  EXPECT_EQ(to_root.size(), tree.nodes.size());
}

TEST(TreeData, NoLinkRunsThroughAThirdNode) {
  const std::vector<SkillTree::Node>& nodes = shipped().tree.nodes;
  for (const SkillTree::Node& from : nodes) {
    for (const NodeIndex link : from.links) {
      const Vec2 way = nodes[link].position - from.position;
      for (const SkillTree::Node& third : nodes) {
        if (&third == &from || &third == &nodes[link]) continue;
        const float along = std::clamp(dot(third.position - from.position, way) / dot(way, way), 0.0F, 1.0F);
        EXPECT_GT(distance(from.position + way * along, third.position), third.radius()) << from.id << ", " << third.id;
      }
    }
  }
}

TEST(TreeData, TheBotFillsItsCapAPointAtATime) {
  Saves saves;
  Career career(shipped().rules, shipped().tree, saves);
  for (int flight = 0; flight < 200; ++flight) {
    career.bank({.skill_points = 1});
    while (const auto wanted = next_purchase(career, shipped().tree.bot)) ASSERT_EQ(career.buy(*wanted), Refusal::none);
  }
  EXPECT_GE(career.node_count(), career.node_cap());
}

constexpr std::string_view small_tree = R"({"arms": {"Arm": {"about": "", "color": "red", "angle": 90, "nodes": {
  "a": {"at": [2, 0], "passive": "hp", "ranks": 2, "links": ["root"]},
  "b": {"at": [4, 1], "size": "large", "passive": "wavy", "links": ["a"]}}}},
  "bot": ["b"],
  "icons": {"hp": ["00 88"], "wavy": ["44"], "armour": ["44"], "fire_twice": ["44"]}})";

SkillTree small_tree_with(std::string_view old_text, std::string_view new_text) {
  const std::string json = std::string(small_tree).replace(small_tree.find(old_text), old_text.size(), new_text);
  return SkillTree::read(Data::parse(json, "tree.json"), shipped().rules);
}

TEST(TreeData, PlacesNodesAlongTheirArmAndLinksThemBothWays) {
  const SkillTree tree = small_tree_with(R"("wavy", "links": ["a"])", R"("WAVY", "links": ["A", "a"])");
  ASSERT_EQ(tree.nodes.size(), 3U);
  EXPECT_THAT(tree.nodes[2].position, near({-44, 176}));
  EXPECT_EQ(tree.nodes[2].passive->id, "wavy");
  EXPECT_EQ(tree.nodes[2].cost(), 6);
  EXPECT_THAT(tree.nodes[1].links, ElementsAre(0, 2));
  EXPECT_THAT(tree.nodes[2].links, ElementsAre(1));
}

TEST(TreeData, AnErrorNamesTheLineTheEntryAndTheField) {
  const std::initializer_list<std::array<std::string_view, 3>> slips{
      {R"("hp", "ranks")", R"("hq", "ranks")", "2: arms.Arm.nodes.a.passive is not a passive of passives.json"},
      {R"("hp", "ranks")", R"("luck", "ranks")", R"(2: arms.Arm.nodes.a.passive has no entry in "icons")"},
      {R"("ranks")", R"("rank")", "2: arms.Arm.nodes.a.rank is unknown"},
      {R"("ranks": 2)", R"("ranks": 0)", "2: arms.Arm.nodes.a.ranks must be from 1 to 100, not 0"},
      {R"("hp", "ranks": 2)", R"("fire_twice", "ranks": 26)", "2: arms.Arm.nodes.a.ranks takes the tree's chance"},
      {R"("hp", "ranks": 2)", R"("armour", "ranks": 34)", "2: arms.Arm.nodes.a.ranks takes the tree's cut"},
      {R"("hp", "ranks": 2)", R"("wavy", "ranks": 2)", "2: arms.Arm.nodes.a.ranks must be 1: wavy is a switch"},
      {R"("hp", "ranks": 2)", R"("wavy")", "3: arms.Arm.nodes.b.passive is a switch that an earlier node gives"},
      {R"(, "links": ["root"])", "", R"(2: arms.Arm.nodes.a has no "links")"},
      {R"(["root"])", "[]", "2: arms.Arm.nodes.a.links do not lead to the root"},
      {R"(["a"])", R"(["c"])", "3: arms.Arm.nodes.b.links[0] is not the id of a node"},
      {R"(["a"])", R"(["b"])", "3: arms.Arm.nodes.b.links[0] is the node itself"},
      {R"("b":)", R"("A":)", "3: arms.Arm.nodes.A has the id of an earlier node"},
      {"[4, 1]", "[4]", "3: arms.Arm.nodes.b.at needs two numbers"},
      {"[4, 1]", "[2.5, 0]", "3: arms.Arm.nodes.b.at overlaps a"},
      {"large", "huge", "3: arms.Arm.nodes.b.size must be"},
      {"red", "pink", "1: arms.Arm.color must be"},
      {R"(["b"])", R"(["z"])", "4: bot[0] is not the id of a node"},
      {"00 88", "00 89", "5: icons.hp[0] needs 1 to 64 points"},
      {R"("armour":)", R"("armor":)", "5: icons.armor is not a passive of passives.json"},
      {R"("armour":)", R"("HP":)", "5: icons.HP is a second icon for hp"}};
  for (const auto& slip : slips) {
    EXPECT_THAT(failure([&slip] { small_tree_with(slip[0], slip[1]); }),
                testing::StartsWith("input: tree.json:" + std::string(slip[2])));
  }
}

}  // namespace
}  // namespace starpath::hub_test
