// What the ship, enemies, shots and pickups have in common.
#pragma once

#include <coinop/canvas.hpp>
#include <coinop/entities.hpp>
#include <coinop/physics.hpp>

namespace starpath {

class Field;

// Higher ones are drawn over lower ones; equal ones in order of creation.
namespace depths {
inline constexpr int floor = 10;
inline constexpr int actor = 50;
inline constexpr int effect = 75;
inline constexpr int text = 80;
}  // namespace depths

struct Mover {
  static constexpr int depth = depths::actor;

  coinop::Vec2 shown_at(const coinop::Canvas& canvas) const { return canvas.between(before, position); }
  // A canvas that moves and turns with it.
  coinop::Canvas frame(const coinop::Canvas& canvas) const {
    return canvas.at(shown_at(canvas))
        .rotated(angle - coinop::turn_between(angle_before, angle) * (1 - canvas.progress()));
  }
  void place(coinop::Vec2 at, float facing) {
    before = position = at;
    angle_before = angle = facing;
  }

  coinop::Vec2 position;
  coinop::Vec2 before;
  coinop::Vec2 velocity;
  float angle = 0;
  float angle_before = 0;
  float radius = 0;
  coinop::RigidBody body;
};

// A hold on any kind of mover, which is safe to keep after it has died.
class Mount {
 public:
  Mount() = default;
  template <class Kind>
  Mount(const coinop::Ref<Kind>& ref) : life_(ref), mover_(ref.get()) {}

  const Mover* get() const { return life_ ? mover_ : nullptr; }
  // Whether it ever held one.
  bool is_set() const { return mover_ != nullptr; }
  const coinop::Life& life() const { return life_; }

 private:
  coinop::Life life_;
  const Mover* mover_ = nullptr;
};

// What everything on the field is drawn with.
struct Brush {
  const coinop::Canvas& canvas;
  const coinop::Font& font;  // monospaced
};

}  // namespace starpath
