#include <set>

#include "games/submarine/dive.hpp"
#include "kit/stage.hpp"
#include "submarine/effects.hpp"
#include "submarine/scenery.hpp"
#include "submarine/sounds.hpp"

namespace submarine {
namespace {

class SubmarineShow : public Dive {
 protected:
  // Returns the hardest shake.
  float play(int updates, Controls controls = {}) {
    float blow = 0;
    for (int i = 0; i < updates; ++i) {
      run(1, controls);
      blow = std::max(blow, effects.update(stage.tick, sea));
      sounds.update(stage.tick.audio, sea, Tune::coral);
    }
    return blow;
  }

  coinop::Stage stage;
  coinop::Assets assets{"assets/submarine"};
  Art art{assets};
  Effects effects{art};
  Sounds sounds{assets};
};

TEST_F(SubmarineShow, TheSubBlows10Or15Or20BubblesASecondAndATorpedo20) {
  for (const auto& [push, bubbles] : {std::pair(-1.0F, 10), {1.0F, 20}, {0.0F, 15}}) {
    play(70, {{push, 0}});
    EXPECT_NEAR(static_cast<double>(effects.bubbles()), bubbles, 1);
  }
  shoot_at({100, 300});
  shoot_at({100, 400});
  play(70);
  EXPECT_NEAR(static_cast<double>(effects.bubbles()), 15 + 2 * 20, 2);
}

TEST_F(SubmarineShow, ABubbleGrowsFromAFifthToFourFifthsAsItDriftsBackAndFades) {
  const coinop::Burst bubble = wake_of(art, 50);
  EXPECT_THAT(art.wake.size() * bubble.size.low, near(Vec2{50, 25} * 0.2F));
  EXPECT_THAT(art.wake.size() * bubble.size.high * bubble.growth, near(Vec2{50, 25} * 0.8F));
  EXPECT_EQ(bubble.velocity, (Vec2{-50, 0}));
  EXPECT_EQ(bubble.life.high, 1);
  EXPECT_EQ(bubble.end_color.a, 0);
}

TEST_F(SubmarineShow, AKillThrowsTenDiscsForHalfASecond) {
  shoot_at(add(Species::squid, {600, 300})->body.position);
  EXPECT_GT(play(29), 0);
  EXPECT_EQ(effects.discs(), 10);
  EXPECT_EQ(play(3), 0);
  EXPECT_EQ(effects.discs(), 0);
}

TEST_F(SubmarineShow, ALostSubThrowsTwentyAndSlowsTimeForAMoment) {
  add(Species::squid, classic_rules.start);
  play(1);
  EXPECT_EQ(effects.discs(), 20);
  EXPECT_LT(effects.dt(), step / 2);
  play(60);
  EXPECT_EQ(effects.dt(), step);
}

TEST_F(SubmarineShow, DiscsTurnFromYellowThroughOrangeToClearGrey) {
  const coinop::Burst disc = disc_of(art, 25);
  EXPECT_THAT(art.puff.size() * disc.size.low, near({25, 25}));
  EXPECT_EQ(disc.color, coinop::colors::yellow);
  EXPECT_EQ(disc.middle_color, (coinop::Color{255, 153, 51}));
  EXPECT_EQ(disc.end_color, coinop::colors::gray.faded(0));
}

TEST_F(SubmarineShow, TheMusicLoopsAndStopsWhileTheSubIsLost) {
  coinop::Audio& audio = stage.tick.audio;
  play(1);
  audio.advance(100);
  EXPECT_TRUE(audio.playing(sounds.music()));
  add(Species::squid, classic_rules.start);
  play(60);
  EXPECT_FALSE(audio.playing(sounds.music()));
  play(1);
  EXPECT_TRUE(audio.playing(sounds.music()));
}

TEST(SubmarineSounds, ShotsAreAtHalfVolumeAndShotsAndBlastsVaryInPitch) {
  coinop::Random random(1);
  for (const Told kind : {Told::shot, Told::kill, Told::sub_lost}) {
    std::set<float> pitches;
    for (int i = 0; i < 200; ++i) pitches.insert(playback_of({kind}, random).pitch);
    EXPECT_NEAR(*pitches.begin(), 0.81F, 0.01F);
    EXPECT_NEAR(*pitches.rbegin(), 1.19F, 0.01F);
    const float full = playback_of({Told::mine_blown}, random).volume;
    EXPECT_EQ(playback_of({kind}, random).volume, kind == Told::shot ? full / 2 : full);
  }
}

TEST_F(SubmarineShow, TheSeabedPassesAt100AndTheReefAt50) {
  Scenery scenery(assets, art, Place::sunlit_reef);
  for (int i = 0; i < 60; ++i) scenery.update(stage.tick, step, Place::sunlit_reef);
  EXPECT_NEAR(scenery.travelled() * bed_plane.parallax, 100, 0.01F);
  EXPECT_NEAR(scenery.travelled() * reef_plane.parallax, 50, 0.01F);
  EXPECT_EQ(bed_plane.y, 400);
  EXPECT_EQ(reef_plane.y, 380);
  EXPECT_EQ(scenery.waters().top, (coinop::Color{186, 255, 255}));
  EXPECT_EQ(scenery.waters().haze, (coinop::Color{100, 200, 200, 200}));
}

TEST_F(SubmarineShow, TheLightFadesOverThreeSecondsOnTheWayDown) {
  Scenery scenery(assets, art, Place::sunlit_reef);
  for (int i = 0; i < 90; ++i) scenery.update(stage.tick, step, Place::abyss);
  EXPECT_NEAR(scenery.waters().sun, 0.5F, 0.02F);
  for (int i = 0; i < 90; ++i) scenery.update(stage.tick, step, Place::abyss);
  EXPECT_EQ(scenery.waters().sun, 0);
}

TEST_F(SubmarineShow, EveryPlaceAndSpeciesHasItsPictures) {
  Scenery scenery(assets, art, Place::sunlit_reef);
  for (int place = 0; place <= static_cast<int>(Place::lair); ++place) {
    const Scene& scene = scene_at(static_cast<Place>(place));
    scenery.update(stage.tick, step, static_cast<Place>(place));
    EXPECT_NO_THROW(art.named(scene.biome->near)) << scene.name;
    for (const Flora& flora : scene.flora) EXPECT_NO_THROW(art.named(flora.picture.empty() ? "grass" : flora.picture));
  }
  for (std::size_t species = 0; species < species_count; ++species)
    EXPECT_NO_THROW(art.named(traits_of(static_cast<Species>(species)).name)) << species;
}

// With gaps of one pixel, these letters closed up into blocks at the sizes of the menus.
TEST_F(SubmarineShow, MAndWHaveRoomForThreeUprightsAndTwoGapsAsWideAsThoseOfN) {
  const auto width = [this](const char* text) { return coinop::measure(text, {.font = art.font, .size = 100}).x; };
  for (const char* letter : {"m", "w", "M", "W"}) EXPECT_NEAR(width(letter) - width("n"), 40, 1) << letter;
}

}  // namespace
}  // namespace submarine
