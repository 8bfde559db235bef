// What the hero's move does to the things that it meets, and they to the hero.
#include "platformer/stage.hpp"

namespace platformer {

void Stage::move_hero(const Controls& controls) {
  const Hero::Outcome outcome = hero_.update(solids_, controls);
  if (outcome.jumped) note(What::jumped, feet_of(hero_.body().before));
  if (outcome.dashed) note(What::dashed, hero_.feet());
  if (outcome.landing_speed > 100) note(What::landed, hero_.feet());
  if (outcome.bumped) bump(*outcome.bumped);
  if (outcome.rammed) ram(*outcome.rammed);
  touch_fixtures();
  touch_enemies();
  if (owl_) touch_owl(*owl_);
  if (is_deadly(hero_.body())) end(State::lost);
  if (!has_exit_ && level_->coins > 0 && coins_ == level_->coins) end(State::cleared);
}

bool Stage::is_deadly(const Body& body) const {
  return body.box.y > level_->area.bottom() || !solids_.in_area(body.swept().grown(-3), {"hazard"}).empty();
}

void Stage::bump(coinop::Solid solid) {
  for (const auto [ref, block] : things_.all<Block>()) {
    if (block.solid != solid) continue;
    const Rect& area = block.thing->area;
    note(block.thing->kind == Kind::brick ? What::smashed : What::bumped, area.center());
    if (block.thing->kind == Kind::bonus && block.coins == 0) return;
    block.bumped_at = time();
    defeat_walkers_in({area.x, area.y - 2, area.width, 2});
    if (block.coins > 0) {
      --block.coins;
      take_coin(area.center() - Vec2{0, tile}, Kind::bonus);
    } else {
      solids_.remove(solid);
      ref.remove();
    }
  }
}

// A dash goes on through a brick, and ends at anything else.
void Stage::ram(coinop::Solid solid) {
  for (const auto [ref, block] : things_.all<Block>()) {
    if (block.solid == solid && block.thing->kind == Kind::brick) return bump(solid);
  }
  hero_.stop_dash();
}

void Stage::touch_fixtures() {
  sign_ = nullptr;
  const Rect swept = hero_.body().swept();
  for (const auto [ref, fixture] : things_.all<Fixture>()) {
    if (touches(swept, fixture.reach)) touch(ref, fixture);
  }
}

void Stage::touch(const coinop::Ref<Fixture>& ref, Fixture& fixture) {
  const Rect& area = fixture.thing->area;
  switch (fixture.thing->kind) {
    case Kind::exit: end(State::cleared); break;
    case Kind::sign: sign_ = fixture.thing; break;
    case Kind::checkpoint:
      // Walking back past an old flag does not undo progress.
      if (fixture.used_at >= 0) break;
      fixture.used_at = time();
      checkpoint_ = feet_of(area);
      note(What::checkpoint, area.point(coinop::Align::top));
      break;
    case Kind::spring:
      if (hero_.fall_speed() < 0) break;
      fixture.used_at = time();
      hero_.launch(level_->movement().spring_speed);
      note(What::sprang, feet_of(area));
      break;
    case Kind::feather:
      if (fixture.is_spent(time())) break;
      fixture.used_at = time();
      hero_.launch(level_->movement().jump_speed);
      note(What::fluttered, area.center());
      break;
    case Kind::gem:
      ++gems_;
      note(What::gem, area.center());
      ref.remove();
      break;
    case Kind::gloves:
      hero_.set_strength(solids_, gloved_strength);
      note(What::gloves, area.center());
      ref.remove();
      break;
    default:
      take_coin(area.center(), Kind::coin);
      ref.remove();
      break;
  }
}

void Stage::touch_enemies() {
  for (const auto [ref, walker] : things_.all<Walker>()) {
    if (!stomps(walker.body, walker.thing->kind == Kind::beetle)) continue;
    note(What::defeated, walker.body.box.center(), Kind::beetle);
    solids_.remove(walker.solid);
    ref.remove();
  }
  for (const auto [ref, bat] : things_.all<Bat>()) {
    if (!stomps(bat.body, true)) continue;
    note(What::defeated, bat.body.box.center(), Kind::bat);
    ref.remove();
  }
  for (const auto [ref, icicle] : things_.all<Icicle>()) {
    if (icicle.state.is(Icicle::State::falling)) hurt_by(icicle.body.swept());
  }
  for (const auto [ref, avalanche] : things_.all<Avalanche>()) {
    if (hero_.feet().x < avalanche.front) end(State::lost);
  }
}

void Stage::touch_owl(Owl& owl) {
  for (const Owl::Missile& missile : owl.missiles()) hurt_by(missile.body.box);
  const Body& body = owl.body();
  const bool lands_on_it = hero_.fall_speed() > 0 && hero_.body().before.bottom() <= body.before.center().y &&
                           touches(hero_.body().swept(), body.box);
  if (owl.is_exposed() && lands_on_it && state_.is(State::playing)) {
    hero_.bounce();
    owl.take_hit();
    note(What::struck, body.box.center(), Kind::owl);
    if (owl.act() == Owl::Act::beaten) end(State::cleared);
  } else if (owl.is_harmful()) {
    hurt_by(body.box);
  }
}

void Stage::hurt_by(const Rect& area) {
  if (!is_shielded() && touches(hero_.body().swept().grown(-4), area)) end(State::lost);
}

// Any other touch costs the hero's life.
bool Stage::stomps(const Body& enemy, bool can_be_stomped) {
  const Rect swept = hero_.body().swept();
  if (!touches(swept, enemy.box)) return false;
  if (can_be_stomped && hero_.body().before.bottom() <= enemy.before.center().y) {
    hero_.bounce();
    return true;
  }
  hurt_by(enemy.box);
  return false;
}

void Stage::defeat_walkers_in(const Rect& area) {
  for (const auto [ref, walker] : things_.all<Walker>()) {
    if (intersection(area, walker.body.box).empty()) continue;
    note(What::defeated, walker.body.box.center(), walker.thing->kind);
    solids_.remove(walker.solid);
    ref.remove();
  }
}

void Stage::take_coin(Vec2 place, Kind from) {
  ++coins_;
  note(What::coin, place, from);
}

void Stage::end(State state) {
  if (!state_.is(State::playing)) return;
  state_.go(state);
  sign_ = nullptr;
  note(state == State::lost ? What::died : What::cleared, hero_.body().box.center());
}

}  // namespace platformer
