// What a level holds while it is played.
#pragma once

#include <coinop/entities.hpp>
#include <coinop/state_machine.hpp>

#include "platformer/hero.hpp"
#include "platformer/level.hpp"

namespace platformer {

// What stays where it is and acts when touched: an exit, a checkpoint, a sign, a spring, a feather, or
// something to pick up.
struct Fixture {
  static constexpr double feather_returns_after = 2;

  const Thing* thing = nullptr;
  Rect reach{};
  double used_at = -1;  // on the stage's clock

  bool is_spent(double time) const {
    return thing->kind == Kind::feather && used_at >= 0 && time < used_at + feather_returns_after;
  }
};

// A brick or a bonus.
struct Block {
  const Thing* thing = nullptr;
  coinop::Solid solid{};
  int coins = 0;
  double bumped_at = -1;
};

struct Box {
  const Thing* thing = nullptr;
  coinop::Solid solid{};
  Body body{};
  float fall_speed = 0;
};

struct Plate {
  const Thing* thing = nullptr;
  bool pressed = false;
};

struct Gate {
  const Thing* thing = nullptr;
  std::optional<coinop::Solid> solid{};  // while it is shut
  float raised = 0;                      // from 0 to 1
};

struct Crumble {
  enum class State : std::uint8_t { whole, shaking, gone };
  static constexpr float lasts = 0.8F;
  static constexpr float returns_after = 2.5F;

  const Thing* thing = nullptr;
  coinop::Solid solid{};
  coinop::StateMachine<State> state{};
};

struct Lift {
  const Thing* thing = nullptr;
  coinop::Solid solid{};
  Body body{};

  Rect box_at(double seconds) const {
    return Rect::at(thing->path.at(seconds) - Vec2{thing->area.width / 2, 0}, {thing->area.width, ledge_depth});
  }
};

// A beetle or a burr.
struct Walker {
  const Thing* thing = nullptr;
  coinop::Solid solid{};
  Body body{};
  float facing = -1;
  float fall_speed = 0;
};

struct Bat {
  const Thing* thing = nullptr;
  Body body{};

  Rect box_at(double seconds) const { return Rect::around(thing->path.at(seconds), {30, 24}); }
};

struct Icicle {
  enum class State : std::uint8_t { hanging, shaking, falling, growing };
  static constexpr float grows_in = 3;

  const Thing* thing = nullptr;
  Rect watched{};  // it lets go when the hero comes in here
  Body body{};
  coinop::StateMachine<State> state{};

  Rect home() const { return Rect::at(thing->area.point(coinop::Align::top) - Vec2{7, 0}, {14, 42}); }
};

// A wall of snow that comes from the left.
struct Avalanche {
  const Thing* thing = nullptr;
  float front = 0;
  float front_before = front;
};

// From the back to the front.
struct Things : coinop::Entities<Fixture, Plate, Gate, Crumble, Lift, Block, Box, Walker, Bat, Icicle, Avalanche> {
  Things() = default;
  Things(const Things& other) : Entities() {
    other.each([this](const auto& /*life*/, const auto& thing) { add(thing); });
  }
  Things(Things&&) noexcept = default;
  Things& operator=(Things&&) noexcept = default;
};

}  // namespace platformer
