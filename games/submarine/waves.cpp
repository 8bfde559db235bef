#include "submarine/waves.hpp"

namespace submarine {

WavePlan plan_of(int wave) {
  const int zone = (wave - 1) % waves_a_dive;
  if (zone == waves_a_dive - 1) return {.zone = zone, .boss_rank = wave / waves_a_dive};
  const auto risen = static_cast<float>(wave - 1);
  return {.zone = zone,
          .creatures = std::min(12 + 6 * wave, 120),
          .gap = std::max({1 - 0.25F * risen, 0.54F - 0.02F * risen, 0.2F}),
          .hazard_gap = wave == 1 ? 0 : std::max(6 / (1 + 0.7F * risen), 0.4F)};
}

void Waves::update(Sea& sea, float dt) {
  age_ += dt;
  if (!sea.sub()) return;
  switch (stage_.update(dt)) {
    case Stage::lull: {
      if (stage_.entered()) sea.tell({Happening::Kind::wave_began, screen.center()});
      const float rest = number_ == first_ ? 0 : 2;
      stage_.after(plan_.boss_rank > 0 ? boss_lull_seconds : rest, Stage::attack);
      break;
    }
    case Stage::attack:
      if (plan_.boss_rank > 0) sea.summon_boss(classic_boss(plan_.boss_rank));
      send(sea);
      if (sent_ == plan_.creatures) stage_.go(Stage::mop_up);
      break;
    case Stage::mop_up:
      if (sea.boss() || sea.things().count<Creature>() > 0) break;
      plan_ = plan_of(++number_);
      stage_.go(Stage::lull);
      sent_ = hazards_sent_ = 0;
      age_ = 0;
      break;
  }
}

Progress Waves::progress() const {
  return {.wave = number_,
          .place = static_cast<Place>(plan_.zone),
          .age = age_,
          .share = plan_.creatures > 0 ? static_cast<float>(sent_) / static_cast<float>(plan_.creatures) : 0};
}

void Waves::send(Sea& sea) {
  if (sent_ < plan_.creatures && stage_.has_lasted(plan_.gap * static_cast<float>(sent_))) {
    const auto top = static_cast<float>(sea.random().integer(0, screen_size.height - 64));
    sea.add(Creature(species_.next(sea.random()), {Creature::entry_x, top + 32}));
    ++sent_;
  }
  if (plan_.hazard_gap > 0 && stage_.has_lasted(plan_.hazard_gap * static_cast<float>(hazards_sent_))) {
    send_hazard(sea);
    ++hazards_sent_;
  }
}

void Waves::send_hazard(Sea& sea) {
  const float x = screen.right() + 50;
  coinop::Random& random = sea.random();
  switch (hazards_.next(random)) {
    case Hazard::jellyfish: sea.add(Jellyfish{{{x, random.real(60, 560)}}}); break;
    case Hazard::mines: {
      const float y = random.real(170, 430);
      sea.add(Mine{{{x, y}}});
      if (plan_.zone > 1) sea.add(Mine{{{x + 90, y + random.real(-90, 90)}}});
      break;
    }
    case Hazard::school: {
      const float y = random.real(130, 470);
      for (const float rank : {-2.0F, -1.0F, 0.0F, 1.0F, 2.0F})
        sea.add(Creature(Species::squid, {x + 70 * std::abs(rank), y + 46 * rank}));
      break;
    }
  }
}

}  // namespace submarine
