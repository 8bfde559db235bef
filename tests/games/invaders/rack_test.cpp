#include <set>
#include <string>

#include "games/invaders/playing.hpp"
#include "support/property.hpp"

namespace invaders {
namespace {

using InvadersRack = Playing;

// Marches every living invader once, and returns how far the first has moved.
Vec2 march_a_pass(Rack& rack) {
  const Invader& first = *std::ranges::find(rack.invaders(), true, &Invader::alive);
  const Vec2 before = first.position;
  for (int i = 0; i < rack.alive(); ++i) rack.march();
  return first.position - before;
}

TEST_F(InvadersRack, IsFiveRowsOfElevenSixteenApartAndWorth990) {
  ASSERT_EQ(field.rack().invaders().size(), 55U);
  constexpr std::array row_points{10, 10, 20, 20, 30};
  int total = 0;
  for (int row = 0; row < 5; ++row) {
    for (int column = 0; column < 11; ++column) {
      const Invader& invader = field.rack().invaders()[11 * row + column];
      EXPECT_EQ(invader.box(), Rect(24 + 16 * column, 128 - 16 * row, 16, 8));
      EXPECT_EQ(points_for(invader.species), row_points.at(row));
      total += points_for(invader.species);
    }
  }
  EXPECT_EQ(total, 990);
}

TEST_F(InvadersRack, BodiesAre12And11And8WideAndSpanTheLitPixels) {
  for (const auto& [species, width] :
       {std::pair(Species::snapper, 12), std::pair(Species::moth, 11), std::pair(Species::watcher, 8)}) {
    for (const int pose : {0, 1}) {
      const Invader invader{.species = species, .pose = pose};
      const Rect body = invader.body();
      const coinop::PixelMask& pixels = game_masks().creatures.at(invader.picture());
      EXPECT_EQ(body.width, width);
      EXPECT_EQ(pixels.part(body).count(), pixels.count());
      EXPECT_TRUE(pixels.overlaps({body.x, 0, 1, 8}));
      EXPECT_TRUE(pixels.overlaps({body.right() - 1, 0, 1, 8}));
    }
  }
}

TEST_F(InvadersRack, EachWaveStartsAtItsHeightAndTheTenthAsTheSecond) {
  std::vector<float> heights;
  for (int wave = 1; wave <= 18; ++wave) heights.push_back(altitude(Rack(wave).invaders().front().box()));
  EXPECT_THAT(heights, ElementsAre(120, 96, 80, 72, 72, 72, 64, 64, 64, 96, 80, 72, 72, 72, 64, 64, 64, 96));
}

TEST_F(InvadersRack, AppearsOneAFrame) {
  for (int frame = 0; frame <= 55; ++frame) {
    EXPECT_EQ(std::ranges::count(field.rack().invaders(), true, &Invader::arrived), frame);
    run(1);
  }
}

TEST_F(InvadersRack, OneMovesEachFrameLeftToRightFromTheBottomRow) {
  run(55);
  for (std::size_t mover = 0; mover < 55; ++mover) {
    const Rack before = field.rack();
    run(1);
    for (std::size_t index = 0; index < 55; ++index) {
      ASSERT_EQ(field.rack().invaders()[index].position - before.invaders()[index].position,
                Vec2(index == mover ? 2 : 0, 0));
    }
  }
}

TEST_F(InvadersRack, TheDeadTakeNoTimeAndPosesSwapEachPass) {
  Rack rack = rack_of({3, 20, 54});
  for (int pass = 0; pass < 4; ++pass) {
    for (const int index : {3, 20, 54}) {
      const Invader& moved = rack.march();
      EXPECT_EQ(&moved, &rack.invaders()[index]);
      EXPECT_EQ(moved.pose, pass % 2);
    }
    EXPECT_EQ(rack.origin().x, 24 + 2 * pass);
  }
}

TEST_F(InvadersRack, TurnsAndDropsEightWhenALivingPixelTouchesAnEdge) {
  // The narrow top row, and a rack without its outer columns, go further.
  for (const auto& [left, right] : {std::pair(0, 10), std::pair(44, 54), std::pair(26, 27)}) {
    Rack rack = rack_of({left, right});
    march_a_pass(rack);
    while (rack.invaders()[right].body().right() - 1 < 213) ASSERT_EQ(march_a_pass(rack), Vec2(2, 0));
    EXPECT_EQ(march_a_pass(rack), Vec2(-2, 8));
    while (rack.invaders()[left].body().x > 9) ASSERT_EQ(march_a_pass(rack), Vec2(-2, 0));
    EXPECT_EQ(march_a_pass(rack), Vec2(2, 8));
    EXPECT_EQ(march_a_pass(rack), Vec2(2, 0));
  }
}

TEST_F(InvadersRack, TheLastGoesThreeRightAndTwoLeft) {
  Rack rack = rack_of({10});
  rack.march();
  std::vector<Vec2> steps(8);
  std::ranges::generate(steps, [&rack] { return march_a_pass(rack); });
  const Vec2 right{3, 0};
  EXPECT_THAT(steps, ElementsAre(right, right, right, right, right, right, Vec2(-2, 8), Vec2(-2, 0)));
}

TEST_F(InvadersRack, AKillScoresByItsRow) {
  start();
  for (const auto& [index, points] :
       {std::pair(5, 10), std::pair(16, 10), std::pair(27, 20), std::pair(38, 20), std::pair(49, 30)}) {
    const std::int64_t before = field.score();
    shoot_invader(index);
    EXPECT_EQ(field.score() - before, points);
    EXPECT_FALSE(field.rack().invaders()[index].alive);
  }
}

TEST_F(InvadersRack, AKillTakesOnlyTheLowestAndHaltsTheMarchForSixteenFrames) {
  start();
  until(Kind::invader_killed, {.fire = true});
  EXPECT_EQ(field.rack().alive(), 54);
  EXPECT_FALSE(field.rack().invaders()[5].alive);
  EXPECT_EQ(must(field.blast()).position, field.rack().invaders()[5].position);

  const Rack before = field.rack();
  const auto has_moved = [&] {
    return !std::ranges::equal(before.invaders(), field.rack().invaders(), {}, &Invader::position, &Invader::position);
  };
  run(15);
  EXPECT_TRUE(field.blast());
  EXPECT_FALSE(has_moved());
  run(1);
  EXPECT_FALSE(field.blast());
  EXPECT_TRUE(has_moved());
}

TEST_F(InvadersRack, AShotAboveBesideOrBelowAnInvaderMisses) {
  const Rack rack = rack_of({0});
  const Rect body = rack.invaders()[0].body();
  const auto hits = [&](float x, float y) { return field.invader_in({x, y, 1, 4}, rack).has_value(); };
  EXPECT_TRUE(hits(body.center().x, body.y + 2));
  EXPECT_FALSE(hits(body.center().x, body.y - 4));
  EXPECT_FALSE(hits(body.center().x, body.y - 40));
  EXPECT_FALSE(hits(body.center().x, body.bottom()));
  EXPECT_TRUE(hits(body.x, body.y + 2));
  EXPECT_FALSE(hits(body.x - 1, body.y + 2));
  EXPECT_TRUE(hits(body.right() - 1, body.y + 2));
  EXPECT_FALSE(hits(body.right(), body.y + 2));
}

TEST_F(InvadersRack, TheSearchByColumnFindsWhatASearchOfAllWould) {
  coinop::holds([this](std::uint64_t seed) {
    coinop::Random random(seed);
    Rack rack(1);
    const int target = random.integer(0, 54);
    for (int frames = random.integer(0, 1500); frames > 0; --frames) {
      rack.march();
      if (const int victim = random.integer(0, 1000); victim < 55 && victim != target) rack.kill(victim);
    }
    const Vec2 corner = rack.invaders()[target].position;
    for (int x = -3; x < 19; ++x) {
      const Rect area{corner.x + static_cast<float>(x), corner.y + 2, seed % 2 == 0 ? 1.0F : 3.0F, 4};
      const bool any = std::ranges::any_of(rack.invaders(), [&](const Invader& invader) {
        return invader.alive && game_masks().creatures[invader.picture()].overlaps(area.moved(-invader.position));
      });
      RC_ASSERT(field.invader_in(area, rack).has_value() == any);
    }
  });
}

TEST_F(InvadersRack, TheBeatFollowsItsTable) {
  constexpr std::array at_least{50, 43, 36, 28, 22, 17, 13, 10, 8, 7, 6, 5, 4, 3, 2, 1};
  constexpr std::array frames{52, 46, 39, 34, 28, 24, 21, 19, 16, 14, 13, 12, 11, 9, 7, 5};
  std::size_t row = 0;
  for (int alive = 55; alive > 0; --alive) {
    if (alive < at_least.at(row)) ++row;
    pinned = rack_numbering(alive);
    until(Kind::note);
    EXPECT_EQ(until(Kind::note), frames.at(row)) << alive << " alive";
  }
}

TEST_F(InvadersRack, FourNotesTakeTurns) {
  for (const int note : {0, 1, 2, 3, 0, 1}) {
    until(Kind::note);
    EXPECT_EQ(field.note(), note);
  }
}

TEST_F(InvadersRack, AnInvaderBelow40EndsTheGameWhateverLivesRemain) {
  start();
  field.rack() = rack_of({0});
  const Invader& last = field.rack().invaders()[0];
  until([&] {
    put_bomb({0, 0});  // so young that no other may fall
    return altitude(last.box()) < 40 || !field.gunner().ready();
  });
  EXPECT_EQ(altitude(last.box()), 32);
  EXPECT_TRUE(happened(Kind::gunner_lost));
  EXPECT_EQ(field.lives(), 0);
  EXPECT_EQ(until([&] { return field.is_over(); }), 120);
}

TEST_F(InvadersRack, TheNextWaveKeepsScoreAndLivesAndRenewsTheRest) {
  start({.score = 200, .lives = 2});
  drive_to(80);
  shoot();
  drive_to(112);
  ASSERT_NE(shield(1), game_masks().shield);
  shoot_last_invader();
  EXPECT_EQ(until([&] { return field.wave() == 2; }, {.direction = 1}), 89);
  EXPECT_EQ(field.score(), 210);
  EXPECT_EQ(field.lives(), 2);
  EXPECT_EQ(field.rack().alive(), 55);
  EXPECT_EQ(altitude(field.rack().invaders()[0].box()), 96);
  EXPECT_EQ(shield(1), game_masks().shield);
  EXPECT_EQ(muzzle(), 112);
  EXPECT_EQ(until(Kind::gunner_arrived), 128);
}

TEST_F(InvadersRack, ADailyRunLeavesTenMirroredGapsThatFollowItsSeedAndTheWave) {
  const auto formation = [this] {
    std::string living;
    for (const Invader& invader : field.rack().invaders()) living += invader.alive ? '#' : '.';
    return living;
  };
  std::set<std::string> seen;
  for (const std::uint64_t seed : {1, 2, 3}) {
    reset({.wave = 2, .variation = seed});
    const std::string second = formation();
    start({.variation = seed});
    seen.insert({formation(), second});
    shoot_last_invader();
    until([&] { return field.wave() == 2; });
    EXPECT_EQ(formation(), second);
  }
  EXPECT_EQ(seen.size(), 6U);
  for (const std::string& living : seen) {
    EXPECT_EQ(std::ranges::count(living, '.'), 10);
    for (std::size_t index = 0; index < 55; ++index)
      EXPECT_EQ(living[index], living[index / 11 * 11 + 10 - index % 11]);
  }
}

TEST_F(InvadersRack, ALastKillByAWreckedGunnerWinsTheWaveOnlyIfItHasASpare) {
  for (const int lives : {1, 2}) {
    pinned = rack_of({5});
    start({.lives = lives});
    run(1, {.fire = true});
    lose_gunner();
    until(Kind::wave_cleared);
    pinned.reset();
    run(300);
    EXPECT_EQ(field.score(), 10);
    EXPECT_EQ(field.wave(), lives);
    EXPECT_EQ(field.is_over(), lives == 1);
  }
}

}  // namespace
}  // namespace invaders
