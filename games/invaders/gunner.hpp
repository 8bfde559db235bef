// The player's gun and its one shot.
#pragma once

#include <coinop/game.hpp>
#include <coinop/state_machine.hpp>

#include <cmath>
#include <cstdint>

#include "invaders/layout.hpp"
#include "invaders/rules.hpp"

namespace invaders {

class Gunner {
 public:
  // The rack marches while a wave's first gunner is `arriving`, but stands still for one that is `returning`.
  enum class State : std::uint8_t { arriving, ready, wrecked, returning, gone };

  static constexpr coinop::Size size{16, 8};
  static constexpr float top = top_at(32, size.height);
  static constexpr float leftmost = 16;
  static constexpr float rightmost = 185;
  static constexpr float middle = 8;  // from its left, to where the shot leaves
  static constexpr int arrival_frames = 128;
  static constexpr int forming_frames = 30;  // the last of any wait, in which it is seen to take shape

  explicit Gunner(const Rules& rules) : rules_(rules), x_(rules.start_x) {}

  // `direction` is -1, 0 or 1.
  void update(int direction, bool has_spare);
  void wreck();
  // Has it appear at its starting place after so many frames.
  void return_in(int frames);

  State state() const { return state_.state(); }
  bool ready() const { return state_.is(State::ready); }
  // In its present state.
  int frames() const { return static_cast<int>(std::lround(state_.age() * coinop::updates_per_second)); }
  // Until it leaves a state that ends by itself.
  int frames_to_wait() const { return wait_ - frames(); }
  Rect box() const { return Rect::at({x_, top}, size.vec()); }
  // In the last update.
  float moved() const { return moved_; }

 private:
  void leave_wreck(bool has_spare);

  Rules rules_;
  coinop::StateMachine<State> state_{State::arriving};
  int wait_ = arrival_frames;
  float x_;
  float moved_ = 0;
};

struct Shot {
  static constexpr Vec2 size{1, 4};
  static constexpr float start = top_at(40, size.y);
  static constexpr float ceiling = top_at(216, size.y);
  static constexpr float speed = 4;

  Vec2 position{};

  Rect box() const { return Rect::at(position, size); }
};

}  // namespace invaders
