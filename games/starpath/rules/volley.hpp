// The parts of which every attack is made, the player's and the enemies' alike.
#pragma once

#include <coinop/data.hpp>
#include <coinop/particles.hpp>

#include <memory>
#include <vector>

namespace starpath {

enum class Side : std::uint8_t { player, enemy };

enum class Form : std::uint8_t {
  bolt,
  mine,    // a bolt that looks as if it is waiting
  pool,    // slows and hurts the player while inside
  beam,    // hits all along a line at once
  blast,   // hits all in a square at once
  zap,     // hits the nearest enemy within its radius of a point ahead
  lance,   // marks a line, and then burns along it
  strike,  // marks a circle, and then burns in it
};

struct Volley;

struct ShotKind {
  Form form = Form::bolt;
  coinop::Range speed{200};
  coinop::Range radius{2.5F};
  float damage = 100;
  coinop::Range life{};   // at 0, it lasts until it hits something
  bool slows = false;     // to a stop, over its life
  float homing = 0;       // how much of the way to its target its heading gains in a frame
  float homes_for = 0;    // if above 0, the seconds after which it flies straight
  coinop::Range curve{};  // radians a second, either way
  coinop::Range orbit{};  // if above 0, how far off it circles its owner
  float warning = 0;      // seconds for which a lance or a strike is only a mark
  bool solid = false;     // the player's shots cannot stop it
  bool zigzag = false;
  int bounces = 0;
  bool rainbow = false;
  bool trail = false;
  std::shared_ptr<const Volley> on_hit{};
  std::shared_ptr<const Volley> on_wall{};
};

// What its angles are measured from.
enum class Aim : std::uint8_t { ahead, player, screen };

// Where its shots start.
enum class Origin : std::uint8_t { owner, player, anywhere };

// `repeat` times, `gap` apart, it fires `count` shots at each of its angles.
struct Volley {
  static constexpr int max_shots = 1000;  // with all that they split into

  // The shots of the two sides differ in what they may be, and in their defaults.
  static Volley read(const coinop::Data& data, Side side);

  std::vector<float> angles{0};
  coinop::Range count{1};
  float scatter = 0;  // each shot strays by up to this angle
  int repeat = 1;
  float gap = 0;
  float sweep = 0;  // the angles turn by this with each repeat
  Aim aim = Aim::ahead;
  Origin from = Origin::owner;
  bool centered = false;  // it starts from the middle of its owner, not from the muzzle
  ShotKind shot{};
};

}  // namespace starpath
