#include "invaders/gunner.hpp"

#include <algorithm>

namespace invaders {

void Gunner::update(int direction, bool has_spare) {
  const float before = x_;
  switch (state_.update(coinop::Tick::dt)) {
    case State::arriving:
    case State::returning:
      if (frames_to_wait() == 0) state_.go(State::ready);
      break;
    case State::ready: x_ = std::clamp(x_ + static_cast<float>(direction), leftmost, rightmost); break;
    case State::wrecked:
      if (frames_to_wait() == 0) leave_wreck(has_spare);
      break;
    case State::gone: break;
  }
  moved_ = x_ - before;
}

void Gunner::wreck() {
  state_.go(State::wrecked);
  wait_ = rules_.wreck_frames;
}

void Gunner::return_in(int frames) {
  state_.go(State::returning);
  wait_ = frames;
  x_ = rules_.start_x;
}

void Gunner::leave_wreck(bool has_spare) {
  if (!has_spare) {
    state_.go(State::gone);
  } else if (rules_.respawns_in_place) {
    state_.go(State::ready);
  } else {
    return_in(arrival_frames);
  }
}

}  // namespace invaders
