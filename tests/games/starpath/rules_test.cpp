#include <filesystem>

#include "games/starpath/sortie.hpp"
#include "starpath/hub/achievements.hpp"

namespace starpath {
namespace {

using testing::HasSubstr;

// The game's data, with changes.
class Mod {
 public:
  Mod() {
    for (const char* file : {"attacks.json", "enemies.json", "ships.json", "passives.json", "guardians.json",
                             "classes.json", "campaign.json"}) {
      std::filesystem::copy_file(std::string(SOURCE_DIR "/games/starpath/assets/") + file, folder_.path(file));
    }
  }
  const Mod& append(const std::string& file, const std::string& entry) const {
    std::string text = folder_.read(file);
    folder_.write(file, text.insert(text.rfind('}'), "," + entry + "\n"));
    return *this;
  }
  const Mod& replace(const std::string& file, const std::string& text) const {
    folder_.write(file, text);
    return *this;
  }
  Rulebook load() const {
    coinop::Assets assets(folder_.path());
    return Rulebook::load(assets);
  }
  std::string complaint() const {
    return coinop::failure([this] { load(); });
  }

 private:
  coinop::TempFolder folder_;
};

std::string complaint_about_volley(const std::string& volley) {
  const std::string entry =
      R"("Odd": {"label": "O", "color": "red", "cooldown": 1, "ammo": 1, "volley": )" + volley + "}";
  return Mod().append("attacks.json", entry).complaint();
}

std::string complaint_about_gift(const std::string& gift) {
  return Mod()
      .append("passives.json", R"("odd": {"name": "Odd", "color": "red", "text": "?", "gives": )" + gift + "}")
      .complaint();
}

TEST(StarpathData, ANewAttackIsOneNewEntry) {
  const Rulebook rules = Mod()
                             .append("attacks.json", R"(
    "Hornets": {"label": "Ho", "color": "green", "cooldown": 0.5, "ammo": 5,
      "volley": {"angles": [-60, 60], "shot": {"homing": 0.15, "damage": 40,
        "on_hit": {"shot": {"form": "blast", "radius": 12, "damage": 30}}}}})")
                             .load();
  Sortie sortie({.ship = rules.ship("Fighter")}, 1, rules);
  while (sortie.ship().attack().name != "Hornets" && sortie.field.outcome.score < 100'000)
    sortie.collect(Resource::attack);
  ASSERT_EQ(sortie.ship().attack().name, "Hornets");
  const Ref<Enemy> target = sortie.put_target({0, 90});
  sortie.fire_once();
  sortie.run(2);
  EXPECT_EQ(damage_to(target), 2 * (40 + 30));
  EXPECT_EQ(sortie.ship().ammo(), 95);
}

TEST(StarpathData, AnErrorNamesTheFileTheEntryAndTheField) {
  EXPECT_THAT(
      Mod()
          .replace("attacks.json", "{\n\"Neutral\": {\"label\": \"N\", \"color\": \"white\",\n\"cooldown\": -1}}")
          .complaint(),
      testing::EndsWith("attacks.json:3: Neutral.cooldown must be from 0.02 to 10, not -1"));
  EXPECT_THAT(complaint_about_volley(R"({"shot": {"sped": 3}})"), HasSubstr("Odd.volley.shot.sped"));
  EXPECT_THAT(complaint_about_volley(R"({"shot": {"form": "pool"}})"), HasSubstr("Odd.volley.shot.form"));
  EXPECT_THAT(complaint_about_volley(R"({"shot": {"speed": [9, 3]}})"), HasSubstr("Odd.volley.shot.speed"));
  EXPECT_THAT(complaint_about_volley(R"({"shot": {"slows": true}})"), HasSubstr("Odd.volley.shot.slows needs a life"));
  EXPECT_THAT(complaint_about_gift(R"({"percent": {"hpp": 1}})"),
              HasSubstr("odd.gives.percent.hpp is not a stat; use hp, ammo"));
  EXPECT_THAT(complaint_about_gift("{}"), HasSubstr("odd.gives gives nothing"));
  EXPECT_THAT(
      Mod().append("enemies.json", R"("Blob": {"cost": 1, "first_round": 1, "score": 1, "radius": 5})").complaint(),
      testing::ContainsRegex("enemies.json:[0-9]+: Blob.*hp"));
  EXPECT_THAT(
      Mod()
          .append("ships.json",
                  R"("Dart": {"cost": 1, "about": "", "notes": [], "figure": [[1, 0]], "engines": [], "gives": {}})")
          .complaint(),
      testing::ContainsRegex("ships.json:[0-9]+: Dart.figure.* needs an x and a y"));
}

TEST(StarpathData, AGuardiansErrorNamesItsMove) {
  const auto complaint = [](const std::string& phases) {
    return Mod()
        .append("guardians.json",
                R"("Odd": {"hint": "", "phases": [)" + phases +
                    R"(], "body": {"hp": 1, "score": 1, "radius": 9, "figure": [[1, 0, 0, 1, -1, 0]]}})")
        .complaint();
  };
  const auto about_move = [&](const std::string& move) {
    return complaint(R"({"below": 100, "moves": [{"seconds": 1, )" + move + "}]}");
  };
  EXPECT_THAT(complaint(""), testing::ContainsRegex("guardians.json:[0-9]+: Odd.phases needs at least one phase"));
  EXPECT_THAT(complaint(R"({"below": 100, "moves": []})"), HasSubstr("Odd.phases[0].moves needs at least one move"));
  EXPECT_THAT(complaint(R"({"below": 90, "moves": []})"), HasSubstr("below must be 100 in the first phase"));
  EXPECT_THAT(about_move(R"("motion": "ram")"), HasSubstr(R"(moves[0].motion needs a "warning")"));
  EXPECT_THAT(about_move(R"("summon": {"enemy": "Dodo", "count": 1})"), HasSubstr("summon.enemy is not an enemy"));
  EXPECT_THAT(about_move(R"("fire": [{"from": "player"}])"), HasSubstr("from goes only with a lance or a strike"));
  EXPECT_THAT(about_move(R"("fire": [{"ring": 100, "repeat": 11}])"), HasSubstr("makes more than 1000 shots"));
}

TEST(StarpathData, ClassesTheCampaignAndAchievementsNameTheirErrorsToo) {
  EXPECT_THAT(
      Mod().append("classes.json", R"("Odd": {"gain": "", "color": "red", "icon": ["99"], "gives": {}})").complaint(),
      testing::ContainsRegex("classes.json:[0-9]+: Odd.icon.0. needs 1 to 64 points"));
  EXPECT_THAT(Mod().append("campaign.json", R"("rage": 1)").complaint(),
              testing::ContainsRegex("campaign.json:[0-9]+: rage is unknown"));
  const coinop::Data odd = coinop::Data::parse(
      R"({"odd": {"name": "", "text": "", "measure": "kills", "goal": 1, "reward": 1, "ship": "Dodo"}})",
      "achievements.json");
  EXPECT_THAT(coinop::failure([&] { Achievement::read_all(odd, rulebook()); }),
              HasSubstr("achievements.json:1: odd.ship is not a ship"));
}

TEST(StarpathData, WhatWouldNeverEndIsRefused) {
  EXPECT_THAT(complaint_about_volley(R"({"count": 40, "shot": {"on_hit": {"count": 40}}})"),
              HasSubstr("makes more than 1000 shots"));
  EXPECT_THAT(complaint_about_gift(R"({"on": [{"event": "shot_end", "do": {"kind": "echo"}}]})"),
              HasSubstr("would never stop"));
  EXPECT_THAT(complaint_about_gift(R"({"on": [{"event": "shot_end", "do": {"kind": "fire", "volley": {}}}]})"),
              HasSubstr("would never stop"));
  EXPECT_THAT(Mod()
                  .append("enemies.json", R"("Blob": {"cost": 1, "first_round": 1, "hp": 1, "score": 1, "radius": 5,
                                                      "leaves": {"enemy": "Blob", "count": 2}})")
                  .complaint(),
              HasSubstr("Blob.leaves.enemy must name an enemy that stands earlier"));
}

TEST(StarpathData, AGiftThatFeedsItselfCannotFloodTheField) {
  const std::string spawn = R"({"event": "ammo_pickup", "do": {"kind": "spawn", "resource": "ammo"}})";
  const Rulebook rules =
      Mod()
          .append("passives.json", R"("odd": {"name": "Odd", "color": "red", "text": "?", "gives": {"on": [)" + spawn +
                                       "," + spawn + "]}}")
          .load();
  Sortie sortie({.ship = rules.ship("Fighter"), .skills = {{rules.passive("odd")}}}, 1, rules);
  sortie.collect(Resource::ammo);
  std::size_t most = 0;
  for (int update = 0; update < 20; ++update) {
    sortie.step();
    most = std::max(most, sortie.field.things.count<Pickup>());
  }
  EXPECT_THAT(most, testing::AllOf(testing::Gt(500), testing::Le(Field::max_things)));
}

TEST(StarpathData, NamesAreTheSameInAnyLetterCase) {
  EXPECT_EQ(rulebook().ship("bit hunter"), rulebook().ship("Bit Hunter"));
  EXPECT_THAT(Mod().append("attacks.json", R"("LASER": {})").complaint(),
              HasSubstr("LASER has the name of an earlier entry"));
}

}  // namespace
}  // namespace starpath
