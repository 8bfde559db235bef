#include <map>

#include "support/support.hpp"

namespace coinop {
namespace {

enum class Mood : std::uint8_t { prowl, charge };

TEST(StateMachine, EntersOnceAndLastsExactlyItsTime) {
  StateMachine<Mood> mood;
  std::string log;
  for (int update = 0; update < 11; ++update) {
    const bool prowls = mood.update(Tick::dt) == Mood::prowl;
    log += std::string_view(prowls ? "pP" : "cC").at(mood.entered() ? 1 : 0);
    mood.after(prowls ? 3.0F / 60 : 2.0F / 60, prowls ? Mood::charge : Mood::prowl);
  }
  EXPECT_EQ(log, "PppCcPppCcP");
}

TEST(StateMachine, GoingToThePresentStateStartsItAgain) {
  StateMachine mood(Mood::charge);
  mood.update(1);
  mood.update(1);
  EXPECT_EQ(mood.age(), 2);
  mood.go(mood.state());
  EXPECT_FALSE(mood.has_lasted(1));
  mood.update(1);
  EXPECT_TRUE(mood.is(Mood::charge) && mood.entered() && mood.has_lasted(1));
}

TEST(ChanceBag, GivesEachShareExactlyInEveryRoundAndInEveryOrder) {
  ChanceBag<std::string> bag{{"g", 1}, {"never", 0}, {"c", 3}};
  Random random(5);
  std::map<std::string, int> rounds;
  for (int round = 0; round < 2000; ++round) {
    std::string drawn;
    for (int draw = 0; draw < 4; ++draw) drawn += bag.next(random);
    ++rounds[drawn];
  }
  const auto often = testing::AllOf(testing::Gt(420), testing::Lt(580));
  using testing::Pair;
  EXPECT_THAT(rounds, ElementsAre(Pair("cccg", often), Pair("ccgc", often), Pair("cgcc", often), Pair("gccc", often)));
}

TEST(ChanceBag, RefillsOnRequestAndRefusesBadCounts) {
  ChanceBag<bool> bag({{true, 1}, {false, 2}});
  Random random;
  bag.next(random);
  EXPECT_EQ(bag.left(), 2);
  bag.refill();
  EXPECT_EQ(bag.left(), 3);
  const auto made_of = [](int first, int second) {
    return failure([=] { const ChanceBag<Mood> bad{{Mood::prowl, first}, {Mood::charge, second}}; });
  };
  EXPECT_THAT(made_of(0, 0), HasSubstr("needs something"));
  EXPECT_THAT(made_of(2, -1), HasSubstr("from 0 to a billion"));
  EXPECT_THAT(made_of(5, INT32_MAX), HasSubstr("from 0 to a billion"));
}

TEST(Steering, SeekChangesVelocityByAtMostItsLimit) {
  EXPECT_THAT(seek({}, {0, 50}, 100, 10), near({0, 10}));
  EXPECT_EQ(seek({0, 95}, {0, 50}, 100, 10), (Vec2{0, 100}));
  EXPECT_THAT(seek({30, 0}, {}, 100, 10), near({20, 0}));
}

TEST(Steering, ArriveComesToRestOnTheTarget) {
  const Vec2 target{200, 100};
  Vec2 position;
  Vec2 velocity;
  for (int update = 0; update < 600; ++update) {
    velocity = arrive(velocity, target - position, 120, 10, 40);
    position += velocity * Tick::dt;
    ASSERT_LE(position.x, target.x + 0.01F);
  }
  EXPECT_THAT(position, near(target, 0.01F));
  EXPECT_EQ(arrive({}, {}, 120, 10, 0), Vec2{});
}

TEST(Steering, APointIsKeptInAnAreaAlongEachAxis) {
  constexpr Rect area{10, 20, 30, 40};
  EXPECT_EQ(kept_in(area, {15, 25}), (Vec2{15, 25}));
  EXPECT_EQ(kept_in(area, {-5, 25}), (Vec2{10, 25}));
  EXPECT_EQ(kept_in(area, {99, 99}), (Vec2{40, 60}));
}

TEST(Steering, HomingKeepsItsSpeedAndTurnsTheShorterWay) {
  EXPECT_THAT(home({100, 0}, {-5, -5}, pi / 2), near({0, -100}));
  EXPECT_THAT(home(heading(3) * 10, heading(-3), 1), near(heading(-3) * 10));
  EXPECT_EQ(home({3, 4}, {}, 1), (Vec2{3, 4}));
  EXPECT_THAT(veer({10, 0}, {0, 70}, 0.75F), near({8, 6}));
  EXPECT_EQ(veer({10, 0}, {-1, 0}, 1), (Vec2{10, 0}));
}

TEST(Life, AHandleToOneOfSeveralKindsIsAliveWhileItsEntityIs) {
  Entities<int, float> things;
  const Ref<float> thing = things.add(1.5F);
  const std::variant<Ref<int>, Ref<float>> handle = thing;
  EXPECT_TRUE(is_alive(handle));
  thing.remove();
  EXPECT_FALSE(is_alive(handle));
}

}  // namespace
}  // namespace coinop
