// A run of one level, kept as the places that the fox passed through. It is only ever drawn, so it cannot change a
// round, and it still shows rightly if the rules or the level change.
#pragma once

#include <coinop/saves.hpp>

#include <cstdint>
#include <optional>
#include <vector>

#include "platformer/stage.hpp"

namespace platformer {

enum class Pose : std::uint8_t { stand, run, push, rise, fall, dive, dash, hurt, cheer };

// How the fox looks at one moment.
struct Figure {
  Vec2 feet{};
  Pose pose = Pose::stand;
  float facing = 1;
};

// On a slope the fox's box stands on its corner, so the figure's feet are lower than the box's.
Figure figure_of(const Stage& stage);

class Ghost {
 public:
  static constexpr int updates_per_sample = 4;
  static constexpr std::size_t max_samples = 5 * 60 * coinop::updates_per_second / updates_per_sample;

  // The best run of a level that has been saved, if there is one.
  static std::optional<Ghost> load(coinop::Saves& saves, int level);
  // Does nothing for a run of more than five minutes.
  void save(coinop::Saves& saves, int level) const;

  // Call before the stage's first update, and after each.
  void follow(const Stage& stage);
  // After its end, it stays where it ended.
  Figure at(double seconds) const;
  int hundredths() const { return hundredths_; }

 private:
  std::vector<Figure> samples_;
  int updates_ = 0;
  int hundredths_ = 0;
};

}  // namespace platformer
