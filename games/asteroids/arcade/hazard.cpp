#include "asteroids/arcade/hazard.hpp"

#include <algorithm>

#include "asteroids/arcade/behaviors.hpp"

namespace asteroids {
namespace {

constexpr auto hex = coinop::Color::hex;

// In the order of Breed.
constexpr std::array<Traits, 20> breeds{{
    {.size = 3, .enter = set_adrift, .shatter = split_in_two},
    {.color = hex(0x5CFFB0), .size = 2, .enter = set_adrift, .shatter = spill_gems},
    {.color = hex(0xFF5A26), .size = 2, .enter = set_adrift, .shatter = light_fuse},
    {.color = hex(0x8FDFFF), .size = 3, .enter = set_adrift, .shatter = splinter},
    {.color = hex(0xD9B8FF),
     .size = 3,
     .enter = set_adrift,
     .shatter = split_in_two,
     .attack = {.strike = fade_out, .rest = 3.5F}},
    {.role = Role::scenery, .hit_points = 0, .color = hex(0x9AA7BD), .size = 2, .enter = set_adrift, .steer = plough},
    {.role = Role::visitor, .radius = 14, .points = 400, .color = hex(0x9FD8FF), .enter = aim_comet},
    {.role = Role::visitor,
     .radius = 20,
     .points = 200,
     .color = hex(0xFF4D6B),
     .enter = enter_at_side,
     .steer = weave,
     .attack = {.strike = fire_bolt, .rest = 1.1F, .warning = 0.8F, .speed = 210}},
    {.role = Role::visitor,
     .radius = 14,
     .points = 500,
     .color = hex(0xFF4DD2),
     .enter = enter_at_side,
     .steer = weave,
     .attack = {.strike = fire_bolt, .rest = 0.9F, .warning = 0.6F, .speed = 290, .leads = true}},
    {.radius = 11, .points = 75, .color = hex(0xFF4D4D), .steer = creep},
    {.radius = 15,
     .points = 300,
     .color = hex(0xFF8A3D),
     .steer = stalk,
     .attack = {.strike = charge, .rest = 2.4F, .warning = 0.8F, .speed = 470}},
    {.role = Role::scenery, .radius = 20, .hit_points = 0, .color = hex(0xFFB066), .enter = take_post, .steer = pull},
    {.role = Role::scenery,
     .radius = 15,
     .hit_points = 0,
     .color = hex(0xA8C8FF),
     .enter = take_post,
     .attack = {.strike = light_beams, .rest = beam_time + 1.6F, .warning = 1.2F}},
    {.role = Role::boss,
     .radius = 42,
     .hit_points = 45,
     .points = 2000,
     .color = hex(0xFF4D6B),
     .enter = launch_mothership,
     .steer = cruise,
     .attack = {.strike = fire_broadside, .rest = 1.5F, .warning = 0.9F, .speed = 190}},
    {.role = Role::boss,
     .radius = 22,
     .hit_points = 24,
     .points = 3000,
     .color = hex(0x8CFF4D),
     .enter = hatch_serpent,
     .steer = slither,
     .attack = {.strike = charge, .rest = 3.6F, .warning = 0.9F, .speed = 330}},
    {.role = Role::boss,
     .radius = 32,
     .hit_points = 100,
     .points = 5000,
     .color = hex(0xC77DFF),
     .enter = build_citadel,
     .steer = aim_turret,
     .attack = {.strike = fire_citadel, .rest = 1.1F, .warning = 0.8F, .speed = 240, .leads = true}},
    {.role = Role::scenery, .radius = 15, .hit_points = 2, .points = 20, .steer = orbit_owner},
    {.role = Role::boss, .radius = 15, .hit_points = 4, .points = 100, .color = hex(0x4DFFA6)},
    {.role = Role::visitor, .radius = 4, .hit_points = 0, .color = hex(0xFF4D6B), .stops_shots = false},
    {.role = Role::quarry,
     .radius = 6,
     .hit_points = 0,
     .color = hex(0xFF5A26),
     .stops_shots = false,
     .attack = {.strike = blow_up, .warning = 0.9F}},
}};
static_assert(breeds.size() == static_cast<std::size_t>(Breed::fuse) + 1);

}  // namespace

const Traits& traits_of(Breed breed) { return breeds.at(static_cast<std::size_t>(breed)); }

Vec2 offset_to(const Hazard& hazard, Vec2 from) {
  if (traits_of(hazard.breed).role == Role::visitor) return hazard.body.position - from;
  return wrapped_offset(from, hazard.body.position, world);
}

float gap_to(const Hazard& hazard, Vec2 from) {
  const Vec2 offset = offset_to(hazard, from);
  const float gap = length(offset) - hazard.body.radius;
  if (hazard.breed != Breed::pulsar || hazard.rush <= 0) return gap;
  const Vec2 along = coinop::heading(hazard.body.angle);
  return std::min(gap, distance(offset, along * std::clamp(dot(offset, along), -beam_length, beam_length)));
}

Vec2 pull_of(const Hazard& hole, Vec2 point) {
  constexpr float strongest = 210;
  const Vec2 offset = offset_to(hole, point);
  return normalized(offset) * (strongest * std::max(0.0F, 1 - length(offset) / pull_range));
}

bool is_warning(const Hazard& hazard) {
  return hazard.ghost <= 0 && hazard.timer < traits_of(hazard.breed).attack.warning;
}

bool can_be_shot(const Hazard& hazard) { return hazard.ghost <= 0 && traits_of(hazard.breed).stops_shots; }

int hits_to_clear(const Hazard& hazard) {
  const Traits& traits = traits_of(hazard.breed);
  if (traits.role != Role::quarry && traits.role != Role::boss) return 0;
  const bool has_pieces = traits.shatter == split_in_two || traits.shatter == splinter;
  return has_pieces ? (1 << hazard.size) - 1 : std::max(1, hazard.hit_points);
}

}  // namespace asteroids
