// The three bombs: when each may fall, and from which column.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "invaders/rack.hpp"

namespace invaders {

enum class BombKind : std::uint8_t { rolling, plunger, squiggly };

struct Bomb {
  static constexpr coinop::Size size{3, 8};
  static constexpr int kinds = 3;  // they take turns, so this is also the frames between a bomb's steps
  static constexpr int pictures = 4;
  static constexpr int burst_steps = 4;

  BombKind kind{};
  Vec2 position{};
  int steps = 0;
  int burst_left = 0;  // in steps

  // How far a step takes it.
  static float fall(const Rack& rack) { return rack.alive() > 8 ? 4 : 5; }

  bool falling() const { return burst_left == 0; }
  Rect box() const { return Rect::at(position, size.vec()); }
  // What kills the gunner. The rest is a tail.
  Rect head() const { return {position.x, position.y + 4, 3, 4}; }
  Vec2 burst_corner() const { return position + Vec2{-2, 2}; }
  // Its cell in the sheet of bombs.
  std::size_t picture() const { return pictures * static_cast<std::size_t>(kind) + steps % pictures; }
};

// The steps that every other bomb must have passed before a new one falls.
int reload_steps(std::int64_t score);

class Bombs {
 public:
  Bombs() = default;
  // Starts so far into the lists of columns.
  explicit Bombs(std::size_t skipped) : plungers_(skipped), squigglies_(skipped) {}

  // Drops one of this kind, if the rules allow it. `aim` is the middle of the gunner.
  void drop(BombKind kind, const Rack& rack, float aim, std::int64_t score);

  std::optional<Bomb>& slot(BombKind kind) { return slots_.at(static_cast<std::size_t>(kind)); }
  std::span<std::optional<Bomb>> slots() { return slots_; }
  std::span<const std::optional<Bomb>> slots() const { return slots_; }

 private:
  int next_column(BombKind kind, const Rack& rack, float aim);

  std::array<std::optional<Bomb>, Bomb::kinds> slots_;
  std::size_t plungers_ = 0;
  std::size_t squigglies_ = 0;
};

}  // namespace invaders
