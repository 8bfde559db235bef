#include "submarine/campaign.hpp"

#include <set>

#include "games/submarine/dive.hpp"
#include "submarine/places.hpp"

namespace submarine {
namespace {

TEST(SubmarineDives, EachHasItsOwnSceneryCreaturesAndBoss) {
  std::set<Species> met;
  std::set<std::string_view> seabeds;
  std::set<Beast> beasts;
  for (int dive = 0; dive < campaign_dives; ++dive) {
    std::set<Species> own;
    for (const WaveScript& wave : dive_script(dive).waves) {
      seabeds.insert(scene_at(wave.place).biome->bed);
      EXPECT_TRUE(std::ranges::is_sorted(wave.cues, {}, &Cue::time));
      for (const Cue& cue : wave.cues) own.insert(cue.species);
    }
    own.erase(Species::goldfish);
    for (const Species species : own) EXPECT_TRUE(met.insert(species).second) << traits_of(species).name;
    EXPECT_TRUE(std::ranges::any_of(own, [](Species one) { return traits_of(one).gun.shots > 0; }));
    EXPECT_TRUE(std::ranges::any_of(own, [](Species one) { return traits_of(one).health >= 10; }));
    EXPECT_TRUE(std::ranges::any_of(own, [](Species one) { return traits_of(one).first_mood == Mood::lurk; }));
    beasts.insert(campaign_boss(dive).beast);
  }
  EXPECT_EQ(met.size(), species_count - 1);
  EXPECT_EQ(seabeds.size(), 4);
  EXPECT_EQ(beasts.size(), 4);
}

TEST(SubmarineDives, ACurtainHasOneGapAndTheSubFitsNowhereElse) {
  for (const auto& [formation, least] : {std::pair(Formation::curtain, 110), {Formation::narrows, 50}}) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      Sea sea(seed, campaign_rules);
      const Cue cue{0, formation};
      Launcher(cue, seed).update(sea, 0);
      int gaps = 0;
      int room = 0;
      bool was_clear = false;
      for (float y = campaign_rules.range.y; y <= campaign_rules.range.bottom(); ++y) {
        bool is_clear = true;
        for (const auto [life, jellyfish] : sea.things().all<Jellyfish>()) {
          const Rect hull = Rect::around({jellyfish.body.position.x, y}, campaign_rules.hull);
          is_clear = is_clear && !overlaps(hull, jellyfish.shape());
        }
        gaps += is_clear && !was_clear ? 1 : 0;
        room += is_clear ? 1 : 0;
        was_clear = is_clear;
      }
      EXPECT_EQ(gaps, 1);
      EXPECT_GE(room, least);
    }
  }
}

class SubmarineCampaign : public CampaignDive {
 protected:
  using Stage = Campaign::Stage;

  void start_at(int wave) { campaign = Campaign(sea, 1, wave); }
  // The sea is kept empty, and a boss is shot as fast as it can be.
  int play_until(const std::function<bool(const Campaign&)>& done) {
    int updates = 0;
    for (; !done(campaign) && updates < 20'000; ++updates) {
      run(1);
      campaign.update(sea, step);
      sea.clear_all();
      if (const Boss* boss = sea.boss()) {
        for (int shot = 0; shot < 20; ++shot) shoot_at(boss->body.position);
      }
    }
    return updates;
  }
  int play_until(Stage stage) {
    return play_until([=](const Campaign& director) { return director.stage() == stage; });
  }

  Campaign campaign{sea, 1};
};

TEST_F(SubmarineCampaign, ABossEarnsALifeAndATallyAndTheNextDiveBeginsInTheDark) {
  start_at(4);
  EXPECT_EQ(sea.weapon(), 3);
  play_until(Stage::tally);
  EXPECT_EQ(sea.lives(), 4);
  EXPECT_EQ(campaign.tally().points(), Tally::unscathed_points);
  EXPECT_EQ(play_until(Stage::briefing), 360);
  EXPECT_EQ(campaign.darkness(), 1);
  EXPECT_EQ(campaign.progress().place, Place::floes);
}

TEST_F(SubmarineCampaign, ALostSubForfeitsTheBonus) {
  start_at(4);
  ram();
  play_until(Stage::tally);
  EXPECT_FALSE(campaign.tally().unscathed);
}

TEST_F(SubmarineCampaign, TheEndingPaysForEachLifeAndThenTheRoundIsWon) {
  start_at(campaign_waves);
  play_until(Stage::ending);
  const std::int64_t score = sea.score();
  EXPECT_EQ(play_until(&Campaign::is_won), 15 * 60);
  EXPECT_EQ(sea.score(), score + 20'000);
}

}  // namespace
}  // namespace submarine
