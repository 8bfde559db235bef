#include "submarine/volleys.hpp"

#include "submarine/sea.hpp"

namespace submarine {
namespace {

constexpr int flame_shots = 18;

void shoot(const Boss& boss, Sea& sea, Vec2 velocity) { sea.add(Orb{{boss.mouth(), velocity}, boss.plan().shot}); }

void spit(const Boss& boss, Sea& sea, int /*index*/) {
  for (int shot = 0; shot < boss.fan_size(); ++shot) shoot(boss, sea, boss.fan_way(shot) * Orb::speed);
  sea.tell({Happening::Kind::boss_spat, boss.mouth()});
}

void call_brood(const Boss& boss, Sea& sea, int index) {
  const Species species = boss.plan().brood;
  if (traits_of(species).first_mood == Mood::lurk) {
    sea.add(Creature::entering(species, coinop::wrap(boss.aim().y + 140 * static_cast<float>(index), 10, 570)));
  } else {
    sea.add(Creature(species, {Creature::entry_x, sea.random().chance(0.5F) ? 60.0F : 540.0F}));
  }
}

void send_wall(const Boss& boss, Sea& sea, int index) {
  for (const float side : {-1.0F, 1.0F}) {
    for (float y = boss.wall_gap_depth(index) + side * Boss::wall_gap / 2; y > 0 && y < screen.bottom(); y += side * 40)
      sea.add(Orb{{{screen.right() + 10, y}, {-240, 0}}, boss.plan().shot});
  }
  sea.tell({Happening::Kind::boss_spat, boss.mouth()});
}

void lob(const Boss& boss, Sea& sea, int /*index*/) {
  sea.add(Orb::lobbed(boss.plan().shot, boss.mouth(), sea.prey(), 1.7F));
  for (int extra = 0; extra < boss.phase(); ++extra) {
    const Vec2 target = sea.random().point_in({40, 200, 460, 340});
    sea.add(Orb::lobbed(boss.plan().shot, boss.mouth(), target, 1.9F));
  }
  sea.tell({Happening::Kind::boss_spat, boss.mouth()});
}

void grasp(const Boss& boss, Sea& sea, int /*index*/) {
  const Vec2 prey = sea.prey();
  const float edge = prey.y < screen.center().y ? 0 : screen.bottom();
  sea.add(Lance{{{prey.x, edge}}, Lance::Look::tentacle});
  if (boss.phase() > 1) sea.add(Lance{{{prey.x + 170, screen.bottom() - edge}}, Lance::Look::tentacle});
}

void spiral(const Boss& boss, Sea& sea, int index) {
  const int arms = 3 + boss.phase();
  const float turned = 0.24F * static_cast<float>(index) * boss.roomy_side();
  for (int arm = 0; arm < arms; ++arm)
    shoot(boss, sea, coinop::heading(turned + coinop::tau * static_cast<float>(arm) / static_cast<float>(arms)) * 200);
  if (index % 2 == 0) sea.tell({Happening::Kind::creature_fired, boss.mouth()});
}

void suck_in_brood(const Boss& boss, Sea& sea, int /*index*/) {
  sea.add(Creature::entering(boss.plan().brood, sea.prey().y));
}

void breathe(const Boss& boss, Sea& sea, int index) {
  shoot(boss, sea, boss.flame_way(static_cast<float>(index) / (flame_shots - 1)) * 360);
  if (index % 3 == 0) sea.tell({Happening::Kind::boss_spat, boss.mouth()});
}

// The geysers leave the top of the screen clear, so embers rain on it.
void erupt(const Boss& boss, Sea& sea, int index) {
  const float x = coinop::wrap(boss.aim().x + 170 * static_cast<float>(index), 20, 530);
  sea.add(Lance{{{x, screen.bottom()}}});
  sea.add(Orb::lobbed(boss.plan().shot, boss.mouth(), sea.prey(), 1.7F));
}

}  // namespace

Volleys volleys_of(Attack attack) {
  switch (attack) {
    case Attack::spit: return {0.9F, 3, 0.3F, spit};
    case Attack::beam: return {0.7F};
    case Attack::brood: return {1.1F, 4, 0.25F, call_brood};
    case Attack::punch: return {1.6F};
    case Attack::wall: return {3.2F, 2, 1.2F, send_wall};
    case Attack::lob: return {2, 4, 0.4F, lob};
    case Attack::grasp: return {3.2F, 3, 0.9F, grasp};
    case Attack::spiral: return {3.4F, 11, 0.26F, spiral};
    case Attack::inhale: return {4, 3, 1, suck_in_brood};
    case Attack::flame: return {1.4F, flame_shots, 0.06F, breathe};
    case Attack::erupt: return {2.6F, 3, 0.5F, erupt};
    case Attack::lunge:
    case Attack::coil:
    case Attack::ambush: break;
  }
  return {};
}

}  // namespace submarine
