// Every creature but the bosses. A species is a row of traits: how it swims, how tough it is and what it fires.
#pragma once

#include <coinop/state_machine.hpp>

#include <optional>

#include "submarine/things.hpp"

namespace submarine {

enum class Species : std::uint8_t {
  squid,
  shark,
  swordfish,
  goldfish,
  puffer,
  seahorse,
  barracuda,
  sea_angel,
  penguin,
  nautilus,
  narwhal,
  icicle,
  ray,
  hermit,
  lionfish,
  moray,
  lanternfish,
  isopod,
  vampire,
  viperfish,
};
inline constexpr std::size_t species_count = static_cast<std::size_t>(Species::viperfish) + 1;

enum class Mood : std::uint8_t {
  cruise,    // straight ahead
  crawl,     // the same, along the seabed
  hunt,      // towards the submarine's depth
  stalk,     // the same, until it is near enough to...
  charge,    // ...rush straight ahead
  weave,     // up and down as it goes
  swoop,     // down from the surface in an arc
  approach,  // in from the right, to...
  hold,      // ...stay and fire for a while
  lurk,      // marks its depth from behind the left edge, to...
  overtake,  // ...cross to the right
  hang,      // from the ice, until the submarine comes near and makes it...
  tremble,   // ...and then...
  fall,
};

struct Gun {
  enum class Pattern : std::uint8_t { fan, ring, lob };

  Pattern pattern = Pattern::fan;
  int shots = 0;  // in each volley
  float period = 0;
  float speed = 0;
  Orb::Look look = Orb::Look::spine;
};

struct Traits {
  std::string_view name;  // also of its picture
  Vec2 size;
  float speed;
  int health;
  int points;
  Mood first_mood;
  float sway = 0;  // how far it weaves to each side
  Gun gun{};
  bool doubles_back = false;  // after it has overtaken
};

const Traits& traits_of(Species species);

struct Creature {
  static constexpr std::string_view kind = "creature";
  static constexpr float entry_x = screen.right() + 32;
  static constexpr float dead_band = 10;
  static constexpr float charge_range = 150;
  static constexpr float charge_speed = 500;
  static constexpr float lurk_seconds = 1.3F;
  static constexpr float wriggle_rate = 4;    // of one that sways as it overtakes, in radians a second
  static constexpr float aim_seconds = 0.6F;  // it glows for this long before it fires

  // One that is just off the screen, where its species comes in, and will swim at or to `depth`.
  static Creature entering(Species what, float depth);

  Creature(Species what, Vec2 position);

  Body body;
  Species species;
  coinop::StateMachine<Mood> mood;
  int health;
  float hurt_at = -1;
  float reload = aim_seconds + 0.05F;
  float drop = 0;  // how far a swoop goes down
  std::optional<int> squad{};
  std::optional<Gift> cargo{};

  void update(Sea& sea, float dt);
  const Traits& traits() const { return traits_of(species); }
  int points() const { return traits().points * (mood.is(Mood::charge) ? 2 : 1); }
  bool is_harmless() const { return cargo.has_value(); }
  bool is_aiming() const { return traits().gun.shots > 0 && reload < aim_seconds; }
  bool comes_from_behind() const { return mood.is(Mood::lurk) || mood.is(Mood::overtake); }
  Rect shape() const { return Rect::around(body.position, traits().size); }
  bool has_left() const;

 private:
  void change_mood(Sea& sea);
  Vec2 course(Vec2 to_prey) const;
  void work_gun(Sea& sea, float dt);
};

}  // namespace submarine
