// In a save, a ghost is one text of whole numbers: for each sample, how far it moved on each axis, and then its pose,
// counted from 1 and negative if it faces left.
#include "platformer/ghost.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string>

namespace platformer {
namespace {

constexpr int ghost_version = 1;

std::string ghost_name(int level) { return "ghost-" + std::to_string(level); }

Pose pose_of(const Stage& stage) {
  const Hero& hero = stage.hero();
  if (stage.state() != Stage::State::playing) return stage.state() == Stage::State::lost ? Pose::hurt : Pose::cheer;
  if (hero.is_dashing()) return Pose::dash;
  if (!hero.ground()) {
    if (hero.held().down) return Pose::dive;
    return hero.fall_speed() < 0 ? Pose::rise : Pose::fall;
  }
  if (hero.is_pushing() || hero.is_blocked()) return Pose::push;
  return hero.held().walk != 0 ? Pose::run : Pose::stand;
}

std::vector<int> numbers_in(const coinop::Data& data) {
  const std::string& text = data.text();
  const char* const end = text.data() + text.size();
  std::vector<int> numbers;
  for (const char* at = text.data(); at != end;) {
    const auto [after, error] = std::from_chars(at, end, numbers.emplace_back());
    if (error != std::errc{} || (after != end && *after != ' ')) data.fail("must be whole numbers and spaces");
    at = after == end ? end : after + 1;
  }
  return numbers;
}

}  // namespace

Figure figure_of(const Stage& stage) {
  const Hero& hero = stage.hero();
  Vec2 feet = hero.feet();
  if (hero.is_on_a_slope()) {
    if (const auto ground = stage.solids().cast(feet - Vec2{0, 1}, feet + Vec2{0, hero_size.x}, {"wall"}))
      feet = ground->point;
  }
  return {feet, pose_of(stage), hero.facing()};
}

std::optional<Ghost> Ghost::load(coinop::Saves& saves, int level) {
  std::optional<Ghost> loaded;
  saves.load(ghost_name(level), ghost_version, [&loaded](const coinop::Data& data, int /*version*/) {
    const coinop::Data& path = data["path"];
    const std::vector<int> numbers = numbers_in(path);
    if (numbers.empty() || numbers.size() % 3 != 0) path.fail("must have three numbers for each sample");
    Ghost ghost;
    ghost.hundredths_ = data["hundredths"].integer(0);
    Vec2 feet;
    for (std::size_t at = 0; at < numbers.size(); at += 3) {
      constexpr int poses = static_cast<int>(Pose::cheer) + 1;
      const int pose = numbers[at + 2];
      if (pose == 0 || pose < -poses || pose > poses) path.fail("has an unknown pose");
      feet += Vec2{static_cast<float>(numbers[at]), static_cast<float>(numbers[at + 1])};
      ghost.samples_.push_back({feet, static_cast<Pose>(std::abs(pose) - 1), pose < 0 ? -1.0F : 1.0F});
    }
    loaded = std::move(ghost);
  });
  return loaded;
}

void Ghost::save(coinop::Saves& saves, int level) const {
  if (samples_.size() >= max_samples) return;
  std::string path;
  Vec2 last;
  for (const Figure& sample : samples_) {
    const Vec2 feet{std::round(sample.feet.x), std::round(sample.feet.y)};
    const float pose = sample.facing * static_cast<float>(static_cast<int>(sample.pose) + 1);
    for (const float number : {feet.x - last.x, feet.y - last.y, pose})
      path.append(path.empty() ? "" : " ").append(std::to_string(static_cast<int>(number)));
    last = feet;
  }
  saves.store(ghost_name(level), ghost_version, coinop::Data::table({{"hundredths", hundredths_}, {"path", path}}));
}

void Ghost::follow(const Stage& stage) {
  if (samples_.size() >= max_samples || (!samples_.empty() && samples_.back().pose == Pose::cheer)) return;
  if (updates_++ % updates_per_sample == 0 || stage.state() == Stage::State::cleared)
    samples_.push_back(figure_of(stage));
  hundredths_ = stage.hundredths();
}

Figure Ghost::at(double seconds) const {
  const double place = std::max(seconds, 0.0) * coinop::updates_per_second / updates_per_sample;
  if (place + 1 >= static_cast<double>(samples_.size())) return samples_.back();
  const auto index = static_cast<std::size_t>(place);
  Figure figure = samples_[index];
  const Vec2 next = samples_[index + 1].feet;
  // It does not glide back to a checkpoint.
  if (distance(figure.feet, next) < 3 * tile)
    figure.feet = lerp(figure.feet, next, static_cast<float>(place - static_cast<double>(index)));
  return figure;
}

}  // namespace platformer
