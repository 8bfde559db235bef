#include <utility>

#include "games/invaders/playing.hpp"

namespace invaders {
namespace {

class InvadersBombs : public Playing {
 protected:
  // The column, from 1, that the next of this kind falls from into an empty sky, or 0 if none does.
  int next_column(BombKind kind, const Rack& rack = Rack(1), float aim = 112) {
    bombs.drop(kind, rack, aim, 0);
    const std::optional<Bomb> dropped = std::exchange(bombs.slot(kind), std::nullopt);
    return dropped ? 1 + static_cast<int>((dropped->position.x - 31) / 16) : 0;
  }
  std::ptrdiff_t in_flight() {
    return std::ranges::count_if(field.bombs().slots(), [](const auto& slot) { return slot.has_value(); });
  }

  Bombs bombs;
};

TEST_F(InvadersBombs, ThePlungerAndTheSquigglyEachLoopThroughTheirColumns) {
  const std::vector plunger{1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8};
  const std::vector squiggly{11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10};
  for (std::size_t turn = 0; turn < 40; ++turn) {
    EXPECT_EQ(next_column(BombKind::plunger), plunger[turn % 16]);
    EXPECT_EQ(next_column(BombKind::squiggly), squiggly[turn % 15]);
  }
}

TEST_F(InvadersBombs, TheRollingOneFallsFromTheColumnOverItsAim) {
  for (const auto& [aim, column] : {std::pair(0, 1), std::pair(39, 1), std::pair(40, 2), std::pair(112, 6),
                                    std::pair(183, 10), std::pair(184, 11), std::pair(223, 11)}) {
    EXPECT_EQ(next_column(BombKind::rolling, Rack(1), static_cast<float>(aim)), column) << aim;
  }
}

TEST_F(InvadersBombs, TheRollingOneIsAimedAtTheGunnersMiddle) {
  pinned = rack_of({12, 13});  // in columns that the other two come to late
  for (const auto& [x, bomb_x] : {std::pair(55.0F, 47), std::pair(56.0F, 63)}) {
    armed = false;
    start();
    drive_to(x);
    armed = true;
    until([&] { return bomb().has_value(); });
    EXPECT_EQ(must(bomb()).position.x, bomb_x);
  }
}

TEST_F(InvadersBombs, TheRollingOneLetsATurnPassAfterItsBurst) {
  pinned = rack_of({4, 11});
  start();
  drive_to(96);
  run(48);
  put_bomb({10, 220});
  until([&] { return !bomb(); });
  armed = true;
  const auto rolling_falls = [&] {
    for (const BombKind kind : {BombKind::plunger, BombKind::squiggly}) field.bombs().slot(kind).reset();
    return bomb().has_value();
  };
  EXPECT_EQ(until(rolling_falls), 2 * 3);
}

TEST_F(InvadersBombs, OneLeavesTheLowestLivingInvaderSevenRightAndTenDown) {
  const Rack rack = rack_of({22, 33, 1});
  bombs.drop(BombKind::plunger, rack, 0, 0);
  EXPECT_EQ(must(bombs.slot(BombKind::plunger)).box(), Rect::at(rack.invaders()[22].position + Vec2(7, 10), {3, 8}));
}

TEST_F(InvadersBombs, AnEmptyColumnLosesItsTurn) {
  const Rack rack = rack_of({6, 17});
  EXPECT_EQ(next_column(BombKind::rolling, rack), 0);
  EXPECT_EQ(next_column(BombKind::plunger, rack), 0);
  EXPECT_EQ(next_column(BombKind::plunger, rack), 7);
}

TEST_F(InvadersBombs, TheLastInvaderDropsNoPlunger) {
  EXPECT_EQ(next_column(BombKind::plunger, rack_of({0})), 0);
  EXPECT_EQ(next_column(BombKind::rolling, rack_of({5})), 6);
  EXPECT_EQ(next_column(BombKind::squiggly, rack_of({10})), 11);
  EXPECT_EQ(next_column(BombKind::plunger, rack_of({0, 1})), 1);
}

TEST_F(InvadersBombs, OneWaitsUntilEveryOtherHasPassedTheStepsForTheScore) {
  for (const auto& [score, steps] :
       {std::pair(0, 48), std::pair(290, 48), std::pair(300, 16), std::pair(1090, 16), std::pair(1100, 11),
        std::pair(2090, 11), std::pair(2100, 8), std::pair(3090, 8), std::pair(3100, 7), std::pair(99'990, 7)}) {
    for (const int plunger_past : {0, 1}) {
      for (const int squiggly_past : {0, 1}) {
        bombs = {};
        bombs.slot(BombKind::plunger) = Bomb{.steps = steps + plunger_past};
        bombs.slot(BombKind::squiggly) = Bomb{.steps = steps + squiggly_past};
        bombs.drop(BombKind::rolling, Rack(1), 112, score);
        EXPECT_EQ(bombs.slot(BombKind::rolling).has_value(), plunger_past + squiggly_past == 2) << score;
      }
    }
  }
}

TEST_F(InvadersBombs, OnlyOneOfAKindFallsAtATime) {
  bombs.slot(BombKind::rolling) = Bomb{.steps = 99};
  bombs.drop(BombKind::rolling, Rack(1), 112, 5000);
  EXPECT_EQ(must(bombs.slot(BombKind::rolling)).steps, 99);
}

TEST_F(InvadersBombs, AHighScoreFillsTheSky) {
  armed = true;
  pinned = rack_of({44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54});
  for (const auto& [score, expected] : {std::pair(0, 1), std::pair(3100, 3)}) {
    start({.score = score});
    std::ptrdiff_t most = 0;
    for (int frame = 0; frame < 600; ++frame) {
      run(1);
      most = std::max(most, in_flight());
    }
    EXPECT_EQ(most, expected);
  }
}

TEST_F(InvadersBombs, TheyTakeTurnsToStepFourOrWithEightInvadersFive) {
  for (const auto& [alive, fall] : {std::pair(9, 4.0F), std::pair(8, 5.0F)}) {
    pinned = rack_numbering(alive);
    reset();
    constexpr std::array kinds{BombKind::rolling, BombKind::plunger, BombKind::squiggly};
    for (const BombKind kind : kinds) put_bomb({112, 0}, kind);
    std::array<float, 3> fallen{};
    for (std::size_t frame = 0; frame < 12; ++frame) {
      run(1);
      fallen.at(frame % 3) += fall;
      for (std::size_t i = 0; i < 3; ++i) EXPECT_EQ(must(bomb(kinds.at(i))).position, Vec2(112, fallen.at(i)));
    }
  }
}

TEST_F(InvadersBombs, EachKindHasFourPicturesOfItsOwn) {
  ASSERT_EQ(game_masks().bombs.size(), 12U);
  for (int steps = 0; steps < 9; ++steps) {
    EXPECT_EQ((Bomb{.kind = BombKind::rolling, .steps = steps}.picture()), steps % 4);
    EXPECT_EQ((Bomb{.kind = BombKind::plunger, .steps = steps}.picture()), 4 + steps % 4);
    EXPECT_EQ((Bomb{.kind = BombKind::squiggly, .steps = steps}.picture()), 8 + steps % 4);
  }
}

TEST_F(InvadersBombs, OneBurstsBelow21ForFourStepsAndMayHoleTheGround) {
  for (const auto& [from, last] : {std::pair(25.0F, 17), std::pair(24.0F, 20)}) {
    start();
    put_bomb({10, top_at(from, 8)});
    until(Kind::bomb_burst);
    EXPECT_EQ(altitude(must(bomb()).box()), last);
    EXPECT_EQ(field.defences().pieces().back().pixels.count() < 224, last == 17);
    EXPECT_EQ(until([&] { return !bomb(); }), 4 * 3);
  }
}

TEST_F(InvadersBombs, OneBurstsOnAnInvaderAndLeavesItAlive) {
  pinned = rack_of({5, 10});
  start();
  put_bomb({110, 100});
  until(Kind::bomb_burst);
  EXPECT_TRUE(touches(must(bomb()).head(), field.rack().invaders()[5].body()));
  EXPECT_EQ(field.rack().alive(), 2);
}

TEST_F(InvadersBombs, AShotAndABombDestroyEachOtherAndNeverPassThrough) {
  const auto meet = [this](Vec2 place, BombKind kind) {
    reset();
    run(128, {.fire = true});
    put_bomb(place, kind);
    until(Kind::shot_burst);
    return happened(Kind::bomb_burst) && must(field.blast()).position.y > Shot::ceiling && field.score() == 0;
  };
  for (const int alive : {9, 8}) {
    pinned = rack_numbering(alive);
    for (const BombKind kind : {BombKind::rolling, BombKind::plunger, BombKind::squiggly}) {
      for (int y = 90; y < 160; ++y) {
        for (int x = 109; x <= 113; ++x) ASSERT_EQ(meet(Vec2(x, y), kind), x >= 110 && x <= 112) << x << ", " << y;
      }
    }
  }
}

TEST_F(InvadersBombs, NoneFallsUntil48FramesAfterTheGunnerAppears) {
  armed = true;
  start();
  EXPECT_EQ(in_flight(), 0);
  EXPECT_EQ(until([&] { return in_flight() > 0; }), 48);
  lose_gunner();
  until(Kind::gunner_arrived);
  EXPECT_EQ(in_flight(), 0);
  EXPECT_EQ(until([&] { return in_flight() > 0; }), 48);
}

TEST_F(InvadersBombs, TheyBurstWhenTheWaveIsWon) {
  start();
  put_bomb({200, 0});
  shoot_last_invader();
  EXPECT_FALSE(must(bomb()).falling());
}

}  // namespace
}  // namespace invaders
