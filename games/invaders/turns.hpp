// A whole game, for one player or for two who take turns. Each has a field of their own, which stands still while the
// other plays. A turn ends with each lost gunner, for as long as the other player is still in the game.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "invaders/field.hpp"

namespace invaders {

class Turns {
 public:
  // A lone player is always in `play`.
  enum class Phase : std::uint8_t { prompt, play, parting };

  static constexpr int prompt_frames = 176;
  static constexpr int parting_frames = 120;

  Turns(const Field& first, std::size_t players);

  void update(const Controls& controls);

  // This changes the field in play, to set a scene.
  Field& field() { return fields_[player_]; }

  const Field& field() const { return fields_[player_]; }
  std::span<const Field> fields() const { return fields_; }
  // Whose turn it is, from 0.
  std::size_t player() const { return player_; }
  Phase phase() const { return phase_; }
  // In the present phase, unless that is `play`.
  int frames() const { return frames_; }
  std::int64_t top_score() const;
  bool is_over() const;

 private:
  void play(const Controls& controls);
  void go(Phase phase);
  std::size_t next_player() const { return (player_ + 1) % fields_.size(); }

  std::vector<Field> fields_;
  std::size_t player_ = 0;
  Phase phase_;
  int frames_ = 0;
};

}  // namespace invaders
