#include "submarine/places.hpp"

#include <array>

namespace submarine {
namespace {

using Habit = Flora::Habit;

constexpr coinop::Color rgb(std::uint32_t value, std::uint8_t alpha = 255) {
  coinop::Color color = coinop::Color::hex(value);
  color.a = alpha;
  return color;
}

constexpr Biome coral{"far_ridge", 250, "far_reef", "seabed", "near_rocks", "", rgb(0xFFFFFF), {-60, 6}, rgb(0xFFFFFF)};
constexpr Biome ice{"ice_ridge",   0,         "ice_reef",   "ice_bed", "ice_near", "ice_roof",
                    rgb(0xFFFFFF), {-60, 40}, rgb(0xC8E8FF)};
constexpr Biome vents{"vent_ridge", 250,           "vent_reef", "vent_bed",   "dark_near",
                      "",           rgb(0xFFB050), {-60, -60},  rgb(0xA05058)};
constexpr Biome trench{"trench_ridge", 40,        "trench_reef", "trench_bed", "dark_near", "",
                       rgb(0x90F8FF),  {-50, 14}, rgb(0x6088C8)};

constexpr auto reef_flora = std::to_array<Flora>(
    {{"kelp", 3, Habit::tall}, {"anemone", 10, Habit::luminous}, {"crab", 2, Habit::walking}, {"grass", 10}});
constexpr auto forest_flora = std::to_array<Flora>(
    {{"kelp", 15, Habit::tall}, {"anemone", 5, Habit::luminous}, {"crab", 1, Habit::walking}, {"grass", 4}});
constexpr auto deep_flora = std::to_array<Flora>(
    {{"anemone", 3, Habit::luminous}, {"tube_worms", 3, Habit::burning}, {"crab", 1, Habit::walking}, {"", 6}});
constexpr auto floe_flora = std::to_array<Flora>({{"crystal", 2}, {"crab", 1, Habit::walking}, {"", 5}});
constexpr auto cave_flora = std::to_array<Flora>({{"crystal", 3, Habit::luminous}, {"", 2}});
constexpr auto city_flora =
    std::to_array<Flora>({{"column", 3}, {"tube_worms", 1, Habit::burning}, {"crab", 1, Habit::walking}, {"", 4}});
constexpr auto vent_flora =
    std::to_array<Flora>({{"chimney", 4, Habit::burning}, {"tube_worms", 1, Habit::burning}, {"", 4}});
constexpr auto trench_flora =
    std::to_array<Flora>({{"sea_pen", 4, Habit::luminous}, {"anemone", 1, Habit::luminous}, {"", 4}});

// In the order of Place.
constexpr auto scenes = std::to_array<Scene>({
    {"The Sunlit Reef",
     {rgb(0xBAFFFF), rgb(0x35B4DC), rgb(0x1668AE), rgb(0x64C8C8, 200), rgb(0xFFFFFF), 1},
     &coral,
     reef_flora},
    {"The Kelp Forest",
     {rgb(0x8CEBC0), rgb(0x1F9A9C), rgb(0x0F5678), rgb(0x3CA08C, 200), rgb(0xC4DED8), 0.7F},
     &coral,
     forest_flora},
    {"The Wrecks",
     {rgb(0x6C9CE8), rgb(0x3C5CB4), rgb(0x2C3480), rgb(0x506EBE, 210), rgb(0x7478AC), 0.3F},
     &coral,
     deep_flora,
     "wreck"},
    {"The Abyss",
     {rgb(0x34609C), rgb(0x284C84), rgb(0x2C3068), rgb(0x3C5A96, 220), rgb(0x3C3C64), 0},
     &coral,
     deep_flora,
     "wreck"},
    {"The Drop-off",
     {rgb(0xFFD8A0), rgb(0x4888C0), rgb(0x243C8C), rgb(0x7888C0, 200), rgb(0xD0C0D8), 0.8F},
     &coral,
     reef_flora},

    {"Under the Floes",
     {rgb(0x90DCF8), rgb(0x3080C8), rgb(0x1C4C9C), rgb(0xA8D0F0, 150), rgb(0xFFFFFF), 0.6F},
     &ice,
     floe_flora,
     "mammoth"},
    {"The Crystal Caves",
     {rgb(0x58A8D8), rgb(0x2860A8), rgb(0x203C88), rgb(0x88B0E0, 170), rgb(0x90A0D0), 0.3F},
     &ice,
     cave_flora,
     "mammoth"},
    {"The Long Night",
     {rgb(0x50F0B0), rgb(0x20609C), rgb(0x302C80), rgb(0x70B8C8, 150), rgb(0x7088B0), 0.45F},
     &ice,
     cave_flora,
     "mammoth"},

    {"The Drowned City",
     {rgb(0x28486C), rgb(0x6C4870), rgb(0xE88858), rgb(0xE8D8F0, 220), rgb(0xE0D0D8), 0.2F},
     &vents,
     city_flora,
     "idol"},
    {"The Smokers",
     {rgb(0x281C44), rgb(0x602C50), rgb(0xE86038), rgb(0xE0C8D0, 235), rgb(0xC0A8B0), 0.1F},
     &vents,
     vent_flora,
     "idol"},
    {"The Caldera",
     {rgb(0x200C24), rgb(0x681C30), rgb(0xFF7828), rgb(0xE0B0A8, 245), rgb(0xC8A0A0), 0},
     &vents,
     vent_flora,
     "idol"},

    {"The Graveyard",
     {rgb(0x285C80), rgb(0x20487C), rgb(0x306C8C), rgb(0x98C0C8, 220), rgb(0x8898B8), 0.1F},
     &trench,
     trench_flora,
     "wreck"},
    {"The Whale Fall",
     {rgb(0x242868), rgb(0x303880), rgb(0x504498), rgb(0xB0A0D0, 220), rgb(0x6868A0), 0},
     &trench,
     trench_flora,
     "wreck"},
    {"The Lair",
     {rgb(0x34609C), rgb(0x284C84), rgb(0x384080), rgb(0x98A8D0, 230), rgb(0x484870), 0},
     &trench,
     trench_flora,
     "wreck"},
});
static_assert(scenes.size() == static_cast<std::size_t>(Place::lair) + 1);

}  // namespace

Waters lerp(const Waters& from, const Waters& to, float amount) {
  return {lerp(from.top, to.top, amount),         lerp(from.middle, to.middle, amount),
          lerp(from.bottom, to.bottom, amount),   lerp(from.haze, to.haze, amount),
          lerp(from.ambient, to.ambient, amount), coinop::lerp(from.sun, to.sun, amount)};
}

const Scene& scene_at(Place place) { return scenes.at(static_cast<std::size_t>(place)); }

}  // namespace submarine
