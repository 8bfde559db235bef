#include "platformer/planner.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "platformer/leg.hpp"

namespace platformer {
namespace {

constexpr int max_places_tried = 200;
constexpr int max_leg_updates = 240;

std::optional<Rect> goal_of(const Stage& stage) {
  std::optional<Rect> best;
  const auto away = [&stage](const Rect& area) { return distance(area.center(), stage.hero().feet()); };
  const auto consider = [&](const Rect& area) {
    if (!best || away(area) < away(*best)) best = area;
  };
  for (const auto [ref, fixture] : stage.things().all<Fixture>()) {
    if (fixture.thing->kind == Kind::exit) return fixture.reach;
    if (fixture.thing->kind == Kind::coin) consider(fixture.reach);
  }
  for (const auto [ref, block] : stage.things().all<Block>()) {
    if (block.coins > 0) consider(Rect::around(feet_of(block.thing->area), {2, 2}));
  }
  return best;
}

class Search {
 public:
  Search(const Stage& stage, const Rect& goal) : stage_(stage), goal_(goal), solids_(stage.solids()) {
    solids_.remove(stage.hero().solid());
    for (const auto [ref, lift] : stage.things().all<Lift>()) solids_.remove(lift.solid);
    add({.feet = stage.hero().feet()});
  }

  std::vector<Step> run() {
    for (int tried = 0; tried < max_places_tried && !open_.empty() && !arrived_; ++tried) {
      const std::size_t from = open_.extract(open_.begin()).value().second;
      for (const float columns : {1.0F, -1.0F}) attempt(from, Kind::walk, columns);
      for (int columns = -6; columns <= 6; ++columns) attempt(from, Kind::jump, static_cast<float>(columns));
      attempt(from, Kind::drop, 0);
    }
    std::vector<Step> route;
    for (std::size_t at = best_; at != 0; at = places_[at].from)
      route.push_back({places_[at].reached_by, places_[at].feet});
    std::ranges::reverse(route);
    return route;
  }

 private:
  struct Place {
    Vec2 feet{};
    std::size_t from = 0;
    Kind reached_by = Kind::walk;
  };

  float remaining(const Place& place) const { return distance(place.feet, feet_of(goal_)); }

  void add(const Place& place) {
    if (!arrived_ && !seen_.emplace(std::floor(place.feet.x / tile), std::round(place.feet.y)).second) return;
    places_.push_back(place);
    open_.emplace(remaining(place), places_.size() - 1);
    if (arrived_ || remaining(place) < remaining(places_[best_])) best_ = places_.size() - 1;
  }

  void attempt(std::size_t from, Kind kind, float columns) {
    if (arrived_) return;
    const Vec2 start = places_[from].feet;
    Leg leg({kind, {(std::floor(start.x / tile) + columns + 0.5F) * tile, start.y}});
    // Too weak to push anything, so that the copy stays as it is.
    Hero hero(solids_, stage_.level().movement(), start, box_strength);
    bool touched = false;
    const int limit = kind == Kind::drop ? max_leg_updates / 4 : max_leg_updates;
    for (int update = 0; update < limit && !stage_.is_deadly(hero.body()); ++update) {
      if (leg.is_done(hero)) {
        arrived_ = touched;
        add({hero.feet(), from, kind});
        break;
      }
      hero.update(solids_, leg.steer(hero));
      touched = touched || touches(hero.body().box, goal_);
    }
    solids_.remove(hero.solid());
  }

  const Stage& stage_;
  Rect goal_;
  coinop::Solids solids_;
  std::vector<Place> places_;
  std::set<std::pair<float, float>> seen_;
  std::set<std::pair<float, std::size_t>> open_;  // nearest the goal first
  std::size_t best_ = 0;
  bool arrived_ = false;
};

}  // namespace

std::vector<Step> plan_route(const Stage& stage) {
  const Rect& area = stage.level().area;
  // With nothing to win, it tours the level from side to side.
  const Rect far_side{stage.hero().feet().x < area.center().x ? area.right() - tile : area.x, area.y, tile,
                      area.height};
  return Search(stage, goal_of(stage).value_or(far_side)).run();
}

}  // namespace platformer
