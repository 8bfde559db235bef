#include "invaders/turns.hpp"

#include <algorithm>

namespace invaders {

Turns::Turns(const Field& first, std::size_t players)
    : fields_(players, first), phase_(players > 1 ? Phase::prompt : Phase::play) {}

void Turns::update(const Controls& controls) {
  switch (phase_) {
    case Phase::prompt:
      if (++frames_ == prompt_frames) go(Phase::play);
      break;
    case Phase::play: play(controls); break;
    case Phase::parting:
      if (++frames_ < parting_frames) break;
      player_ = next_player();
      go(Phase::prompt);
      break;
  }
}

std::int64_t Turns::top_score() const { return std::ranges::max_element(fields_, {}, &Field::score)->score(); }

bool Turns::is_over() const { return std::ranges::all_of(fields_, &Field::is_over); }

void Turns::play(const Controls& controls) {
  const auto is_wrecked = [this] { return field().gunner().state() == Gunner::State::wrecked; };
  const bool was_wrecked = is_wrecked();
  field().update(controls);
  const bool other_waits = next_player() != player_ && !fields_[next_player()].is_over();
  if (!was_wrecked || is_wrecked() || !other_waits) return;
  field().set_aside();
  go(Phase::parting);
}

void Turns::go(Phase phase) {
  phase_ = phase;
  frames_ = 0;
}

}  // namespace invaders
