// Each wave brings in one or two things alone, and then mixes them with what the player already knows.
#include "submarine/dives.hpp"

namespace submarine {
namespace {

using enum Formation;
using enum Species;

constexpr auto sunlit_reef = std::to_array<Cue>({
    {0, file, 4, squid, "Hold Fire. Sink a whole school for a bonus."},
    {4, file, 4, squid},
    {6, upgrade, 1, goldfish, "Goldfish carry upgrades."},
    {10, scatter, 3, shark},
    {14, wedge, 5, squid},
    {17, scatter, 1, puffer, "Whatever glows is about to fire."},
    {20, scatter, 2, shark},
    {24, curtain, 1, goldfish, "Torpedoes pass through jellyfish. Find the gap."},
});
constexpr auto kelp_forest = std::to_array<Cue>({
    {0, rank, 2, seahorse},
    {3, file, 5, squid},
    {7, chase, 2, barracuda, "Red arrows mean something is behind you."},
    {9, scatter, 3, swordfish},
    {12, curtain, 2},
    {19, rank, 3, seahorse},
    {22, wedge, 5, squid},
    {25, chase, 3, barracuda},
    {26, scatter, 2, puffer},
});
constexpr auto drop_off = std::to_array<Cue>({
    {0, upgrade},
    {1, mines, 2, goldfish, "A mine's blast hurts all but you."},
    {3, wedge, 7, squid},
    {6, rank, 2, puffer},
    {8, scatter, 4, swordfish},
    {12, curtain, 3},
    {14, mines, 1},
    {21, rank, 3, seahorse},
    {23, chase, 4, barracuda},
    {25, scatter, 4, shark},
    {28, shield},
});

constexpr auto floes = std::to_array<Cue>({
    {0, file, 6, sea_angel},
    {3, file, 6, sea_angel},
    {5, upgrade},
    {7, file, 5, penguin},
    {9, scatter, 4, icicle, "Icicles shiver, and then fall."},
    {12, file, 5, penguin},
    {16, scatter, 1, nautilus},
    {19, file, 7, sea_angel},
    {22, file, 5, penguin},
    {23, rank, 2, nautilus},
});
constexpr auto crystal_caves = std::to_array<Cue>({
    {0, chase, 2, narwhal},
    {3, wedge, 7, sea_angel},
    {5, scatter, 7, icicle},
    {8, rank, 2, nautilus},
    {13, narrows, 2},
    {19, file, 6, penguin},
    {21, rank, 3, narwhal},
    {23, file, 6, penguin},
    {25, rank, 5, sea_angel},
    {26, rank, 2, nautilus},
});
constexpr auto long_night = std::to_array<Cue>({
    {0, upgrade},
    {1, file, 8, sea_angel},
    {3, rank, 3, nautilus},
    {7, chase, 3, narwhal},
    {8, scatter, 9, icicle},
    {11, scatter, 6, penguin},
    {16, narrows, 2},
    {18, mines, 2},
    {23, rank, 3, nautilus},
    {25, file, 7, penguin},
    {27, chase, 3, narwhal},
    {29, shield},
});

constexpr auto drowned_city = std::to_array<Cue>({
    {0, file, 5, ray},
    {3, scatter, 2, hermit},
    {6, file, 5, ray},
    {7, upgrade},
    {10, scatter, 1, lionfish},
    {14, chase, 3, moray},
    {16, scatter, 3, hermit},
    {19, wedge, 7, ray},
    {23, rank, 2, lionfish},
    {26, file, 6, ray},
});
constexpr auto smokers = std::to_array<Cue>({
    {0, geysers, 3, goldfish, "Keep out of the marked water."},
    {3, file, 6, ray},
    {6, rank, 2, lionfish},
    {9, rank, 3, moray},
    {11, scatter, 4, hermit},
    {13, geysers, 6},
    {15, scatter, 6, ray},
    {19, chase, 3, moray},
    {22, wedge, 7, ray},
    {25, rank, 2, lionfish},
});
constexpr auto caldera = std::to_array<Cue>({
    {0, upgrade},
    {1, scatter, 4, hermit},
    {3, rank, 4, ray},
    {5, geysers, 5},
    {7, rank, 2, lionfish},
    {10, chase, 3, moray},
    {13, narrows, 2},
    {15, mines, 2},
    {20, rank, 3, lionfish},
    {22, geysers, 5},
    {24, file, 8, ray},
    {27, rank, 2, moray},
    {29, shield},
});

constexpr auto graveyard = std::to_array<Cue>({
    {0, wedge, 7, lanternfish},
    {2, upgrade},
    {4, scatter, 1, isopod},
    {6, rank, 6, lanternfish},
    {9, mines, 3},
    {10, rank, 2, isopod},
    {14, chase, 2, viperfish, "Viperfish turn round for a second bite."},
    {18, scatter, 1, vampire},
    {20, file, 9, lanternfish},
    {24, rank, 2, vampire},
    {26, wedge, 9, lanternfish},
});
constexpr auto whale_fall = std::to_array<Cue>({
    {0, rank, 3, isopod},
    {3, rank, 2, vampire},
    {5, upgrade},
    {7, chase, 3, viperfish},
    {10, rank, 7, lanternfish},
    {12, narrows, 3},
    {14, mines, 3},
    {21, rank, 3, vampire},
    {24, rank, 3, viperfish},
    {26, scatter, 8, lanternfish},
    {27, rank, 2, isopod},
});
constexpr auto lair = std::to_array<Cue>({
    {0, wedge, 9, lanternfish},
    {2, rank, 3, vampire},
    {5, chase, 4, viperfish},
    {8, rank, 3, isopod},
    {10, upgrade},
    {12, rank, 7, lanternfish},
    {14, rank, 2, vampire},
    {17, narrows, 2},
    {22, rank, 3, viperfish},
    {24, rank, 4, vampire},
    {26, wedge, 9, lanternfish},
    {28, rank, 2, isopod},
    {32, shield},
});

constexpr std::array<DiveScript, campaign_dives> scripts{{
    {"THE CORAL SEA",
     "The harbour's light is gone. Follow it down.",
     "His claws stop torpedoes. Aim for the mouth.",
     {{{Place::sunlit_reef, sunlit_reef}, {Place::kelp_forest, kelp_forest}, {Place::drop_off, drop_off}}}},
    {"THE FROZEN SEA",
     "A glow was seen, heading north under the ice.",
     "Its eye opens when it attacks.",
     {{{Place::floes, floes}, {Place::crystal_caves, crystal_caves}, {Place::long_night, long_night}}}},
    {"THE BURNING SEA",
     "The trail leads down, to where the water boils.",
     "Aim for the jaws, and keep off its path.",
     {{{Place::drowned_city, drowned_city}, {Place::smokers, smokers}, {Place::caldera, caldera}}}},
    {"THE MIDNIGHT SEA",
     "No sun reaches here. So what is shining?",
     "There is the light! Shoot it loose.",
     {{{Place::graveyard, graveyard}, {Place::whale_fall, whale_fall}, {Place::lair, lair}}}},
}};

}  // namespace

const DiveScript& dive_script(int dive) { return scripts.at(static_cast<std::size_t>(dive)); }

}  // namespace submarine
