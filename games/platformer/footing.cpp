#include "platformer/footing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace platformer {

Footing::Footing(const Level& level) : level_(&level), ground_({{"wall"}, {"ledge"}, {"hazard"}}, 2 * tile) {
  for (const Rect& area : level.walls) ground_.add(area, {.kind = "wall"});
  for (const Rect& area : level.ice) ground_.add(area, {.kind = "wall"});
  for (const coinop::Polygon& slope : level.slopes) ground_.add(slope, {.kind = "wall"});
  for (const Rect& area : level.ledges) ground_.add(area, {.kind = "ledge"});
  for (const Rect& area : level.hazards) ground_.add(area, {.kind = "hazard"});
  for (const Thing& thing : level.things) {
    if (thing.kind == Kind::brick || thing.kind == Kind::bonus) ground_.add(thing.area, {.kind = "wall"});
    if (thing.kind == Kind::crumble) ground_.add(thing.area, {.kind = "ledge"});
  }
}

std::optional<Vec2> Footing::near(Vec2 feet, Vec2 size) const {
  feet.x = std::min(std::max(feet.x, level_->area.x + size.x / 2), level_->area.right() - size.x / 2);
  for (const coinop::Solid ledge : ground_.in_area(standing_at(feet, {size.x, 1}), {"ledge"})) {
    const float top = ground_.box(ledge).y;
    if (feet.y - top < ledge_depth) feet.y = std::min(feet.y, top);
  }
  std::vector<float> xs{feet.x};
  std::vector<float> ys{feet.y};
  for (const coinop::Solid solid : ground_.in_area(standing_at(feet, size), {"wall"})) {
    const Rect wall = ground_.box(solid);
    xs.insert(xs.end(), {wall.x - size.x / 2, wall.right() + size.x / 2});
    ys.insert(ys.end(), {wall.y, wall.bottom() + size.y});
    // A box stands on a slope by its corner.
    for (const float x : {feet.x - size.x / 2, feet.x + size.x / 2}) {
      const auto hit = cast({x, feet.y - tile}, {x, feet.y}, ground_.shape(solid));
      if (hit && hit->normal.x != 0) ys.push_back(hit->point.y - 0.01F);
    }
  }
  for (auto [places, given] : {std::pair{&xs, feet.x}, {&ys, feet.y}})
    std::erase_if(*places, [from = given](float place) { return std::abs(place - from) > tile / 2; });
  std::optional<Vec2> best;
  for (const float x : xs) {
    for (const float y : ys) {
      const bool is_nearer = !best || distance(feet, Vec2{x, y}) < distance(feet, *best);
      if (is_nearer && ground_.in_area(standing_at({x, y}, size), {"wall"}).empty()) best = Vec2{x, y};
    }
  }
  return best;
}

std::optional<Vec2> Footing::first() const {
  std::optional<Vec2> best;
  const auto try_top = [&](const Rect& floor) {
    const int columns = std::max(1, static_cast<int>(floor.width / tile));
    for (int column = 0; column < columns; ++column) {
      const Vec2 feet{floor.x + std::min(tile, floor.width) / 2 + tile * static_cast<float>(column), floor.y};
      if (best && std::pair(best->x, best->y) < std::pair(feet.x, feet.y)) return;
      const Rect body = standing_at(feet, hero_size);
      if (level_->area.contains(body.corner()) && ground_.in_area(body, {"wall", "hazard"}).empty()) best = feet;
    }
  };
  std::ranges::for_each(level_->walls, try_top);
  std::ranges::for_each(level_->ice, try_top);
  std::ranges::for_each(level_->ledges, try_top);
  return best;
}

}  // namespace platformer
