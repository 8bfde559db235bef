// How each place looks: its water, its planes of rock, and what grows there. Pictures are given by name.
#pragma once

#include <coinop/color.hpp>

#include <span>
#include <string_view>

#include "submarine/progress.hpp"

namespace submarine {

struct Waters {
  coinop::Color top;
  coinop::Color middle;
  coinop::Color bottom;
  coinop::Color haze;     // of far things
  coinop::Color ambient;  // the light where no lamp reaches
  float sun;              // from 0 to 1

  friend Waters lerp(const Waters& from, const Waters& to, float amount);
};

// What the places of one dive share.
struct Biome {
  std::string_view ridge;
  float ridge_y;
  std::string_view reef;
  std::string_view bed;
  std::string_view near;
  std::string_view roof;  // empty for open water
  coinop::Color specks;
  Vec2 specks_velocity;
  coinop::Color shoals;
};

struct Flora {
  enum class Habit : std::uint8_t {
    still,
    tall,      // may stand further off, and be sunk to any height
    walking,   // against the current
    luminous,  // in one of several colours
    burning,
  };

  std::string_view picture;  // empty for bare ground
  int share;
  Habit habit = Habit::still;
};

struct Scene {
  std::string_view name;
  Waters waters;
  const Biome* biome;
  std::span<const Flora> flora;
  std::string_view landmark{};  // if there is none, turtles pass
};

const Scene& scene_at(Place place);

}  // namespace submarine
