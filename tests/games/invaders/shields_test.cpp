#include "games/invaders/playing.hpp"

namespace invaders {
namespace {

class InvadersShields : public Playing {
 protected:
  // The second shield, had it lost just the pixels under this burst.
  static coinop::PixelMask without(const coinop::PixelMask& burst, Vec2 corner) {
    coinop::PixelMask pixels = game_masks().shield;
    pixels.erase(burst, corner - Vec2{77, 192});
    return pixels;
  }
};

TEST_F(InvadersShields, FourStandAboveTheGround) {
  std::vector<Rect> boxes;
  for (const auto& [corner, pixels] : field.defences().pieces()) boxes.push_back(Rect::at(corner, pixels.size().vec()));
  EXPECT_THAT(boxes, ElementsAre(Rect(32, 192, 22, 16), Rect(77, 192, 22, 16), Rect(122, 192, 22, 16),
                                 Rect(167, 192, 22, 16), Rect(0, 239, 224, 1)));
  EXPECT_EQ(altitude(boxes.front()), 48);
  EXPECT_EQ(altitude(boxes.back()), 16);
}

TEST_F(InvadersShields, AShotTakesThePixelsUnderItsRaggedBurst) {
  const coinop::PixelMask& burst = game_masks().shot_burst;
  EXPECT_EQ(burst.size(), coinop::Size(8, 8));
  EXPECT_LT(burst.count(), 64);
  start();
  drive_to(81);
  shoot();
  EXPECT_TRUE(happened(Kind::shield_hit));
  EXPECT_LT(shield(1).count(), game_masks().shield.count());
  EXPECT_EQ(shield(1), without(burst, must(field.blast()).position));
  EXPECT_EQ(until(Kind::shot, {.fire = true}), 16);
}

TEST_F(InvadersShields, ABombTakesThePixelsUnderItsRaggedBurst) {
  const coinop::PixelMask& burst = game_masks().bomb_burst;
  EXPECT_EQ(burst.size(), coinop::Size(6, 8));
  EXPECT_LT(burst.count(), 48);
  put_bomb({86, 170});
  until(Kind::bomb_burst);
  EXPECT_TRUE(happened(Kind::shield_hit));
  EXPECT_LT(shield(1).count(), game_masks().shield.count());
  EXPECT_EQ(shield(1), without(burst, must(bomb()).burst_corner()));
}

TEST_F(InvadersShields, AtEveryPixelShotsAreStoppedUntilTheyHaveDugThrough) {
  pinned = rack_of({10});
  for (int x = 76; x <= 99; ++x) {
    start();
    drive_to(static_cast<float>(x));
    int stopped = 0;
    for (shoot(); happened(Kind::shield_hit); shoot()) ASSERT_LE(++stopped, 4) << x;
    EXPECT_EQ(stopped > 0, x >= 77 && x < 99) << x;
  }
}

TEST_F(InvadersShields, AtEveryPixelBombsAreStoppedUntilTheyHaveDugThrough) {
  pinned = rack_of({10});
  for (const BombKind kind : {BombKind::rolling, BombKind::plunger, BombKind::squiggly}) {
    for (int x = 77; x <= 96; ++x) {
      reset();
      int bombs = 0;
      do {
        ASSERT_LE(++bombs, 8) << x;
        put_bomb({static_cast<float>(x), 178}, kind);
        until(Kind::bomb_burst);
      } while (happened(Kind::shield_hit));
      EXPECT_GT(bombs, 2) << x;
    }
  }
}

TEST_F(InvadersShields, InvadersWipeOutWhatTheyPassOver) {
  field.rack() = rack_of({0}, 7);
  const Invader& last = field.rack().invaders()[0];
  until([&] { return altitude(last.box()) == 48; });
  coinop::PixelMask lower_half = game_masks().shield;
  lower_half.erase({0, 0, 22, 8});
  for (std::size_t index = 0; index < 4; ++index) EXPECT_EQ(shield(index), lower_half);
}

TEST_F(InvadersShields, ALostLifeDoesNotMendThem) {
  start();
  drive_to(81);
  shoot();
  drive_to(112);
  const coinop::PixelMask holed = shield(1);
  ASSERT_NE(holed, game_masks().shield);
  lose_gunner();
  until(Kind::gunner_arrived);
  EXPECT_EQ(shield(1), holed);
}

}  // namespace
}  // namespace invaders
