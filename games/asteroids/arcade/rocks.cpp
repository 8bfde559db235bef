// How each kind of rock moves and breaks.
#include <algorithm>

#include "asteroids/arcade/arena.hpp"
#include "asteroids/arcade/behaviors.hpp"

namespace asteroids {
namespace {

// By size, from 1.
constexpr std::array<float, 3> rock_radii{13, 24, 42};
constexpr std::array<float, 3> rock_speeds{92, 68, 46};

float speed_of_rock(Arena& arena, int size) {
  return rock_speeds.at(size - 1) * arena.random().real(0.75F, 1.25F) * arena.pace();
}

void add_piece(Arena& arena, const Hazard& rock, int size, float angle) {
  const Vec2 way = coinop::heading(angle);
  Hazard& piece = arena.add(rock.breed, rock.body.position + way * (rock.body.radius * 0.4F), size);
  piece.body.velocity = way * speed_of_rock(arena, size);
  piece.color = rock.color;
}

}  // namespace

void set_adrift(Arena& arena, Hazard& rock) {
  coinop::Random& random = arena.random();
  rock.body.radius = rock_radii.at(rock.size - 1);
  const float angle = random.angle();
  rock.body.velocity = coinop::heading(angle) * speed_of_rock(arena, rock.size);
  rock.outline = rough_outline(rock.body.radius, random);
  rock.spin = random.real(-1.8F, 1.8F) / static_cast<float>(rock.size);
  // Plain rocks keep between blue and pink, so that the colours of the other kinds stand out.
  if (rock.breed == Breed::rock) rock.color = coinop::Color::hsv(random.real(0.58F, 0.88F), 0.66F, 1);
}

// The halves keep roughly to their parent's course, so that a player can foresee where they go.
void split_in_two(Arena& arena, Hazard& rock) {
  if (rock.size == 1) return;
  for (const float side : {-1.0F, 1.0F})
    add_piece(arena, rock, rock.size - 1, angle_of(rock.body.velocity) + side * arena.random().real(0.35F, 1.1F));
}

void splinter(Arena& arena, Hazard& rock) {
  constexpr int splinters = 6;
  if (rock.size == 1) return;
  for (int i = 0; i < splinters; ++i)
    add_piece(arena, rock, 1, rock.body.angle + coinop::tau * static_cast<float>(i) / splinters);
}

void spill_gems(Arena& arena, Hazard& rock) {
  for (const float third : {0.0F, 1.0F, 2.0F}) {
    const Vec2 way = coinop::heading(rock.body.angle + third * coinop::tau / 3);
    arena.gems().add({{rock.body.position, rock.body.velocity * 0.3F + way * 40, Gem::radius}});
  }
}

void light_fuse(Arena& arena, Hazard& rock) {
  arena.add(Breed::fuse, rock.body.position).last_player = rock.last_player;
}

void blow_up(Arena& arena, Hazard& fuse) {
  const Hazard spent = fuse;
  arena.hazards().remove(spent.id);
  arena.blast({.position = spent.body.position, .radius = blast_radius}, spent.color, spent.last_player);
  for (Player& player : arena.players()) {
    if (player.is_exposed() && length(offset_to(spent, player.ship.body.position)) < blast_radius) arena.harm(player);
  }
}

void fade_out(Arena& /*arena*/, Hazard& rock) { rock.ghost = 1.8F; }

// Shots shove iron along. While it is fast it breaks whatever it meets, and it slows back to a drift.
void plough(Arena& arena, Hazard& iron) {
  constexpr float slowest = 45;
  constexpr float fastest = 260;
  const float speed = std::min(length(iron.body.velocity), fastest);
  iron.body.velocity = normalized(iron.body.velocity) * coinop::approach(speed, slowest, 40 * Arena::dt);
  if (speed < crushing_speed || iron.since_hit > 4) return;
  for (const auto [id, other] : arena.hazards()) {
    const bool is_fragile = can_be_shot(other) && !other.is_armored && other.hit_points == 1;
    if (is_fragile && gap_to(other, iron.body.position) < iron.body.radius) arena.strike(other, iron.last_player);
  }
}

// It starts far off the screen, so its lane shows for a while before it comes.
void aim_comet(Arena& arena, Hazard& comet) {
  constexpr float speed = 520;
  comet.mark = arena.prey(comet.body.position).position;
  comet.body.angle = arena.random().angle();
  const Vec2 way = coinop::heading(comet.body.angle);
  comet.body.velocity = way * speed;
  comet.body.position = comet.mark - way * (speed * 2.1F);
  arena.note({Happening::Kind::foe_warned, {comet.mark}, comet.color});
}

}  // namespace asteroids
