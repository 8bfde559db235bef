#include "coinop/animation.hpp"

#include <fmt/format.h>

#include "coinop/timers.hpp"

namespace coinop {

std::vector<Image> Animation::cut(const Image& sheet, Size cell, int first, int count) {
  const std::vector<Image> cells = sheet.cells(cell);
  if (first < 0 || count < 1 || count > std::ssize(cells) - first)
    throw Error(fmt::format("a sheet of {} cells does not have {} from cell {}", cells.size(), count, first));
  return {cells.begin() + first, cells.begin() + first + count};
}

std::size_t Animation::index_at(double seconds) const {
  if (frames.empty()) throw Error("an animation needs at least one frame");
  // The time is a sum of rounded steps. Without the margin, a frame could show for one update too long.
  const double passed = seconds * rate + 1e-3;
  const auto shown = static_cast<std::size_t>(passed > 0 ? std::min(passed, 1e15) : 0);
  const std::size_t last = frames.size() - 1;
  if (repeat == Repeat::once || last == 0) return std::min(shown, last);
  if (repeat == Repeat::loop) return shown % frames.size();
  const std::size_t phase = shown % (2 * last);
  return std::min(phase, 2 * last - phase);
}

void Animator::play(const Animation& animation) {
  if (!playing(animation)) *this = Animator(animation);
}

bool Animator::finished() const {
  return animation_->repeat == Repeat::once && has_reached(time_, animation_->duration());
}

}  // namespace coinop
