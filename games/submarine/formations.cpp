#include "submarine/formations.hpp"

namespace submarine {
namespace {

constexpr float wings = screen.right() + 50;

// The seconds between two of a formation's members.
float spacing_of(const Cue& cue) {
  switch (cue.formation) {
    case Formation::file: return (traits_of(cue.species).size.x + 16) / traits_of(cue.species).speed;
    case Formation::scatter: return traits_of(cue.species).speed < 150 ? 1.3F : 0.8F;
    case Formation::chase: return 0.9F;
    case Formation::curtain:
    case Formation::narrows: return 3.3F;
    case Formation::mines:
    case Formation::geysers: return 1.3F;
    case Formation::wedge:
    case Formation::rank:
    case Formation::upgrade:
    case Formation::shield: break;
  }
  return 0;
}

}  // namespace

int Launcher::update(Sea& sea, float time) {
  const auto is_due = [&] { return !is_done() && time >= cue_->time + spacing_of(*cue_) * static_cast<float>(sent_); };
  if (!is_due()) return 0;
  const std::size_t before = sea.things().count<Creature>();
  for (; is_due(); ++sent_) send(sea);
  return static_cast<int>(sea.things().count<Creature>() - before);
}

void Launcher::send(Sea& sea) {
  const auto index = static_cast<float>(sent_);
  const auto count = static_cast<float>(cue_->count);
  const bool is_squad = cue_->formation == Formation::file || cue_->formation == Formation::wedge;
  if (is_squad && !squad_) squad_ = sea.enlist_squad(cue_->count);
  switch (cue_->formation) {
    case Formation::scatter: return send_creature(sea, random_.real(70, 500));
    case Formation::file: return send_creature(sea, depth_);
    case Formation::wedge: {
      const float aside = index - (count - 1) / 2;
      return send_creature(sea, coinop::lerp(depth_, 285, 0.5F) + 40 * aside, 70 * std::abs(aside));
    }
    case Formation::rank: return send_creature(sea, 20 + 530 * (index + 0.5F) / count + (depth_ - 285) / 5);
    case Formation::chase: return send_creature(sea, sea.prey().y);
    case Formation::curtain: return send_curtain(sea, 3);
    case Formation::narrows: return send_curtain(sea, 2);
    case Formation::mines: sea.add(Mine{{{wings, random_.real(150, 430)}}}); break;
    case Formation::geysers: {
      // It drifts with the seabed, so it starts ahead of where it is meant to strike.
      const float x = sent_ % 2 == 0 ? sea.prey().x + current * Lance::warn_seconds + 30 : random_.real(300, 700);
      sea.add(Lance{{{x, screen.bottom()}, {-current, 0}}});
      break;
    }
    case Formation::upgrade:
    case Formation::shield: {
      Creature carrier = Creature::entering(Species::goldfish, depth_);
      carrier.cargo = cue_->formation == Formation::upgrade ? Gift::upgrade : Gift::shield;
      sea.add(carrier);
      break;
    }
  }
}

void Launcher::send_creature(Sea& sea, float depth, float setback) const {
  Creature creature = Creature::entering(cue_->species, depth);
  creature.body.position.x += setback;
  creature.squad = squad_;
  sea.add(creature);
}

// The jellyfish are too close together to slip between, and reach both edges of the submarine's range.
void Launcher::send_curtain(Sea& sea, int gap) {
  constexpr int slots = 9;
  const int first_open = random_.integer(0, slots - gap);
  for (int slot = 0; slot < slots; ++slot) {
    if (slot < first_open || slot >= first_open + gap)
      sea.add(Jellyfish{{{wings, 52 + 62 * static_cast<float>(slot)}}});
  }
}

}  // namespace submarine
