#include "hub_support.hpp"

namespace starpath::hub_test {
namespace {

struct TreeVisitor : Visitor {
  explicit TreeVisitor(int skill_points = 10) : Visitor(saves_with({{"skill_points", skill_points}})) {
    enter("tree");
    step(30);
  }

  float zoom() const { return report()["tree"]["zoom"].number(); }
  // On the screen.
  Vec2 place_of(std::string_view id) const {
    const Data tree = report()["tree"];
    return Vec2{tree["root_x"].number(), tree["root_y"].number()} + shipped().tree.nodes[node(id)].position * zoom();
  }
  void scroll(float notches) {
    send(Event::wheel({0, notches}));
    step(60);
  }
};

TEST(TreeScreen, BuysAndRefundsByKeyboardOrPad) {
  using Buttons = std::array<Button, 5>;
  for (const auto& [left, right, buy, refund, back] :
       {Buttons{Key::left, Key::right, Key::enter, Key::backspace, Key::escape},
        Buttons{Pad::left, Pad::stick_right, Pad::a, Pad::x, Pad::b}}) {
    TreeVisitor visitor;
    visitor.choose({right, right});
    EXPECT_EQ(visitor.text("tree", "node"), "sword.ring");
    EXPECT_EQ(visitor.text("tree", "terms"), "Buy 2 nodes for 2 SP");
    visitor.choose({buy, left, refund});
    EXPECT_EQ(visitor.text("tree", "terms"), "Owned. Others hang on it");
    EXPECT_EQ(visitor.career("skill_points"), 8);
    visitor.choose({right, refund, back});
    EXPECT_EQ(visitor.career("skill_points"), 9);
    EXPECT_EQ(visitor.scene(), "console");
  }
}

TEST(TreeScreen, BuysAndRefundsByMouse) {
  TreeVisitor visitor(2);
  visitor.choose_at(visitor.place_of("helix.knot"));
  EXPECT_EQ(visitor.text("tree", "terms"), "3 nodes for 3 SP: 1 short");
  EXPECT_EQ(visitor.career("nodes"), 0);
  visitor.choose_at(visitor.place_of("helix.ring"));
  EXPECT_EQ(visitor.text("tree", "terms"), "Owned. Refunds 1 SP");
  visitor.choose_at(visitor.place_of("helix.ring"), Mouse::right);
  EXPECT_EQ(visitor.career("nodes"), 1);
  visitor.choose_at({900, 525});
  EXPECT_EQ(visitor.scene(), "console");
}

TEST(TreeScreen, ADragCarriesTheChartAndBuysNothing) {
  TreeVisitor visitor;
  const Vec2 start = visitor.place_of("sword.gate");
  visitor.point(start);
  visitor.press(Mouse::left);
  visitor.step();
  for (const float share : {0.25F, 0.5F, 1.0F}) visitor.point(start + Vec2{-120, 80} * share);
  visitor.release(Mouse::left);
  visitor.step(30);
  EXPECT_THAT(visitor.place_of("sword.gate"), near(start + Vec2{-120, 80}, 1.5F));
  EXPECT_EQ(visitor.career("nodes"), 0);
}

TEST(TreeScreen, NothingIsBoughtWhileTheCursorIsHidden) {
  TreeVisitor visitor;
  visitor.point(visitor.place_of("sword.gate"));
  visitor.choose_at({400, 20});
  visitor.choose({Key::enter});
  EXPECT_EQ(visitor.career("nodes"), 0);
  visitor.choose({Key::enter});
  EXPECT_EQ(visitor.career("nodes"), 1);
}

TEST(TreeScreen, TheWheelZoomsAboutThePointerWithinLimits) {
  TreeVisitor visitor;
  const Vec2 spot = visitor.place_of("sword.grip");
  visitor.point(spot);
  visitor.scroll(1);
  EXPECT_NEAR(visitor.zoom(), 0.96F, 0.001F);
  visitor.scroll(1e9F);
  EXPECT_EQ(visitor.zoom(), 2);
  EXPECT_THAT(visitor.place_of("sword.grip"), near(spot, 2));
  for (int turn = 0; turn < 3; ++turn) visitor.scroll(-9);
  EXPECT_LT(visitor.zoom(), 0.3F);
  EXPECT_GT(visitor.zoom(), 0.2F);
}

TEST(TreeScreen, PansAndZoomsByKeyboardOrPadAndNeverLosesTheTree) {
  using Buttons = std::array<Button, 3>;
  for (const auto& [pan, in, out] :
       {Buttons{Key::d, Key::e, Key::q}, Buttons{Pad::right_stick_right, Pad::right_trigger, Pad::left_trigger}}) {
    TreeVisitor visitor;
    visitor.lean_on(in, 60);
    EXPECT_EQ(visitor.zoom(), 2);
    visitor.lean_on(pan, 600);
    const std::string nearest = visitor.text("tree", "node");
    EXPECT_GT(shipped().tree.nodes[node(nearest)].position.x, 18 * SkillTree::unit);
    EXPECT_NEAR(visitor.place_of(nearest).x, 360, 360);
    visitor.lean_on(out, 120);
    for (const SkillTree::Node& each : shipped().tree.nodes)
      EXPECT_TRUE(Rect(0, 46, 724, 464).contains(visitor.place_of(each.id))) << each.id;
  }
}

TEST(TreeScreen, TheChartFollowsTheCursor) {
  TreeVisitor visitor;
  for (const Key arrow : {Key::up, Key::left, Key::down, Key::right}) {
    visitor.lean_on(arrow, 200);
    EXPECT_TRUE(Rect(100, 100, 520, 340).contains(visitor.place_of(visitor.text("tree", "node"))));
  }
}

}  // namespace
}  // namespace starpath::hub_test
