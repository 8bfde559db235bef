#include "support/support.hpp"

namespace coinop {
namespace {

TEST(CollisionClasses, RulesComeInAnyOrderAndEitherSideMayIgnore) {
  std::array<ClassRule, 4> rules{
      {{"bullet", {"bullet", "player"}}, {"ghost", {"all"}, {"player"}}, {"player"}, {"wall"}}};
  do {
    const CollisionClasses classes(rules);
    std::string table;
    for (const char* a : {"bullet", "ghost", "player", "wall"}) {
      for (const char* b : {"bullet", "ghost", "player", "wall"}) table += classes.meet(a, b) ? 'x' : '.';
      table += ' ';
    }
    ASSERT_EQ(table, "...x ..x. .xxx x.xx ");
  } while (std::ranges::next_permutation(rules, {}, &ClassRule::name).found);
}

TEST(CollisionClasses, MistakesAreNamed) {
  const auto declaring = [](const std::vector<ClassRule>& rules) {
    return failure([&] { const CollisionClasses classes(rules); });
  };
  EXPECT_THAT(declaring({{"player", {"plyer"}}}), testing::AllOf(HasSubstr("\"plyer\""), HasSubstr("use player")));
  EXPECT_THAT(declaring({{"a"}, {"a"}}), HasSubstr("declared twice"));
  EXPECT_THAT(declaring({{"all"}}), HasSubstr("cannot be named"));
  std::vector<ClassRule> many;
  while (many.size() < 64) many.push_back({std::to_string(many.size())});
  EXPECT_TRUE(CollisionClasses(many).meet("63", "0"));
  many.push_back({"more"});
  EXPECT_THAT(declaring(many), HasSubstr("64 collision classes, not 65"));
}

class CollisionWorldTest : public testing::Test {
 protected:
  // Such as "+pc" for p entering c, "=pc" for staying and "-pc" for leaving.
  static std::string text(std::span<const CollisionWorld<char>::Event> events) {
    std::string result;
    for (const auto& event : events)
      result += {std::string_view("+=-").at(static_cast<int>(event.phase)), event.first.value, event.second.value};
    return result;
  }
  std::string step() {
    world.update();
    return text(world.events());
  }

  CollisionWorld<char> world{{{"player"}, {"coin", {"coin"}}, {"zone", {"all"}, {"player"}}}};
  Collider player = world.add(Rect{0, 0, 10, 10}, "player", 'p');
};

TEST_F(CollisionWorldTest, APairEntersStaysAndExitsOnceEach) {
  const Collider coin = world.add(Circle{{20, 5}, 5}, "coin", 'c');
  EXPECT_EQ(step(), "");
  world.move(coin, Circle{{13, 5}, 5});
  EXPECT_EQ(step(), "+pc");
  EXPECT_EQ(text(world.touching({"coin"})), "+cp");
  EXPECT_THAT(world.entered({"coin"}, {"player"}).at(0).contact.normal, near({-1, 0}));
  EXPECT_EQ(step(), "=pc");
  EXPECT_EQ(text(world.stayed({"player"}, {"zone", "coin"})), "=pc");
  EXPECT_EQ(text(world.stayed({"player"}, {"zone"})), "");
  world.move(coin, Circle{{15, 5}, 5});
  EXPECT_EQ(step(), "-pc");
  EXPECT_EQ(text(world.exited({})), "-pc");
  EXPECT_EQ(step(), "");
}

TEST_F(CollisionWorldTest, ASensorResizedRoundABodyThatStaysInsideGivesNoNewEvents) {
  const Collider sensor = world.add(Circle{{5, 5}, 20}, "zone", 'z');
  EXPECT_EQ(step(), "+pz");
  for (const Shape& shape : {Shape(Circle{{5, 5}, 5000}), Shape(Rect{-1, -1, 12, 12}), Shape(Circle{{5, 5}, 90})}) {
    world.move(sensor, shape);
    EXPECT_EQ(step(), "=pz");
  }
}

TEST_F(CollisionWorldTest, CollisionOffTeleportAwayCollisionOnGivesNoEnterEvent) {
  world.add(Rect{0, 0, 10, 10}, "zone", 'z');
  EXPECT_EQ(step(), "+pz");
  world.set_enabled(player, false);
  EXPECT_EQ(step(), "-pz");
  EXPECT_THAT(world.in_area(Rect{0, 0, 9, 9}), ElementsAre('z'));
  world.move(player, Rect{500, 0, 10, 10});
  world.set_enabled(player, true);
  EXPECT_EQ(step(), "");
}

TEST_F(CollisionWorldTest, TwoPickupsOfOneClassEnteredInOneStepGiveTwoEvents) {
  world.add(Circle{{8, 5}, 4}, "coin", 'a');
  world.add(Circle{{2, 5}, 4}, "coin", 'b');
  EXPECT_EQ(step(), "+pa+pb");
  EXPECT_EQ(text(world.entered({"player"}, {"coin"})), "+pa+pb");
}

TEST_F(CollisionWorldTest, ANewColliderInAnOldSlotIsANewPair) {
  const Collider old = world.add(Rect{0, 0, 5, 5}, "coin", 'a');
  step();
  EXPECT_TRUE(world.remove(old));
  world.add(Rect{0, 0, 5, 5}, "coin", 'b');
  EXPECT_FALSE(world.remove(old));
  EXPECT_EQ(step(), "-pa+pb");
  EXPECT_THAT(failure([&] { world.set_enabled(old, true); }), HasSubstr("removed"));
  EXPECT_THAT(failure([&] { world.move(old, Circle{}); }), HasSubstr("removed"));
}

TEST_F(CollisionWorldTest, RaysFindTheNearestFirstAndAreasKeepTheOrderOfAddition) {
  world.add(Circle{{300, 5}, 10}, "coin", 'f');
  world.add(Polygon{{100, 0}, {120, 5}, {100, 10}}, "zone", 'z');
  const auto first = must(world.cast({400, 5}, {-100, 5}));
  EXPECT_EQ(first.value, 'f');
  EXPECT_THAT(first.point, near({310, 5}));
  EXPECT_EQ(must(world.cast({400, 5}, {-100, 5}, {"player"})).collider, player);
  EXPECT_FALSE(world.cast({400, 5}, {311, 5}));
  std::string along;
  for (const auto& found : world.cast_all({-100, 5}, {400, 5})) along += found.value;
  EXPECT_EQ(along, "pzf");
  EXPECT_THAT(world.in_area(Rect{0, 0, 400, 9}), ElementsAre('p', 'f', 'z'));
  EXPECT_THAT(world.in_area(Circle{{}, 400}, {"zone"}), ElementsAre('z'));
  EXPECT_THAT(failure([&] { world.cast({NAN, 0}, {}); }), HasSubstr("not a finite number"));
  EXPECT_THAT(failure([&] { world.cast({}, {0, NAN}); }), HasSubstr("not a finite number"));
}

TEST(CollisionWorld, AnEventReadAfterABodyDiedHoldsCopiedDataAndADeadHandle) {
  struct Bug {
    int legs = 6;
  };
  struct Tag {
    Ref<Bug> bug;
    std::string name;
  };
  Entities<Bug> bugs;
  CollisionWorld<Tag> world({{"bug"}});
  const Ref<Bug> ant = bugs.spawn<Bug>();
  const Collider collider = world.add(Rect{0, 0, 4, 4}, "bug", {ant, "ant"}, ant);
  world.add(Rect{3, 0, 4, 4}, "bug", {bugs.spawn<Bug>(), "bee"});
  world.update();
  ant.remove();
  bugs.sweep();
  EXPECT_FALSE(world.contains(collider));
  EXPECT_EQ(world.in_area(Rect{0, 0, 9, 9}).size(), 1U);
  for (const Phase phase : {Phase::enter, Phase::exit}) {
    ASSERT_EQ(world.events().size(), 1U);
    const auto& event = world.events().front();
    EXPECT_EQ(event.phase, phase);
    EXPECT_EQ(event.first.value.name, "ant");
    EXPECT_EQ(event.contact.depth, 1);
    EXPECT_FALSE(event.first.value.bug);
    EXPECT_EQ(event.second.value.bug->legs, 6);
    world.update();
  }
  EXPECT_EQ(world.size(), 1U);
}

}  // namespace
}  // namespace coinop
