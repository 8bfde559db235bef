#include "asteroids/arcade/waves.hpp"

namespace asteroids {

const Wave& plan_of(int wave) {
  using enum Breed;
  static constexpr std::array<Wave, written_waves> waves{{
      {"The belt", "Hits raise your multiplier. Misses lower it.", {{{rock, 3}}}, {{{saucer, 14, 16}}}},
      {"Crystals", "Fly through their gems before they fade.", {{{rock, 3}, {crystal, 3}}}, {{{saucer, 6, 15}}}},
      {"Snipers", "They aim where you will be. Change course.", {{{rock, 4}, {crystal, 1}}}, {{{sniper, 4, 11}}}},
      {"Magma", "Its blast breaks all nearby, and that includes you.", {{{rock, 4}, {magma, 4}}}, {{{saucer, 7, 12}}}},
      {"The Mothership",
       "Shoot through the gaps in her shield.",
       {{{mothership, 1}, {crystal, 2}}},
       {{{sniper, 40, 14}}}},

      {"Comets",
       "Leave their lanes, or shoot them head on.",
       {{{rock, 5}, {crystal, 2}}},
       {{{comet, 2.5F, 4}, {saucer, 12, 14}}}},
      {"Mines", "They follow you. Do not let them gather.", {{{rock, 4}, {mine, 8}, {magma, 2}}}, {{{sniper, 10, 14}}}},
      {"Ice", "It bursts six ways. Break it from afar.", {{{ice, 5}, {rock, 1}, {crystal, 2}}}, {{{saucer, 6, 11}}}},
      {"Black hole",
       "It drags your ship and bends your shots.",
       {{{black_hole, 1}, {rock, 5}, {crystal, 2}}},
       {{{saucer, 8, 12}}}},
      {"The Serpent",
       "Its head is armoured until its tail is gone.",
       {{{serpent, 1}, {magma, 3}}},
       {{{sniper, 40, 14}}}},

      {"Iron",
       "It cannot be broken. Shoot it into other rocks.",
       {{{iron, 4}, {rock, 7}, {crystal, 1}}},
       {{{sniper, 7, 12}}}},
      {"Lancers", "Step aside when they take aim.", {{{lancer, 5}, {rock, 5}, {magma, 2}}}, {{{saucer, 12, 12}}}},
      {"Phantoms",
       "They fade out, but they come back.",
       {{{phantom, 7}, {mine, 4}, {crystal, 2}}},
       {{{sniper, 7, 12}}}},
      {"Pulsar",
       "Cross its beams while they are dark.",
       {{{pulsar, 1}, {rock, 5}, {ice, 3}, {crystal, 2}}},
       {{{saucer, 7, 11}}}},
      {"The Citadel",
       "Dig through both rings before it rebuilds.",
       {{{citadel, 1}, {crystal, 2}}},
       {{{sniper, 40, 14}}}},

      {"Meteor storm", "Keep moving.", {{{ice, 7}, {magma, 5}, {iron, 2}}}, {{{comet, 2, 1.8F}}}},
      {"Binary",
       "There is calm between the two.",
       {{{black_hole, 2}, {rock, 7}, {mine, 8}, {crystal, 3}}},
       {{{sniper, 7, 10}}}},
      {"Ambush", "Pick off the lancers first.", {{{lancer, 8}, {phantom, 6}}}, {{{saucer, 3, 7}, {sniper, 6, 7}}}},
      {"Lighthouses", "Watch both of them.", {{{pulsar, 2}, {rock, 8}, {iron, 2}, {lancer, 4}}}, {{{comet, 5, 5}}}},
      {"The Armada", "Two serpents guard the Mothership.", {{{mothership, 1}, {serpent, 2}}}, {{{sniper, 40, 14}}}},
  }};
  constexpr int repeated = written_waves - waves_per_sector;
  const int index = std::max(wave, 1) - 1;
  return waves.at(index < written_waves ? index : waves_per_sector + (index - written_waves) % repeated);
}

int crowd_of(int written, int wave, bool is_shared) {
  const int quarters = 4 + (is_shared ? 2 : 0) + std::clamp(sector_of(wave) - sector_of(written_waves), 0, 6);
  return written * quarters / 4;
}

float arcade_pace(int wave) {
  const int rising = std::min(wave, written_waves) - 1;
  const int beyond = std::clamp(wave - written_waves, 0, 30);
  return 0.8F + 0.05F * static_cast<float>(rising) + 0.1F * static_cast<float>(beyond);
}

}  // namespace asteroids
