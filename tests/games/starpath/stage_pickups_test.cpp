#include <set>

#include "games/starpath/sortie.hpp"

namespace starpath {
namespace {

using testing::ElementsAre;

std::vector<std::string> words_on(Sortie& sortie) {
  std::vector<std::string> words;
  for (const Ref<InfoText>& info : sortie.all<InfoText>()) words.push_back(info->text);
  return words;
}

TEST(StarpathPickups, EachGivesItsResourceAndItsScore) {
  Sortie sortie;
  sortie.hold_fire();
  Player& ship = sortie.ship();
  const Outcome& outcome = sortie.field.outcome;
  ship.add_ammo(-50);
  ship.add_boost(-50);
  ship.add_hp(sortie.field, -50);
  sortie.collect(Resource::boost);
  EXPECT_NEAR(ship.boost(), 75, 0.4F);
  EXPECT_EQ(outcome.score, 150);
  sortie.collect(Resource::ammo);
  EXPECT_EQ(ship.ammo(), 55);
  EXPECT_EQ(outcome.score, 200);
  sortie.collect(Resource::hp);
  EXPECT_EQ(ship.hp(), 75);
  sortie.collect(Resource::sp);
  EXPECT_EQ(outcome.skill_points, 1);
  EXPECT_EQ(outcome.score, 450);
  sortie.collect(Resource::attack);
  EXPECT_NE(ship.attack().name, "Neutral");
  EXPECT_EQ(ship.ammo(), 100);
  EXPECT_EQ(outcome.score, 650);
  sortie.collect(Resource::key);
  EXPECT_EQ(outcome.keys, 1);
  EXPECT_THAT(words_on(sortie), ElementsAre("+BOOST", "+HP", "+1 SP", "+" + ship.attack().name, "+KEY 1/8"));
}

TEST(StarpathPickups, TwoTakenAtOnceBothCount) {
  Sortie sortie;
  Pickup::drop(sortie.field, Resource::sp, world.center());
  sortie.collect(Resource::sp);
  EXPECT_EQ(sortie.field.outcome.skill_points, 2);
}

TEST(StarpathPickups, EveryAttackButNeutralTurnsUp) {
  Sortie sortie;
  std::set<std::string> names;
  for (int count = 0; count < 200; ++count) names.insert(Pickup::send(sortie.field, Resource::attack)->attack->name);
  EXPECT_EQ(names.size(), 16);
  EXPECT_FALSE(names.contains("Neutral"));
}

TEST(StarpathPickups, AmmoSeeksTheShipThroughItsShots) {
  Sortie sortie;
  const Ref<Pickup> ammo = Pickup::drop(sortie.field, Resource::ammo, {240, 50});
  const float speed = length(ammo->velocity);
  EXPECT_NEAR(speed, 15, 5);
  sortie.run(1.5F);
  EXPECT_THAT(ammo->velocity, coinop::near(normalized(world.center() - ammo->position) * speed, 0.5F));
  sortie.until(Cue::ammo);
  EXPECT_FALSE(ammo);
}

TEST(StarpathPickups, TheRestDriftAcrossFromEitherSide) {
  std::set<float> entries;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    Sortie sortie(flying("Fighter"), seed);
    sortie.berth = Vec2{240, 10};
    const Ref<Pickup> pickup = Pickup::send(sortie.field, Resource::boost);
    const Vec2 start = pickup->position;
    entries.insert(start.x);
    EXPECT_NEAR(start.y, 135, 135 - 48);
    sortie.run(5);
    EXPECT_NEAR(pickup->position.y, start.y, 0.001F);
    EXPECT_NEAR(std::abs(240 - start.x) - std::abs(240 - pickup->position.x), 5 * 30, 5 * 10);
    sortie.until([&] { return !pickup; }, 30);
  }
  EXPECT_THAT(entries, ElementsAre(-48, 528));
}

TEST(StarpathPickups, TheGlowFlashesThenFlickersWhileItsOutlineDoubles) {
  Sortie sortie;
  sortie.collect(Resource::boost);
  const Ref<PickupGlow> glow = sortie.all<PickupGlow>().at(0);
  EXPECT_EQ(glow->color_now(), palette::white);
  EXPECT_EQ(glow->growth(), 1);
  EXPECT_NEAR(sortie.until([&] { return glow->color_now() == palette::blue; }), 0.2F, update_slack);
  EXPECT_NEAR(sortie.until([&] { return glow->growth() == 2; }), 0.15F, update_slack);
  EXPECT_NEAR(sortie.until([&] { return !glow; }), 0.2F, update_slack);

  std::string blinks;
  for (int slot = 0; slot < 11; ++slot)
    blinks += flickers_on(0.025F + 0.05F * static_cast<float>(slot), 0.2F) ? '#' : '.';
  EXPECT_EQ(blinks, "#####.#.#.#");
}

TEST(StarpathInfoText, ItHoldsStillThenScramblesLetterByLetter) {
  Sortie sortie;
  announce(sortie.field, "+BOÖST", sortie.ship(), palette::blue);
  const Ref<InfoText> info = sortie.all<InfoText>().at(0);
  const auto shown = [&info] {
    std::string text;
    for (const InfoText::Letter& letter : info->letters) text += letter.glyph;
    return text;
  };
  EXPECT_EQ(info->letters.size(), 6);
  sortie.run(0.7F);
  EXPECT_EQ(shown(), "+BOÖST");
  sortie.run(0.35F);
  EXPECT_NE(shown(), "+BOÖST");
  EXPECT_EQ(info->letters.size(), 6);
  EXPECT_NEAR(sortie.until([&] { return !info; }), 0.05F, update_slack);
}

TEST(StarpathInfoText, AScrambleChangesLettersColoursAndBackgroundsAtTheirOdds) {
  Sortie sortie;
  // Neither the letter nor the colour is among those that it picks from.
  announce(sortie.field, std::string(4000, '_'), sortie.ship(), palette::violet);
  const Ref<InfoText> info = sortie.all<InfoText>().at(0);
  sortie.until([&] { return info->scrambles == 1; });
  const auto percent = [&info](auto test) {
    return static_cast<float>(std::ranges::count_if(info->letters, test)) / 40;
  };
  EXPECT_NEAR(percent([](const InfoText::Letter& letter) { return letter.glyph != "_"; }), 20, 2);
  EXPECT_NEAR(percent([](const InfoText::Letter& letter) { return letter.color != palette::violet; }), 5, 1.2F);
  EXPECT_NEAR(percent([](const InfoText::Letter& letter) { return letter.background.has_value(); }), 30, 2.5F);
}

TEST(StarpathInfoText, NoneEverOverlapsAnotherOrLeavesTheScreen) {
  Sortie sortie;
  coinop::Random random(3);
  for (int count = 0; count < 300; ++count) {
    Mover near;
    near.radius = 6;
    near.position = count < 100 ? Vec2{470, 265} : random.point_in(world.grown(40));
    announce(sortie.field, "+LIGHTNING", near, palette::white);
    const coinop::Matches<Ref<InfoText>> all = sortie.all<InfoText>();
    const coinop::Rect area = all.back()->area;
    ASSERT_EQ(intersection(area, world), area);
    ASSERT_EQ(std::ranges::count_if(all, [&](const auto& other) { return !intersection(area, other->area).empty(); }),
              1);
    if (count % 2 == 0) sortie.step();
  }
}

}  // namespace
}  // namespace starpath
