// Setting a stage, and moving what is on it.
#include "platformer/stage.hpp"

#include <algorithm>
#include <utility>

namespace platformer {
namespace {

// Enemies farther from the hero than this stand still, so that each is where its level put it when first seen.
constexpr Vec2 waking_distance{700, 600};
constexpr float avalanche_lead = 16 * tile;  // the hero's head start

coinop::Solids empty_world() {
  return coinop::Solids({{"hero"},
                         {"wall"},
                         {"ledge"},
                         {"box"},
                         {"lift", {"wall", "ledge", "lift"}},
                         {"enemy", {"hero", "enemy"}},
                         {"hazard", {"all"}}},
                        2 * tile);
}

// A flag reaches up to the ceiling, or too high to jump over by mistake.
float flag_height(const coinop::Solids& solids, Vec2 feet) {
  constexpr float most = 7 * tile;
  const auto ceiling = solids.cast(feet - Vec2{0, 1}, feet - Vec2{0, most}, {"wall"});
  return ceiling ? feet.y - ceiling->point.y : most;
}

Rect reach_of(const coinop::Solids& solids, const Thing& thing) {
  const Vec2 feet = feet_of(thing.area);
  switch (thing.kind) {
    case Kind::exit: return standing_at(feet, {12, 60});
    case Kind::checkpoint: return standing_at(feet, {20, flag_height(solids, feet)});
    case Kind::sign: return standing_at(feet, {150, 110});
    case Kind::spring: return standing_at(feet, {24, 22});
    case Kind::feather: return thing.area.grown(4);
    default: return thing.area.grown(-8);
  }
}

// An icicle watches the ground below it, three tiles to each side.
Rect watched_by(const coinop::Solids& solids, const Rect& icicle) {
  constexpr float most = 8 * tile;
  const Vec2 tip = feet_of(icicle);
  const auto floor = solids.cast(tip, tip + Vec2{0, most}, {"wall"});
  return {tip.x - 3 * tile, tip.y, 6 * tile, floor ? floor->point.y - tip.y : most};
}

}  // namespace

Stage::Stage(Level level)
    : level_(std::make_shared<const Level>(std::move(level))),
      solids_(empty_world()),
      hero_(solids_, level_->movement(), level_->start, hero_strength),
      checkpoint_(level_->start) {
  const Rect sides = level_->area.grown(20 * tile);
  for (const float x : {level_->area.x - tile, level_->area.right()}) add_wall({x, sides.y, tile, sides.height});
  for (const Rect& area : level_->walls) add_wall(area);
  for (const Rect& area : level_->ice) solids_.add(area, {.kind = "wall", .strength = wall_strength, .tag = ice_tag});
  for (const coinop::Polygon& slope : level_->slopes) solids_.add(slope, {.kind = "wall", .strength = wall_strength});
  for (const Rect& area : level_->ledges) add_ledge(area);
  for (const Rect& area : level_->hazards) solids_.add(area, {.kind = "hazard"});
  for (const Thing& thing : level_->things) add(thing);
}

void Stage::add(const Thing& thing) {
  has_exit_ = has_exit_ || thing.kind == Kind::exit || thing.kind == Kind::owl;
  switch (thing.kind) {
    case Kind::brick:
    case Kind::bonus: things_.add(Block{&thing, add_wall(thing.area), thing.coins}); break;
    case Kind::box:
    case Kind::iron:
    case Kind::trestle: add_box(thing); break;
    case Kind::plate: things_.add(Plate{&thing}); break;
    case Kind::gate: things_.add(Gate{&thing, add_wall(thing.area)}); break;
    case Kind::crumble: things_.add(Crumble{&thing, add_ledge(thing.area)}); break;
    case Kind::lift: {
      const Rect box = Lift{&thing}.box_at(0);
      const auto solid =
          solids_.add(box, {.kind = "lift", .strength = wall_strength, .one_way = true, .carries = true});
      things_.add(Lift{&thing, solid, {box}});
      break;
    }
    case Kind::beetle:
    case Kind::burr: {
      const Rect box = standing_at(feet_of(thing.area), thing.kind == Kind::burr ? burr_size : beetle_size);
      things_.add(Walker{&thing, solids_.add(box, {.kind = "enemy", .strength = box_strength}), {box}});
      break;
    }
    case Kind::bat: things_.add(Bat{&thing, {Bat{&thing}.box_at(0)}}); break;
    case Kind::icicle: {
      const Rect home = Icicle{&thing}.home();
      things_.add(Icicle{&thing, watched_by(solids_, home), {home}});
      break;
    }
    case Kind::avalanche: things_.add(Avalanche{&thing, thing.area.x - avalanche_lead}); break;
    case Kind::owl: owl_.emplace(feet_of(thing.area)); break;
    default: things_.add(Fixture{&thing, reach_of(solids_, thing)}); break;
  }
}

coinop::Solid Stage::add_wall(const Rect& area) {
  return solids_.add(area, {.kind = "wall", .strength = wall_strength});
}

coinop::Solid Stage::add_ledge(const Rect& area) {
  return solids_.add({area.x, area.y, area.width, std::min(area.height, ledge_depth)},
                     {.kind = "ledge", .strength = wall_strength, .one_way = true});
}

void Stage::add_box(const Thing& thing) {
  const Rect box = standing_at(feet_of(thing.area), box_size);
  const coinop::SolidOptions options{
      .kind = "box", .strength = thing.strength, .one_way = thing.kind == Kind::trestle, .carries = true};
  things_.add(Box{&thing, solids_.add(box, options), {box}});
}

void Stage::respawn() {
  for (const auto [ref, box] : things_.all<Box>()) {
    solids_.remove(box.solid);
    ref.remove();
    add_box(*box.thing);
  }
  solids_.remove(hero_.solid());
  hero_ = Hero(solids_, level_->movement(), checkpoint_, hero_.strength());
  for (const auto [ref, avalanche] : things_.all<Avalanche>())
    avalanche = {avalanche.thing, checkpoint_.x - avalanche_lead};
  if (owl_) owl_->restart();
  state_.go(State::playing);
  ++respawns_;
}

void Stage::update(const Controls& controls) {
  happenings_.clear();
  ++updates_;
  if (!state_.is(State::cleared)) timed_updates_ = updates_;
  state_.update(dt);
  move_lifts();
  move_boxes();
  move_walkers();
  for (const auto [ref, bat] : things_.all<Bat>()) bat.body.move_to(bat.box_at(time()));
  move_icicles();
  move_avalanches();
  if (owl_) move_owl(*owl_);
  // A hero who reached the exit in mid-air comes down to cheer.
  if (state_.is(State::cleared) && hero_.feet().y < level_->area.bottom()) hero_.update(solids_, {});
  if (state_.is(State::playing)) move_hero(controls);
  for (const auto [ref, box] : things_.all<Box>()) box.body.move_to(solids_.box(box.solid));
  work_gates();
  work_crumbles();
  things_.sweep();
}

int Stage::hundredths() const {
  const std::int64_t rounded = (timed_updates_ * 100 + coinop::updates_per_second / 2) / coinop::updates_per_second;
  return static_cast<int>(std::min<std::int64_t>(rounded, longest_time));
}

bool Stage::has_happened(What what) const { return std::ranges::count(happenings_, what, &Happening::what) > 0; }

void Stage::move_lifts() {
  for (const auto [ref, lift] : things_.all<Lift>())
    lift.body.move_to(solids_.move(lift.solid, lift.box_at(time()).corner() - lift.body.box.corner()).box);
}

void Stage::move_boxes() {
  for (const auto [ref, box] : things_.all<Box>()) {
    const Rect home = standing_at(feet_of(box.thing->area), box_size);
    if (box.body.box.y > level_->area.bottom() + tile) {
      // A puzzle gets its lost box back.
      if (!solids_.in_area(home, {"hero", "box"}).empty()) continue;
      solids_.place(box.solid, home);
      box = {box.thing, box.solid, {home}};
    }
    const float speed = box.fall_speed + box.thing->weight * dt;
    Vec2 velocity{0, speed};
    const coinop::Moved moved = solids_.move(box.solid, velocity, dt, {.push = false});
    box.fall_speed = velocity.y;
    if (!moved.bottom || speed < 60 || moved.box.y == box.body.before.y) continue;
    note(What::thudded, feet_of(moved.box), box.thing->kind);
    defeat_walkers_in({moved.box.x, moved.box.bottom(), moved.box.width, 1});
  }
}

void Stage::move_walkers() {
  for (const auto [ref, walker] : things_.all<Walker>()) {
    const Vec2 away = walker.body.box.center() - hero_.feet();
    if (std::abs(away.x) > waking_distance.x || std::abs(away.y) > waking_distance.y) continue;
    Vec2 velocity{walker.facing * walker.thing->speed, walker.fall_speed + usual_weight * dt};
    const coinop::Moved moved = solids_.move(walker.solid, velocity, dt, {.push = false});
    walker.fall_speed = velocity.y;
    walker.body.move_to(moved.box);
    const Vec2 toes = feet_of(moved.box) + Vec2{walker.facing * moved.box.width / 2, 0};
    const auto ahead = solids_.in_area(Rect::around(toes, {2, 4}), {"wall", "ledge", "box", "lift"});
    // It turns at the top and at the foot of a slope.
    const bool at_edge =
        moved.bottom && (moved.ground_normal.x == 0 ? ahead.empty() : moved.ground_normal.x * walker.facing < 0);
    if (moved.left || moved.right || at_edge || !solids_.in_area(Rect::around(toes, {2, 4}), {"hazard"}).empty())
      walker.facing = -walker.facing;
    if (moved.box.y < level_->area.bottom()) continue;
    solids_.remove(walker.solid);
    ref.remove();
  }
}

void Stage::work_gates() {
  for (const auto [ref, plate] : things_.all<Plate>())
    plate.pressed = !solids_.in_area(standing_at(feet_of(plate.thing->area), {30, 8}), {"hero", "box"}).empty();
  for (const auto [ref, gate] : things_.all<Gate>()) {
    bool opens = true;
    for (const auto [other, plate] : things_.all<Plate>())
      opens = opens && (plate.pressed || plate.thing->label != gate.thing->label);
    const Rect& area = gate.thing->area;
    if (opens && gate.solid) {
      solids_.remove(*gate.solid);
      gate.solid.reset();
      note(What::gate_moved, area.center());
    } else if (!opens && !gate.solid && solids_.in_area(area, {"hero", "box", "enemy"}).empty()) {
      gate.solid = add_wall(area);
      note(What::gate_moved, area.center());
    }
    gate.raised = coinop::approach(gate.raised, gate.solid ? 0 : 1, 6 * dt);
  }
}

void Stage::work_crumbles() {
  using Stand = Crumble::State;
  for (const auto [ref, crumble] : things_.all<Crumble>()) {
    switch (crumble.state.update(dt)) {
      case Stand::whole:
        if (hero_.ground() == crumble.solid) crumble.state.go(Stand::shaking);
        break;
      case Stand::shaking:
        if (!crumble.state.after(Crumble::lasts, Stand::gone)) break;
        solids_.remove(crumble.solid);
        note(What::crumbled, crumble.thing->area.point(coinop::Align::top));
        break;
      case Stand::gone:
        if (crumble.state.after(Crumble::returns_after, Stand::whole)) crumble.solid = add_ledge(crumble.thing->area);
        break;
    }
  }
}

}  // namespace platformer
