#include "invaders/turns.hpp"

#include "games/invaders/playing.hpp"

namespace invaders {
namespace {

using Phase = Turns::Phase;

class InvadersTurns : public testing::Test {
 protected:
  // Returns the frames that it took. The invaders' own bombs are taken away.
  template <class Condition>
  int until(Condition is_met, const Controls& controls = {}) {
    for (int frames = 1; frames <= 5000; ++frames) {
      turns.update(controls);
      disarm(turns.field());
      if (is_met()) return frames;
    }
    throw std::logic_error("it never happened");
  }
  int until(Phase phase) {
    return until([&] { return turns.phase() == phase; });
  }
  int until_ready() {
    return until([&] { return turns.field().gunner().ready(); });
  }
  void lose_gunner() {
    until_ready();
    const Vec2 above = turns.field().gunner().box().corner() + Vec2{7, -8};
    turns.field().bombs().slot(BombKind::rolling) = Bomb{.position = above, .steps = 1};
    until([&] { return turns.field().gunner().state() == Gunner::State::wrecked; });
    until([&] { return turns.field().gunner().state() != Gunner::State::wrecked; });
  }

  Turns turns{Field(game_masks()), 2};
};

TEST_F(InvadersTurns, ALonePlayerIsNeverKeptWaiting) {
  turns = Turns(Field(game_masks()), 1);
  for (int life = 0; life < 3; ++life) {
    EXPECT_FALSE(turns.is_over());
    lose_gunner();
    EXPECT_EQ(turns.phase(), Phase::play);
  }
  EXPECT_TRUE(turns.is_over());
}

TEST_F(InvadersTurns, EachLostGunnerPassesTheTurnAfterAPauseAndAPrompt) {
  EXPECT_EQ(until(Phase::play), 176);
  for (const std::size_t player : {0, 1, 0, 1, 0}) {
    EXPECT_EQ(turns.player(), player);
    lose_gunner();
    EXPECT_EQ(until(Phase::prompt), 120);
    EXPECT_EQ(until(Phase::play), 176);
    EXPECT_FALSE(turns.is_over());
  }
  lose_gunner();
  EXPECT_TRUE(turns.is_over());
  EXPECT_EQ(turns.phase(), Phase::play);
}

TEST_F(InvadersTurns, EachPlayerKeepsTheirOwnRackShieldsScoreLivesAndWave) {
  until_ready();
  turns.field().rack() = rack_of({0});
  until([&] { return turns.field().wave() == 2; }, {.fire = true});
  until([&] { return turns.field().rack().alive() == 50; }, {.direction = 1, .fire = true});
  lose_gunner();
  const Field left = turns.field();
  ASSERT_FALSE(std::ranges::all_of(left.defences().pieces().first(4),
                                   [](const auto& piece) { return piece.pixels == game_masks().shield; }));

  until_ready();
  const Field& second = turns.field();
  EXPECT_EQ(turns.player(), 1U);
  EXPECT_EQ(std::tuple(second.wave(), second.score(), second.lives(), second.rack().alive()), std::tuple(1, 0, 3, 55));
  for (const auto& piece : second.defences().pieces().first(4)) EXPECT_EQ(piece.pixels, game_masks().shield);
  EXPECT_EQ(turns.top_score(), left.score());
  lose_gunner();

  until(Phase::play);
  EXPECT_EQ(until_ready(), Gunner::forming_frames);
  const Field& first = turns.field();
  EXPECT_EQ(std::tuple(first.wave(), first.score(), first.lives()), std::tuple(2, left.score(), 2));
  EXPECT_EQ(first.gunner().box().x, 16);
  Rack one_step_on = left.rack();
  one_step_on.march();
  const auto state = [](const Invader& invader) { return std::pair(invader.alive, invader.position); };
  EXPECT_TRUE(std::ranges::equal(first.rack().invaders(), one_step_on.invaders(), {}, state, state));
  EXPECT_TRUE(std::ranges::equal(first.defences().pieces(), left.defences().pieces(), {}, &Defences::Piece::pixels,
                                 &Defences::Piece::pixels));
}

TEST_F(InvadersTurns, ALandingEndsOnlyThatPlayersGameAndTheOtherPlaysOnAlone) {
  until_ready();
  turns.field().rack() = rack_of({0}, 7);
  until(Phase::parting);
  EXPECT_TRUE(turns.field().is_over());
  for (int life = 0; life < 3; ++life) {
    EXPECT_FALSE(turns.is_over());
    lose_gunner();
    EXPECT_EQ(turns.player(), 1U);
    EXPECT_EQ(turns.phase(), Phase::play);
  }
  EXPECT_TRUE(turns.is_over());
}

TEST_F(InvadersTurns, NothingIsHeardOrFliesBetweenTurns) {
  turns = Turns(Field(game_masks(), {.wave = 2}), 2);
  until([&] { return turns.field().saucer().has_value(); });
  lose_gunner();
  until([&] {
    EXPECT_THAT(turns.field().happenings(), testing::IsEmpty());
    EXPECT_FALSE(turns.field().saucer());
    return turns.phase() == Phase::play;
  });
}

}  // namespace
}  // namespace invaders
