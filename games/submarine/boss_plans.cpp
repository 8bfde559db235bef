#include "submarine/boss_plans.hpp"

namespace submarine {
namespace {

constexpr std::array<AttackOdds, 4> crab_attacks{
    {{Attack::punch, {2, 2, 2}}, {Attack::lob, {1, 1, 1}}, {Attack::wall, {0, 1, 1}}, {Attack::brood, {0, 0, 1}}}};
constexpr std::array<AttackOdds, 4> kraken_attacks{
    {{Attack::grasp, {2, 2, 2}}, {Attack::spit, {1, 1, 0}}, {Attack::spiral, {0, 1, 2}}, {Attack::inhale, {0, 0, 1}}}};
constexpr std::array<AttackOdds, 5> wyrm_attacks{{{Attack::flame, {1, 0, 1}},
                                                  {Attack::coil, {1, 0, 1}},
                                                  {Attack::erupt, {0, 1, 1}},
                                                  {Attack::ambush, {0, 1, 1}},
                                                  {Attack::lob, {0, 0, 1}}}};
constexpr std::array<AttackOdds, 6> last_angler_attacks{{{Attack::spit, {2, 1, 1}},
                                                         {Attack::lunge, {1, 1, 1}},
                                                         {Attack::beam, {1, 1, 2}},
                                                         {Attack::wall, {0, 1, 1}},
                                                         {Attack::brood, {0, 1, 1}},
                                                         {Attack::spiral, {0, 0, 2}}}};
constexpr std::array<AttackOdds, 4> classic_angler_attacks{
    {{Attack::spit, {2, 1, 2}}, {Attack::lunge, {1, 1, 1}}, {Attack::beam, {0, 1, 2}}, {Attack::brood, {0, 0, 1}}}};

constexpr std::array<BossPlan, 4> campaign_bosses{{
    {.name = "KING PINCER",
     .beast = Beast::crab,
     .rank = 1,
     .health = 480,
     .rest = 1.9F,
     .radius = 74,
     .post_x = 680,
     .weak_spot = {{-68, 18}, 24},
     .mouth = {-68, 18},
     .shot = Orb::Look::spine,
     .brood = Species::barracuda,
     .attacks = crab_attacks},
    {.name = "THE PALE KRAKEN",
     .beast = Beast::kraken,
     .rank = 2,
     .health = 900,
     .rest = 1.7F,
     .radius = 78,
     .post_x = 680,
     .weak_spot = {{-68, 18}, 28},
     .mouth = {-50, 60},
     .shot = Orb::Look::frost,
     .brood = Species::narwhal,
     .attacks = kraken_attacks},
    {.name = "CINDER WYRM",
     .beast = Beast::wyrm,
     .rank = 3,
     .health = 1300,
     .rest = 1.5F,
     .radius = 42,
     .post_x = 600,
     .weak_spot = {{-56, 6}, 24},
     .mouth = {-64, 16},
     .shot = Orb::Look::ember,
     .brood = Species::moray,
     .attacks = wyrm_attacks},
    {.name = "OLD LANTERN",
     .beast = Beast::angler,
     .rank = 4,
     .health = 1800,
     .rest = 1.2F,
     .radius = 80,
     .post_x = 670,
     .weak_spot = {{-132, -78}, 18},
     .mouth = {-62, 18},
     .shot = Orb::Look::venom,
     .brood = Species::viperfish,
     .attacks = last_angler_attacks},
}};

}  // namespace

BossPlan classic_boss(int rank) {
  BossPlan plan = campaign_bosses.back();
  plan.rank = rank;
  plan.health = 120 + 60 * rank;
  plan.rest = 2.1F - 0.3F * static_cast<float>(rank);
  plan.brood = Species::swordfish;
  plan.attacks = classic_angler_attacks;
  return plan;
}

const BossPlan& campaign_boss(int dive) { return campaign_bosses.at(static_cast<std::size_t>(dive)); }

}  // namespace submarine
